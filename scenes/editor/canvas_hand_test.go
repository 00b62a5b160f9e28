package editor

import (
	"bytes"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/prefabs"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// drawer works on the canvas with made-up input. Places are x and y in turn, in inches.
type drawer struct{ *clerk }

// atTable opens the editor on a built-in episode, or on an empty table if id is empty.
func atTable(t *testing.T, id maps.ID) drawer {
	d := drawer{newClerk(t, store.Folder(t.TempDir()))}
	e := &maps.Episode{Table: maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch, Ground: "grass"}}
	for _, entry := range maps.Builtin() {
		if entry.ID == id {
			e = entry.Episode
		}
	}
	d.load(e)
	d.app.Frame.Redraw()
	d.tick()
	return d
}

func (d drawer) pointAt(xy ...float64) {
	d.input.Pointer = d.camera.ToScreen(prefabs.Points(xy...)[0])
	d.tick()
}

func (d drawer) tap(xy ...float64) {
	for pair := range slices.Chunk(xy, 2) {
		d.pointAt(pair...)
		for _, d.input.Primary = range []bool{true, false} {
			d.tick()
		}
	}
}

func (d drawer) stroke(xy ...float64) {
	for pair := range slices.Chunk(xy, 2) {
		d.pointAt(pair...)
		d.input.Primary = true
		d.tick()
	}
	d.input.Primary = false
	d.tick()
}

func (d drawer) shifted(do func()) {
	d.input.Keys = []ebiten.Key{ebiten.KeyShift}
	do()
	d.input.Keys = nil
	d.tick()
}

// fill types into a field of the side panel, scrolling down to it.
func (d drawer) fill(field, text string) {
	d.t.Helper()
	d.input.Pointer = d.panels.side.Centre()
	for turn := range 20 {
		if _, ok := d.find(field); ok {
			break
		}
		d.input.Wheel = -2
		if turn == 0 {
			d.input.Wheel = 100
		}
		d.app.Tick(d.input, 0)
		d.input.Wheel = 0
		d.tick()
	}
	d.click(field)
	d.enter(text)
}

func (d drawer) pieces(kind physics.Kind) []maps.Terrain {
	return slices.DeleteFunc(slices.Clone(d.episode().Terrain), func(t maps.Terrain) bool { return t.Kind != kind })
}

// has checks that the last piece of a kind has some points.
func (d drawer) has(kind physics.Kind, xy ...float64) {
	d.t.Helper()
	all := d.pieces(kind)
	if len(all) == 0 || !slices.Equal(all[len(all)-1].Points, prefabs.Points(xy...)) {
		d.t.Fatalf("the last %s should be at %v, among %+v", kind, xy, all)
	}
}

// sound checks that the draft could be saved and opened as it is.
func (d drawer) sound() *maps.Layout {
	d.t.Helper()
	file, err := maps.Parse("draft", d.bytes())
	if err != nil {
		d.t.Fatal(err)
	}
	if again, _ := file.Episode.Encode(); !bytes.Equal(again, d.bytes()) {
		d.t.Fatalf("the draft was\n%s\nand opens as\n%s", d.bytes(), again)
	}
	return file.Episode.Layout()
}

func (d drawer) bytes() []byte {
	d.t.Helper()
	data, err := d.episode().Encode()
	if err != nil {
		d.t.Fatal(err)
	}
	return data
}

// knob returns where the knob that turns the selection is.
func (d drawer) knob() ui.Vec { return d.canvas.selector.handles(d.Scene, d.app.Frame)[0].at }
