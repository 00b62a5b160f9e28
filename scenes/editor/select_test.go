package editor

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/prefabs"
	"deadair/scenes/internal/ui"
)

// atHouse starts with a building that has a door, and nothing in hand.
func atHouse(t *testing.T) drawer {
	d := atTable(t, "")
	d.click("Building")
	d.stroke(10, 10, 20, 18)
	d.click("Door")
	d.fill("Width", "2")
	d.tap(13, 10)
	d.press(ebiten.KeyV)
	return d
}

func TestADoorStaysInItsWall(t *testing.T) {
	d := atHouse(t)
	d.stroke(15, 14, 25, 16)
	d.has(physics.Door, 22, 12, 24, 12)
	d.stroke(30, 12, 40, 8) // a corner
	d.has(physics.Building, 20, 8, 40, 8, 40, 20, 20, 20)
	d.has(physics.Door, 25, 8, 27, 8)
	d.stroke(26, 8, 39.4, 11) // the door itself
	d.has(physics.Door, 40, 10, 40, 12)
	d.tap(30, 14)
	d.click("Turn")
	d.has(physics.Door, 34, 24, 32, 24)
	d.press(ebiten.KeyDelete)
	if len(d.episode().Terrain) != 0 {
		t.Errorf("deleting the building left %+v", d.episode().Terrain)
	}
}

func TestTheKnobTurnsTheSelection(t *testing.T) {
	d := atHouse(t)
	d.tap(15, 14)
	from := d.camera.ToTable(d.knob())
	d.stroke(from.X.Inches(), from.Y.Inches(), 25, 14.3)
	d.has(physics.Building, 19, 9, 19, 19, 11, 19, 11, 9)
}

func TestPointsAreAddedMovedAndRemoved(t *testing.T) {
	d := atHouse(t)
	d.tap(15, 14)
	d.stroke(15, 18, 15, 22)
	d.has(physics.Building, 10, 10, 20, 10, 20, 18, 15, 22, 10, 18)
	d.stroke(20, 18, 23, 19)
	d.tap(10, 18)
	d.press(ebiten.KeyDelete)
	d.has(physics.Building, 10, 10, 20, 10, 23, 19, 15, 22)
	d.stroke(15, 22, 30, 12)
	if len(d.canvas.terrain.Invalid()) != 1 || d.troubleWith(d.selected[0]) == "" {
		t.Error("an outline that crosses itself is not marked")
	}
}

func TestSelectingByBoxShiftAndRepeatedClicks(t *testing.T) {
	d := atHouse(t)
	d.click("Prop", "Crate")
	d.tap(15, 14, 30, 30, 34, 30)
	d.click("Select")
	expect := func(pieces ...int) {
		t.Helper()
		var got []int
		for _, r := range d.selected {
			got = append(got, r.Index)
		}
		slices.Sort(got)
		if !slices.Equal(got, pieces) {
			t.Fatalf("pieces %v are selected, not %v", got, pieces)
		}
	}
	d.stroke(16, 25, 40, 40)
	expect(3, 4)
	d.shifted(func() { d.tap(30, 30, 15, 14) })
	expect(2, 4)
	d.tap(5, 40)
	expect()
	d.tap(15, 14, 15, 14)
	expect(0)
	d.ctrl(ebiten.KeyA)
	expect(0, 1, 2, 3, 4)
	d.press(ebiten.KeyShift, ebiten.KeyArrowRight)
	d.has(physics.Door, 12.5, 10, 14.5, 10)
}

func TestCopiesHaveIdsOfTheirOwn(t *testing.T) {
	d := atTable(t, "")
	d.click("Crypt")
	d.tap(10, 10)
	d.press(ebiten.KeyEscape)
	d.tap(10, 10)
	d.ctrl(ebiten.KeyD)
	d.has(physics.Door, 14.1, 12.5, 15.9, 12.5)
	d.ctrl(ebiten.KeyX)
	d.pointAt(30, 30)
	d.ctrl(ebiten.KeyV)
	d.has(physics.Door, 29.1, 32.5, 30.9, 32.5)
	d.pointAt(47.9, 47.9)
	d.ctrl(ebiten.KeyV)
	d.has(physics.Building, 44, 43, 48, 43, 48, 48, 44, 48)
	d.sound()
	if len(d.episode().Terrain) != 6 {
		t.Errorf("the table has %+v", d.episode().Terrain)
	}
}

func TestTheInspectorSetsEveryKeyOfAPiece(t *testing.T) {
	d := atHouse(t)
	d.tap(15, 14)
	d.click("Shed")
	for _, typed := range [][2]string{
		{"Storeys", "3"}, {"Storeys", "13"}, {"Thickness", "0.5"}, {"Name", "Old barn"}, {"Id", "Old Barn"},
		{"Width", "12.125"}, {"Middle y", "20"}, {"Point 4 x", "9"},
	} {
		d.fill(typed[0], typed[1])
	}
	d.has(physics.Building, 10, 16, 22.125, 16, 22.125, 24, 9, 24)
	if b := d.pieces(physics.Building)[0]; b.Style != "shed" || b.Height != 3 || b.Thickness != 500 || b.Name != "Old barn" || b.ID != "old-barn" {
		t.Errorf("the building is %+v", b)
	}
	d.show(draft.Ref{Index: 1})
	d.click("Locked")
	if !d.pieces(physics.Door)[0].Locked {
		t.Error("the door is not locked")
	}
	d.click("Kind", "Obstacle", "Can be barricaded")
	d.sound()
	if !d.pieces(physics.Obstacle)[0].Fortifiable {
		t.Error("the fence cannot be barricaded")
	}
}

