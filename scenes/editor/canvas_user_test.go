package editor

import (
	"bytes"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/maps"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// canvasUser works on the canvas with made-up input. Positions are x and y in turn, in inches.
type canvasUser struct{ *user }

// atTable opens the editor on a built-in episode, or on an empty table if id is empty.
func atTable(t *testing.T, id maps.ID) canvasUser {
	u := canvasUser{newUser(t, store.Folder(t.TempDir()))}
	e := &maps.Episode{Table: maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch, Ground: "grass"}}
	for _, entry := range maps.Builtin() {
		if entry.ID == id {
			e = entry.Episode
		}
	}
	u.load(e)
	u.app.Frame.Redraw()
	u.tick()
	return u
}

func (u canvasUser) pointAt(xy ...float64) {
	u.input.Pointer = u.canvas.Camera.ToScreen(prefabs.Points(xy...)[0])
	u.tick()
}

func (u canvasUser) tap(xy ...float64) {
	for pair := range slices.Chunk(xy, 2) {
		u.pointAt(pair...)
		for _, u.input.Primary = range []bool{true, false} {
			u.tick()
		}
	}
}

func (u canvasUser) stroke(xy ...float64) {
	for pair := range slices.Chunk(xy, 2) {
		u.pointAt(pair...)
		u.input.Primary = true
		u.tick()
	}
	u.input.Primary = false
	u.tick()
}

func (u canvasUser) shifted(do func()) {
	u.input.Keys = []ebiten.Key{ebiten.KeyShift}
	do()
	u.input.Keys = nil
	u.tick()
}

// fill types into a field of the side panel, scrolling down to it.
func (u canvasUser) fill(field, text string) {
	u.t.Helper()
	u.input.Pointer = u.panels.side.Centre()
	for turn := range 20 {
		if _, ok := u.find(field); ok {
			break
		}
		u.input.Wheel = -2
		if turn == 0 {
			u.input.Wheel = 100
		}
		u.app.Tick(u.input, 0)
		u.input.Wheel = 0
		u.tick()
	}
	u.click(field)
	u.enter(text)
}

func (u canvasUser) pieces(kind physics.Kind) []maps.Terrain {
	return slices.DeleteFunc(slices.Clone(u.episode().Terrain), func(t maps.Terrain) bool { return t.Kind != kind })
}

// has checks that the last piece of a kind has some points.
func (u canvasUser) has(kind physics.Kind, xy ...float64) {
	u.t.Helper()
	all := u.pieces(kind)
	if len(all) == 0 || !slices.Equal(all[len(all)-1].Points, prefabs.Points(xy...)) {
		u.t.Fatalf("the last %s should be at %v, among %+v", kind, xy, all)
	}
}

// checkValid checks that the draft could be saved and opened as it is.
func (u canvasUser) checkValid() *maps.Layout {
	u.t.Helper()
	file, err := maps.Parse("draft", u.bytes())
	if err != nil {
		u.t.Fatal(err)
	}
	if again, _ := file.Episode.Encode(); !bytes.Equal(again, u.bytes()) {
		u.t.Fatalf("the draft was\n%s\nand opens as\n%s", u.bytes(), again)
	}
	return file.Episode.Layout()
}

func (u canvasUser) bytes() []byte {
	u.t.Helper()
	data, err := u.episode().Encode()
	if err != nil {
		u.t.Fatal(err)
	}
	return data
}

// knob returns where the knob that turns the selection is.
func (u canvasUser) knob() ui.Vec { return u.tools.Selection.Handles(u.app.Frame)[0] }
