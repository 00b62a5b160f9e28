package ui

import (
	"math"
	"strings"
	"testing"

	"deadair/internal/typeset"
	"deadair/internal/typeset/testfonts"
	"deadair/render/task"
)

func TestAFontIsReadInTheBackgroundAndThenAFrameIsDue(t *testing.T) {
	testfonts.Use(t)
	f := NewFrame()
	var widths []float64
	tick := func() {
		f.Tick(Input{Window: MinWindow()}, 0, func() { widths = append(widths, f.Width("駅", Plain(10))) })
	}
	tick()
	task.Drain(tick)
	tick()
	if len(widths) != 2 || widths[0] == 10 || widths[1] != 10 {
		t.Errorf("the frames measured %v, want a guess and then 10", widths)
	}
}

func TestTextWithNoSpacesWrapsAndKeepsItsPunctuation(t *testing.T) {
	testfonts.Use(t)
	const text = "車に戻り、逃げること。「急げ！」と彼は叫んだ。"
	typeset.Shape(text, Regular)
	if got := strings.Join(NewFrame().Wrap(text, 41, Plain(10)), "|"); got != "車に戻|り、逃げ|ること。|「急|げ！」と|彼は叫ん|だ。" {
		t.Errorf("it is wrapped as %s", got)
	}
}

func TestALinkedSentenceReadFromTheRightStartsThere(t *testing.T) {
	testfonts.Use(t)
	sentence := []Term{{Text: "מצאו את "}, {Text: "המפתח", Rule: "key"}}
	typeset.Shape("מצאו", Regular)
	line := NewFrame().Flow(sentence, 200, Plain(10))[0]
	if first, second := line[0].Rect, line[1].Rect; first.Max().X < 199.9 || second.Max().X > first.X {
		t.Errorf("its terms lie at %v and %v", first, second)
	}
}

func TestHeadingsAreSpacedOnlyWhereThatKeepsWordsWhole(t *testing.T) {
	for text, want := range map[string]string{"Log": "L O G", "Rene\u0301e": "R E N É E", "Νίκος": "Ν Ι Κ Ο Σ", "ليلة": "ليلة", "Huế": "HUẾ", "दिल्ली": "दिल्ली"} {
		if got := Spaced(text); got != want {
			t.Errorf("%q is spaced as %q, want %q", text, got, want)
		}
	}
}

func TestTheLinksOfASentenceMeetAtAnyScale(t *testing.T) {
	for _, scale := range []float64{0.87, 1, 1.3} {
		f := NewFrame()
		f.Scale = scale
		sentence := []Term{{"cards", "Somebody with a long name takes the Bike Chain"}, {"stops", "."}}
		f.Runs(Rect{W: 500, H: 20}, f.Flow(sentence, 500, Plain(13))[0], Plain(13))
		name, stop := f.Links()[0].Rect, f.Links()[1].Rect
		if gap := stop.X - name.Max().X; math.Abs(gap) > 0.01 || math.Abs(name.W-f.Width(sentence[0].Text, Plain(f.drawnSize(Plain(13))))) > 0.01 {
			t.Errorf("at a scale of %v the name is %.1f wide, and the full stop is %.1f from it", scale, name.W, gap)
		}
	}
}