func TestTheTableTakesAnySizeUpToTheLimit(t *testing.T) {
	d := atHouse(t)
	for typed, want := range map[string]physics.Length{"240": maps.MaxTable, "2": maps.MinTable} {
		d.fill("Table width", typed)
		d.fill("Table depth", typed)
		corner := physics.Point{X: want, Y: want}
		if draft.Table(d.episode()).Hi != corner || !d.camera.InView(corner) || (len(d.canvas.terrain.Invalid()) > 0) != (want == maps.MinTable) {
			t.Errorf("%s gave %+v, with pieces %v off it", typed, d.episode().Table, d.canvas.terrain.Invalid())
		}
	}
}

func TestTheViewZoomsOnThePointerAndPans(t *testing.T) {
	d := atHouse(t)
	spot := prefabs.Points(15, 14)[0]
	d.pointAt(15, 14)
	inch, at := d.camera.Units(physics.Inch), d.input.Pointer
	d.input.Wheel = 3
	d.app.Tick(d.input, 0)
	d.input.Wheel, d.input.Secondary = 0, true
	d.tick()
	d.input.Pointer.X += 50
	d.tick()
	if moved := d.camera.ToScreen(spot).Sub(at); d.camera.Units(physics.Inch) <= inch || moved.Sub(ui.Vec{X: 50}).Len() > 1 {
		t.Errorf("the spot under the pointer moved by %v", moved)
	}
}

// The clicks keep off the toolbar and the other tabs, which open files and start games.
func TestRandomInputNeverPanicsAndCanBeUndone(t *testing.T) {
	keys := []ebiten.Key{
		ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyDelete, ebiten.KeyQ, ebiten.KeyV, ebiten.KeyC, ebiten.KeyX, ebiten.KeyD,
		ebiten.KeyA, ebiten.KeyZ, ebiten.KeyY, ebiten.KeyTab, ebiten.KeyArrowUp, ebiten.KeyF,
	}
	for seed, entry := range maps.Builtin() {
		d, r := atTable(t, entry.ID), rand.New(rand.NewPCG(uint64(seed), 1))
		first, side := d.bytes(), d.panels.side
		side.CutTop(50)
		in := func(a ui.Rect) ui.Vec { return ui.Vec{X: a.X + a.W*r.Float64(), Y: a.Y + a.H*r.Float64()} }
		for range 1500 {
			d.input.Keys, d.input.Typed, d.input.Wheel = nil, "", 0
			switch handles, n := d.canvas.selector.handles(d.Scene, d.app.Frame), r.IntN(20); {
			case n < 5:
				d.input.Pointer = in(d.panels.table)
			case n < 7 && len(handles) > 0:
				d.input.Pointer = d.panels.table.Centre()
				if at := handles[r.IntN(len(handles))].at; d.panels.table.Contains(at) {
					d.input.Pointer = at
				}
			case n < 8 && !d.input.Primary:
				d.input.Pointer = in([]ui.Rect{d.panels.palette, side}[r.IntN(2)])
			case n < 15:
				d.input.Primary = !d.input.Primary
			case n < 16:
				d.input.Secondary, d.input.Wheel = r.IntN(4) == 0, float64(r.IntN(3)-1)
			case n < 17:
				d.input.Typed = []string{"0", "-24", "264", "3", "a b"}[r.IntN(5)]
			default:
				d.input.Keys = []ebiten.Key{keys[r.IntN(len(keys))], []ebiten.Key{ebiten.KeyShift, ebiten.KeyControl, ebiten.KeyAlt}[r.IntN(3)]}
			}
			d.app.Tick(d.input, time.Second/30)
			d.tab = terrainTab
		}
		steps := 0
		for _, more := d.draft.Undoable(); more; _, more = d.draft.Undoable() {
			d.draft.Undo()
			steps++
		}
		if steps < 10 || !bytes.Equal(d.bytes(), first) {
			t.Errorf("%s: undoing %d steps left\n%s", entry.ID, steps, d.bytes())
		}
	}
}

func TestAZoneIsTakenBeforeTheLargerGroundThatItLiesOn(t *testing.T) {
	d := atHouse(t)
	d.click("Paving")
	d.stroke(4, 26, 44, 44)
	d.click("Zone")
	d.stroke(28, 30, 38, 40)
	d.click("Zone", "Circle")
	d.stroke(12, 36, 16, 36)
	d.tap(2, 2)
	d.stroke(12, 38, 14, 38)
	d.stroke(28, 37, 30, 37)
	d.has(physics.Road, 4, 26, 44, 26, 44, 44, 4, 44)
	zones := d.episode().Zones
	if got := []physics.Point{zones[0].Points[0], *zones[1].At}; !slices.Equal(got, prefabs.Points(30, 30, 14, 36)) {
		t.Errorf("the zones are at %v", got)
	}
}

func TestASmallPropIsTakenBeforeTheWallBesideIt(t *testing.T) {
	d := atHouse(t)
	d.click("Wall")
	d.stroke(30, 26, 30, 40)
	d.click("Prop", "Barrel")
	d.tap(30, 30)
	d.click("Select")
	d.stroke(30, 30, 34, 30)
	d.has(physics.Wall, 30, 26, 30, 40)
}

func TestTheNameOfAZoneOnTheEdgeIsInSight(t *testing.T) {
	d := atTable(t, "")
	d.edit(func(e *maps.Episode) {
		e.Zones = []maps.Zone{{ID: "rim", Near: []maps.ID{maps.North}, Within: physics.Inch}}
	})
	if tag := d.zoneTags(d.app.Frame)[0]; !d.panels.table.Contains(tag.Centre()) {
		t.Errorf("the name is at %+v, outside %+v", tag, d.panels.table)
	}
}
