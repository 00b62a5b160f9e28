// Package tray shows the latest dice over the table and, beside them, the prompt that they raise.
package tray

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/render"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Table is what a tray lies on.
type Table struct {
	gameui.Dice
	// Rolls are the latest, oldest first.
	Rolls []render.ShownRoll
	// Room is where the tray may lie.
	Room ui.Rect
	// Vital are the parts of the window that it must not cover, and Busy those that it had better not.
	Vital, Busy []ui.Rect
}

// diceOf returns the roll that an offer could change, or else the one that led to it, or nil.
func (t *Table) diceOf(o *offer.Offer) *gamecore.Roll {
	if o.ChangesRoll() {
		return o.Roll
	}
	if n := len(t.Rolls); n > 0 && slices.Contains(o.Concerns(), t.Rolls[n-1].By) {
		return t.Rolls[n-1].Roll
	}
	return nil
}

// Tray remembers where it lies, so as to move only when it is in the way.
type Tray struct {
	// corner indexes the corners.
	corner int
	// offer is the one that it was placed for, if any.
	offer *offer.Offer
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
	better := func(a, b ui.Rect) bool {
		return cmp.Or(cmp.Compare(hidden(a, table.Vital), hidden(b, table.Vital)), cmp.Compare(hidden(a, table.Busy), hidden(b, table.Busy))) < 0
	}
	fresh := t.Rect == ui.Rect{}
	pointedAt := at(t.corner) == t.Rect && t.Rect.Contains(f.Pointer) && (!f.PointerIdle() || f.Primary.Released)
	if fresh || hidden(at(t.corner), table.Vital) > 0 && !pointedAt {
		for c := range corners {
			if better(at(c), at(t.corner)) {
				t.corner = c
			}
		}
	}
	t.Rect = at(t.corner)
	return t.Rect
}

// PlacesBeside lists where something of a size could stand next to the tray, kept within some room.
func (t *Tray) PlacesBeside(w, h float64, room ui.Rect) (places []ui.Rect) {
	r := t.Rect
	centred := r.Centre().X - w/2
	for _, at := range [...]ui.Vec{{X: r.X - pad - w, Y: r.Y}, {X: r.Max().X + pad, Y: r.Y}, {X: centred, Y: r.Max().Y + pad}, {X: centred, Y: r.Y - pad - h}} {
		places = append(places, ui.Within(ui.Rect{X: at.X, Y: at.Y, W: w, H: h}, room))
	}
	return places
}

// hidden is the area of some things that r covers.
func hidden(r ui.Rect, things []ui.Rect) (area float64) {
	for _, thing := range things {
		w := min(r.Max().X, thing.Max().X) - max(r.X, thing.X)
		h := min(r.Max().Y, thing.Max().Y) - max(r.Y, thing.Y)
		area += max(w, 0) * max(h, 0)
	}
	return area
}

// ShowRolls shows the latest rolls, one above another. With none, the tray is put away.
func (t *Tray) ShowRolls(f *ui.Frame, table *Table) {
	rolls := table.Rolls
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
