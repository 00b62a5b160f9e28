package reference

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/scenes/internal/ui"
)

// reader uses a book with made-up input.
type reader struct {
	*Book
	frame *ui.Frame
}

func newReader() reader {
	return reader{New([]gamecore.Article{
		{ID: "doors", Chapter: "Terrain", Title: "Doors", Paragraphs: []string{"A door can be barred."}, See: []gamecore.RuleID{"bars", "lost"}},
		{ID: "iron", Chapter: "Terrain", Title: "Iron bars", Table: [][]string{{"Def"}, {"7", "ragged"}}},
		{ID: "bars", Chapter: "Siege", Title: "Barricades", House: []string{"Æther does not pass."}},
	}), ui.NewFrame()}
}

func (r reader) give(in ui.Input) {
	in.Window = ui.MinWindow()
	r.frame.Tick(in, time.Millisecond, func() { r.Update(r.frame) })
	r.frame.Tick(ui.Input{Window: in.Window, Pointer: in.Pointer}, time.Millisecond, func() { r.Update(r.frame) })
}

func (r reader) press(key ebiten.Key) { r.give(ui.Input{Keys: []ebiten.Key{key}}) }
func (r reader) click(at ui.Rect)     { r.give(ui.Input{Pointer: at.Centre(), Primary: true}) }

func TestSearchPutsTitlesFirstAndReadsEverything(t *testing.T) {
	for query, want := range map[string][]int{"BAR": {2, 1, 0}, "ragged": {1}, "æther pass": {2}, "door iron": nil} {
		if got := find(newReader().articles, query); !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", query, got, want)
		}
	}
}

func TestTypingSearchesAndEscCloses(t *testing.T) {
	r := newReader()
	r.press(ebiten.KeyF1)
	r.give(ui.Input{Typed: "bar"})
	if r.Showing() != "bars" {
		t.Errorf("the search shows %q", r.Showing())
	}
	r.press(ebiten.KeyArrowDown)
	if r.Showing() != "iron" {
		t.Errorf("the next match is %q", r.Showing())
	}
	r.press(ebiten.KeyEscape)
	if r.IsOpen() {
		t.Error("the book is still open")
	}
}

func TestBackUndoesALink(t *testing.T) {
	r := newReader()
	r.Open("doors")
	r.give(ui.Input{})
	links := r.frame.Links()
	if len(links) != 1 {
		t.Fatalf("the links are %v, want only the one that leads somewhere", links)
	}
	r.click(links[0].Rect)
	if r.Showing() != "bars" {
		t.Fatalf("the link shows %q", r.Showing())
	}
	buttons := r.frame.Buttons()
	r.click(buttons[slices.IndexFunc(buttons, func(b ui.PlacedButton) bool { return b.Label == "← Back" })].Rect)
	if r.Showing() != "doors" {
		t.Errorf("back shows %q", r.Showing())
	}
}
