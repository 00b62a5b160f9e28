package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// testForm is a form with one of each control, beside a canvas that counts what reaches it.
type testForm struct {
	*Frame
	in             Input
	width          float64
	refusal, story string
	ground, leaks  int
	night          bool
}

func newTestForm() *testForm {
	f := &testForm{Frame: NewFrame(), in: Input{Window: MinWindow()}, width: 48}
	f.tick()
	return f
}

func (f *testForm) tick() {
	f.Tick(f.in, time.Millisecond, func() {
		column := Rect{W: 200, H: 700}
		f.Form("form", func() {
			f.refusal = f.Number(column.CutTop(30), f.width, Number{Name: "width", Unit: "in", Min: 2, Max: 240}, func(v float64) { f.width = v })
			f.ground = f.Dropdown(column.CutTop(30), Button{Label: "ground"}, f.ground,
				Button{Label: "Grass"}, Button{Label: "Lava", Refusal: "Too hot."}, Button{Label: "Dirt"})
			if f.Check(column.CutTop(30), Button{Label: "night", On: f.night}) {
				f.night = !f.night
			}
			f.TextArea(&column, &f.story, Field{Name: "story"}, "")
		})
		if f.Pressed(Down) || f.Primary.Pressed && !f.Covered(f.Pointer) {
			f.leaks++
		}
	})
	f.in.Typed = ""
}

func (f *testForm) click(label string) {
	f.in.Pointer = f.Window.Centre()
	if i := slices.IndexFunc(f.Buttons(), func(b PlacedButton) bool { return b.Label == label }); i >= 0 {
		f.in.Pointer = f.Buttons()[i].Rect.Centre()
	}
	for _, f.in.Primary = range []bool{true, false} {
		f.tick()
	}
	f.tick()
}

func (f *testForm) press(keys ...ebiten.Key) {
	for _, key := range keys {
		for _, f.in.Keys = range [][]ebiten.Key{{key}, nil} {
			f.tick()
		}
	}
}

func (f *testForm) write(text string) {
	f.in.Typed = text
	f.tick()
}

func TestANumberIsTakenOnLeavingAndARefusedOneIsKept(t *testing.T) {
	for typed, want := range map[string]float64{"36": 36, `2,5"`: 2.5, "7 in": 7, "999": 48, "nan": 48, "1,000": 48, "six": 48} {
		f := newTestForm()
		f.click("width")
		f.write(typed)
		f.click("the canvas")
		if refused := want == 48; f.width != want || refused != (f.refusal != "") || refused && f.Buttons()[0].Detail != typed {
			t.Errorf("%q gave %v, shows %q and is refused with %q; want %v", typed, f.width, f.Buttons()[0].Detail, f.refusal, want)
		}
		f.click("width")
		f.press(ebiten.KeyEscape)
		if f.refusal != "" || f.width != want {
			t.Errorf("after %q, Esc left %v and %q", typed, f.width, f.refusal)
		}
	}
}

func TestAnOpenListTakesAllTheInput(t *testing.T) {
	f := newTestForm()
	f.click("ground")
	f.press(ebiten.KeyArrowDown, ebiten.KeyEnter)
	f.click("the canvas")
	if f.ground != 0 || f.leaks != 0 {
		t.Fatalf("option %d is chosen, and %d inputs leaked", f.ground, f.leaks)
	}
	f.click("ground")
	f.click("Dirt")
	if f.ground != 2 || f.Editing("story") {
		t.Errorf("option %d is chosen, or the click went through the list", f.ground)
	}
}

func TestAFormCanBeFilledFromTheKeyboard(t *testing.T) {
	f, story := newTestForm(), strings.Repeat("The dead walk. ", 5)
	f.press(ebiten.KeyArrowDown, ebiten.KeyTab, ebiten.KeyArrowUp)
	if f.width != 49 || f.leaks != 1 {
		t.Fatalf("the width is %v, and the canvas had %d keys; want 49 and 1", f.width, f.leaks)
	}
	f.write("30")
	f.press(ebiten.KeyTab, ebiten.KeyEnter)
	f.write("d")
	f.press(ebiten.KeyEnter, ebiten.KeyTab, ebiten.KeySpace, ebiten.KeyTab)
	f.write(story)
	f.press(ebiten.KeyArrowUp)
	f.write("!")
	if at := strings.Index(f.story, "!"); f.width != 30 || f.ground != 2 || !f.night || at < 1 || at > len(story)-10 || len(f.story) != len(story)+1 {
		t.Errorf("the form holds %v, %d, %v and %q", f.width, f.ground, f.night, f.story)
	}
}

func TestTypingReplacesAllThatIsSelected(t *testing.T) {
	f := newTestForm()
	selectAll := func() {
		for _, f.in.Keys = range [][]ebiten.Key{{ebiten.KeyControl, ebiten.KeyA}, nil} {
			f.tick()
		}
	}
	f.click("story")
	f.write("The dead walk.")
	selectAll()
	f.write("They run")
	selectAll()
	f.press(ebiten.KeyEnd)
	f.write(".")
	if f.story != "They run." {
		t.Errorf("the story is %q", f.story)
	}
	selectAll()
	f.press(ebiten.KeyBackspace)
	if f.story != "" {
		t.Errorf("%q is left", f.story)
	}
}
