// Package tray shows the latest dice over the table and, beside them, the prompt that they raise.
package tray

import (
	"cmp"
	"slices"

	"deadair/render"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Table is what a tray lies on.
type Table struct {
	gameui.Dice
	// Room is where the tray may lie.
	Room ui.Rect
	// Vital are the parts of the window that it must not cover, and Busy those that it had better not.
	Vital, Busy []ui.Rect
}

// Tray remembers where it lies, so as to move only when it is in the way.
type Tray struct {
	// corner indexes the corners.
	corner int
	// Rect is where it was last shown.
	Rect ui.Rect
}

// corners are the places where a tray can lie, as shares of the spare room. The earlier are preferred.
var corners = [...]ui.Vec{{X: 0.5}, {X: 1}, {}, {X: 1, Y: 1}, {Y: 1}, {X: 0.5, Y: 1}, {X: 1, Y: 0.5}, {Y: 0.5}}

// place finds room for a tray of some size. It stays put while it hides nothing vital, or the pointer is on it.
func (t *Tray) place(f *ui.Frame, table *Table, w, h float64) ui.Rect {
	at := func(corner int) ui.Rect {
		room := table.Room
		return ui.Rect{X: room.X + (room.W-w)*corners[corner].X, Y: room.Y + (room.H-h)*corners[corner].Y, W: w, H: h}
	}
	hides := func(corner int, things []ui.Rect) (n int) {
		for _, thing := range things {
			if at(corner).Overlaps(thing) {
				n++
			}
		}
		return n
	}
	fresh := t.Rect == ui.Rect{}
	pointedAt := at(t.corner) == t.Rect && t.Rect.Contains(f.Pointer) && !f.PointerIdle()
	if fresh || hides(t.corner, table.Vital) > 0 && !pointedAt {
		t.corner = 0
		for c := range corners {
			if cmp.Or(hides(c, table.Vital)-hides(t.corner, table.Vital), hides(c, table.Busy)-hides(t.corner, table.Busy)) < 0 {
				t.corner = c
			}
		}
	}
	t.Rect = at(t.corner)
	return t.Rect
}

// ShowRolls shows the latest rolls, one above another. With none, the tray is put away.
func (t *Tray) ShowRolls(f *ui.Frame, table *Table, rolls []render.ShownRoll) {
	if len(rolls) == 0 {
		*t = Tray{}
		return
	}
	widest := slices.MaxFunc(rolls, func(a, b render.ShownRoll) int { return cmp.Compare(table.Width(f, a.Roll), table.Width(f, b.Roll)) })
	r := t.place(f, table, table.Width(f, widest.Roll), float64(len(rolls))*gameui.DiceHeight)
	f.Card(r)
	for _, roll := range rolls {
		table.Show(f, r.CutTop(gameui.DiceHeight), roll)
	}
}
