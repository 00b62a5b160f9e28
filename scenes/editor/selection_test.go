package editor

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// atHouse starts with a building that has a door, and the selector as the tool.
func atHouse(t *testing.T) canvasUser {
	u := atTable(t, "")
	u.click("Building")
	u.stroke(10, 10, 20, 18)
	u.click("Door")
	u.fill("Width", "2")
	u.tap(13, 10)
	u.press(ebiten.KeyV)
	return u
}

func TestADoorStaysInItsWall(t *testing.T) {
	u := atHouse(t)
	u.stroke(15, 14, 25, 16)
	u.has(physics.Door, 22, 12, 24, 12)
	u.stroke(30, 12, 40, 8) // a corner
	u.has(physics.Building, 20, 8, 40, 8, 40, 20, 20, 20)
	u.has(physics.Door, 25, 8, 27, 8)
	u.stroke(26, 8, 39.4, 11) // the door itself
	u.has(physics.Door, 40, 10, 40, 12)
	u.tap(30, 14)
	u.click("Turn")
	u.has(physics.Door, 34, 24, 32, 24)
	u.press(ebiten.KeyDelete)
	if len(u.episode().Terrain) != 0 {
		t.Errorf("deleting the building left %+v", u.episode().Terrain)
	}
}

func TestTheKnobTurnsTheSelection(t *testing.T) {
	u := atHouse(t)
	u.tap(15, 14)
	from := u.canvas.Camera.ToTable(u.knob())
	u.stroke(from.X.Inches(), from.Y.Inches(), 25, 14.3)
	u.has(physics.Building, 19, 9, 19, 19, 11, 19, 11, 9)
}

func TestPointsAreAddedMovedAndRemoved(t *testing.T) {
	u := atHouse(t)
	u.tap(15, 14)
	u.stroke(15, 18, 15, 22)
	u.has(physics.Building, 10, 10, 20, 10, 20, 18, 15, 22, 10, 18)
	u.stroke(20, 18, 23, 19)
	u.tap(10, 18)
	u.press(ebiten.KeyDelete)
	u.has(physics.Building, 10, 10, 20, 10, 23, 19, 15, 22)
	u.stroke(15, 22, 30, 12)
	if len(u.canvas.InvalidPieces()) != 1 || u.selected()[0].Problem(u.episode()) == "" {
		t.Error("an outline that crosses itself is not marked")
	}
}

func TestADoorInASelectedOutlineIsSelectedByAClick(t *testing.T) {
	u := atHouse(t)
	u.click("Door")
	u.tap(15, 18) // in the middle of a wall, where the handle that adds a point would be
	u.press(ebiten.KeyV)
	for _, x := range []float64{14.2, 14.6, 15, 15.4, 15.8} {
		u.tap(15, 14, x, 18)
		u.has(physics.Building, 10, 10, 20, 10, 20, 18, 10, 18)
		if !slices.Equal(u.selected(), []draft.Ref{{List: draft.Terrain, Index: 2}}) {
			t.Errorf("a click at x = %v selected %v", x, u.selected())
		}
	}
}

func TestSelectingByBoxShiftAndRepeatedClicks(t *testing.T) {
	u := atHouse(t)
	u.click("Prop", "Crate")
	u.tap(15, 14, 30, 30, 34, 30)
	u.click("Select")
	expect := func(pieces ...int) {
		t.Helper()
		var got []int
		for _, r := range u.selected() {
			got = append(got, r.Index)
		}
		slices.Sort(got)
		if !slices.Equal(got, pieces) {
			t.Fatalf("pieces %v are selected, not %v", got, pieces)
		}
	}
	u.stroke(16, 25, 40, 40)
	expect(3, 4)
	u.shifted(func() { u.tap(30, 30, 15, 14) })
	expect(2, 4)
	u.tap(5, 40)
	expect()
	u.tap(15, 14, 15, 14)
	expect(0)
	u.ctrl(ebiten.KeyA)
	expect(0, 1, 2, 3, 4)
	u.press(ebiten.KeyShift, ebiten.KeyArrowRight)
	u.has(physics.Door, 12.5, 10, 14.5, 10)
}

