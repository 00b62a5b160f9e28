package ui

import (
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
