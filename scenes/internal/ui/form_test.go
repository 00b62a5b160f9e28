package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// desk is a form with one of each control, beside a canvas that counts what reaches it.
type desk struct {
	*Frame
	in             Input
	width          float64
	refusal, story string
	ground, leaks  int
	night          bool
}

func newDesk() *desk {
	d := &desk{Frame: NewFrame(), in: Input{Window: MinWindow()}, width: 48}
	d.tick()
	return d
}

func (d *desk) tick() {
	d.Tick(d.in, time.Millisecond, func() {
		column := Rect{W: 200, H: 700}
		d.Form("form", func() {
			d.refusal = d.Number(column.CutTop(30), d.width, Number{Name: "width", Unit: "in", Min: 2, Max: 240}, func(v float64) { d.width = v })
			d.ground = d.Dropdown(column.CutTop(30), Button{Label: "ground"}, d.ground,
				Button{Label: "Grass"}, Button{Label: "Lava", Refusal: "Too hot."}, Button{Label: "Dirt"})
			if d.Check(column.CutTop(30), Button{Label: "night", On: d.night}) {
				d.night = !d.night
			}
			d.TextArea(&column, &d.story, Field{Name: "story"}, "")
		})
		if d.Pressed(Down) || d.Primary.Pressed && !d.Covered(d.Pointer) {
			d.leaks++
		}
	})
	d.in.Typed = ""
}

func (d *desk) click(label string) {
	d.in.Pointer = d.Window.Centre()
	if i := slices.IndexFunc(d.Buttons(), func(b PlacedButton) bool { return b.Label == label }); i >= 0 {
		d.in.Pointer = d.Buttons()[i].Rect.Centre()
	}
	for _, d.in.Primary = range []bool{true, false} {
		d.tick()
	}
	d.tick()
}

func (d *desk) press(keys ...ebiten.Key) {
	for _, key := range keys {
		for _, d.in.Keys = range [][]ebiten.Key{{key}, nil} {
			d.tick()
		}
	}
}

func (d *desk) write(text string) {
	d.in.Typed = text
	d.tick()
}

func TestANumberIsTakenOnLeavingAndARefusedOneIsKept(t *testing.T) {
	for typed, want := range map[string]float64{"36": 36, `2,5"`: 2.5, "7 in": 7, "999": 48, "nan": 48, "1,000": 48, "six": 48} {
		d := newDesk()
		d.click("width")
		d.write(typed)
		d.click("the canvas")
		if refused := want == 48; d.width != want || refused != (d.refusal != "") || refused && d.Buttons()[0].Detail != typed {
			t.Errorf("%q gave %v, shows %q and is refused with %q; want %v", typed, d.width, d.Buttons()[0].Detail, d.refusal, want)
		}
		d.click("width")
		d.press(ebiten.KeyEscape)
		if d.refusal != "" || d.width != want {
			t.Errorf("after %q, Esc left %v and %q", typed, d.width, d.refusal)
		}
	}
}

func TestAnOpenListTakesAllTheInput(t *testing.T) {
	d := newDesk()
	d.click("ground")
	d.press(ebiten.KeyArrowDown, ebiten.KeyEnter)
	d.click("the canvas")
	if d.ground != 0 || d.leaks != 0 {
		t.Fatalf("option %d is chosen, and %d inputs leaked", d.ground, d.leaks)
	}
	d.click("ground")
	d.click("Dirt")
	if d.ground != 2 || d.Editing("story") {
		t.Errorf("option %d is chosen, or the click went through the list", d.ground)
	}
}

func TestAFormCanBeFilledFromTheKeyboard(t *testing.T) {
	d, story := newDesk(), strings.Repeat("The dead walk. ", 5)
	d.press(ebiten.KeyArrowDown, ebiten.KeyTab, ebiten.KeyArrowUp)
	if d.width != 49 || d.leaks != 1 {
		t.Fatalf("the width is %v, and the canvas had %d keys; want 49 and 1", d.width, d.leaks)
	}
	d.write("30")
	d.press(ebiten.KeyTab, ebiten.KeyEnter)
	d.write("d")
	d.press(ebiten.KeyEnter, ebiten.KeyTab, ebiten.KeySpace, ebiten.KeyTab)
	d.write(story)
	d.press(ebiten.KeyArrowUp)
	d.write("!")
	if at := strings.Index(d.story, "!"); d.width != 30 || d.ground != 2 || !d.night || at < 1 || at > len(story)-10 || len(d.story) != len(story)+1 {
		t.Errorf("the form holds %v, %d, %v and %q", d.width, d.ground, d.night, d.story)
	}
}

func TestTypingReplacesAllThatIsSelected(t *testing.T) {
	d := newDesk()
	selectAll := func() {
		for _, d.in.Keys = range [][]ebiten.Key{{ebiten.KeyControl, ebiten.KeyA}, nil} {
			d.tick()
		}
	}
	d.click("story")
	d.write("The dead walk.")
	selectAll()
	d.write("They run")
	selectAll()
	d.press(ebiten.KeyEnd)
	d.write(".")
	if d.story != "They run." {
		t.Errorf("the story is %q", d.story)
	}
	selectAll()
	d.press(ebiten.KeyBackspace)
	if d.story != "" {
		t.Errorf("%q is left", d.story)
	}
}