func TestCopiesHaveIdsOfTheirOwn(t *testing.T) {
	u := atTable(t, "")
	u.click("Crypt")
	u.tap(10, 10)
	u.press(ebiten.KeyEscape)
	u.tap(10, 10)
	u.ctrl(ebiten.KeyD)
	u.has(physics.Door, 14.1, 12.5, 15.9, 12.5)
	u.ctrl(ebiten.KeyX)
	u.pointAt(30, 30)
	u.ctrl(ebiten.KeyV)
	u.has(physics.Door, 29.1, 32.5, 30.9, 32.5)
	u.pointAt(47.9, 47.9)
	u.ctrl(ebiten.KeyV)
	u.has(physics.Building, 44, 43, 48, 43, 48, 48, 44, 48)
	u.checkValid()
	if len(u.episode().Terrain) != 6 {
		t.Errorf("the table has %+v", u.episode().Terrain)
	}
}

func TestTheInspectorSetsEveryKeyOfAPiece(t *testing.T) {
	u := atHouse(t)
	u.tap(15, 14)
	u.click("Shed")
	for _, typed := range [][2]string{
		{"Storeys", "3"}, {"Storeys", "13"}, {"Thickness", "0.5"}, {"Name", "Old barn"}, {"Id", "Old Barn"},
		{"Width", "12.125"}, {"Middle y", "20"}, {"Point 4 x", "9"},
	} {
		u.fill(typed[0], typed[1])
	}
	u.has(physics.Building, 10, 16, 22.125, 16, 22.125, 24, 9, 24)
	if b := u.pieces(physics.Building)[0]; b.Style != "shed" || b.Height != 3 || b.Thickness != 500 || b.Name != "Old barn" || b.ID != "old-barn" {
		t.Errorf("the building is %+v", b)
	}
	u.tools.Select(draft.Ref{Index: 1})
	u.click("Locked")
	if !u.pieces(physics.Door)[0].Locked {
		t.Error("the door is not locked")
	}
	u.click("Kind", "Obstacle", "Can be barricaded")
	u.checkValid()
	if !u.pieces(physics.Obstacle)[0].Fortifiable {
		t.Error("the fence cannot be barricaded")
	}
}

func TestTheTableTakesAnySizeUpToTheLimit(t *testing.T) {
	u := atHouse(t)
	for typed, want := range map[string]physics.Length{"240": maps.MaxTable, "2": maps.MinTable} {
		u.fill("Table width", typed)
		u.fill("Table depth", typed)
		corner := physics.Point{X: want, Y: want}
		if draft.Table(u.episode()).Hi != corner || !u.canvas.Camera.InView(corner) || (len(u.canvas.InvalidPieces()) > 0) != (want == maps.MinTable) {
			t.Errorf("%s gave %+v, with pieces %v off it", typed, u.episode().Table, u.canvas.InvalidPieces())
		}
	}
}

func TestTheViewZoomsOnThePointerAndPans(t *testing.T) {
	u := atHouse(t)
	spot := prefabs.Points(15, 14)[0]
	u.pointAt(15, 14)
	inch, at := u.canvas.Camera.Units(physics.Inch), u.input.Pointer
	u.input.Wheel = 3
	u.app.Tick(u.input, 0)
	u.input.Wheel, u.input.Secondary = 0, true
	u.tick()
	u.input.Pointer.X += 50
	u.tick()
	if moved := u.canvas.Camera.ToScreen(spot).Sub(at); u.canvas.Camera.Units(physics.Inch) <= inch || moved.Sub(ui.Vec{X: 50}).Len() > 1 {
		t.Errorf("the spot under the pointer moved by %v", moved)
	}
}

// The clicks keep off the toolbar and the other tabs, which open files and start games.
func TestRandomInputNeverPanicsAndCanBeUndone(t *testing.T) {
	slowtest.Skip(t)
	keys := []ebiten.Key{
		ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyDelete, ebiten.KeyQ, ebiten.KeyV, ebiten.KeyC, ebiten.KeyX, ebiten.KeyD,
		ebiten.KeyA, ebiten.KeyZ, ebiten.KeyY, ebiten.KeyTab, ebiten.KeyArrowUp, ebiten.KeyF,
	}
	for seed, entry := range episodes() {
		u, r := atTable(t, entry.ID), rand.New(rand.NewPCG(uint64(seed), 1))
		first, side := u.bytes(), u.panels.side
		side.CutTop(50)
		in := func(a ui.Rect) ui.Vec { return ui.Vec{X: a.X + a.W*r.Float64(), Y: a.Y + a.H*r.Float64()} }
		for range slowtest.Size(1500, 600) {
			u.input.Keys, u.input.Typed, u.input.Wheel = nil, "", 0
			switch handles, n := u.tools.Selection.Handles(u.app.Frame), r.IntN(20); {
			case n < 5:
				u.input.Pointer = in(u.panels.table)
			case n < 7 && len(handles) > 0:
				u.input.Pointer = u.panels.table.Centre()
				if at := handles[r.IntN(len(handles))]; u.panels.table.Contains(at) {
					u.input.Pointer = at
				}
			case n < 8 && !u.input.Primary:
				u.input.Pointer = in([]ui.Rect{u.panels.palette, side}[r.IntN(2)])
			case n < 15:
				u.input.Primary = !u.input.Primary
			case n < 16:
				u.input.Secondary, u.input.Wheel = r.IntN(4) == 0, float64(r.IntN(3)-1)
			case n < 17:
				u.input.Typed = []string{"0", "-24", "264", "3", "a b"}[r.IntN(5)]
			default:
				u.input.Keys = []ebiten.Key{keys[r.IntN(len(keys))], []ebiten.Key{ebiten.KeyShift, ebiten.KeyControl, ebiten.KeyAlt}[r.IntN(3)]}
			}
			u.app.Tick(u.input, time.Second/30)
			u.tabs.current = u.tabs.terrain
		}
		steps := 0
		for _, more := u.workspace.Draft.Undoable(); more; _, more = u.workspace.Draft.Undoable() {
			u.workspace.Draft.Undo()
			steps++
		}
		if steps < 10 || !bytes.Equal(u.bytes(), first) {
			t.Errorf("%s: undoing %d steps left\n%s", entry.ID, steps, u.bytes())
		}
	}
}

func TestAZoneIsTakenBeforeTheLargerGroundThatItLiesOn(t *testing.T) {
	u := atHouse(t)
	u.click("Paving")
	u.stroke(4, 26, 44, 44)
	u.click("Zone")
	u.stroke(28, 30, 38, 40)
	u.click("Zone", "Circle")
	u.stroke(12, 36, 16, 36)
	u.tap(2, 2)
	u.stroke(12, 38, 14, 38)
	u.stroke(28, 37, 30, 37)
	u.has(physics.Road, 4, 26, 44, 26, 44, 44, 4, 44)
	zones := u.episode().Zones
	if got := []physics.Point{zones[0].Points[0], *zones[1].At}; !slices.Equal(got, prefabs.Points(30, 30, 14, 36)) {
		t.Errorf("the zones are at %v", got)
	}
}

func TestASmallPropIsTakenBeforeTheWallBesideIt(t *testing.T) {
	u := atHouse(t)
	u.click("Wall")
	u.stroke(30, 26, 30, 40)
	u.click("Prop", "Barrel")
	u.tap(30, 30)
	u.click("Select")
	u.stroke(30, 30, 34, 30)
	u.has(physics.Wall, 30, 26, 30, 40)
}

func TestTheNameOfAZoneOnTheEdgeIsInSight(t *testing.T) {
	u := atTable(t, "")
	u.edit(func(e *maps.Episode) {
		e.Zones = []maps.Zone{{ID: "rim", Near: []maps.ID{maps.North}, Within: physics.Inch}}
	})
	if tag := u.canvas.ZoneTags(u.app.Frame)[0]; !u.panels.table.Contains(tag.Centre()) {
		t.Errorf("the name is at %+v, outside %+v", tag, u.panels.table)
	}
}
