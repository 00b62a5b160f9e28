package hud

import (
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// A folded side has one line of foldedRow, for up to mostFolded squads.
const foldedRow, mostFolded = 30, 8

// showSquad draws a name, the number in play, and how many of those can still act.
func (r *Roster) showSquad(f *ui.Frame, row ui.Rect, s *Squad) {
	up := r.countPresent(s.Models)
	able := 0
	for _, id := range s.Models {
		if m := r.board().Model(id); r.actionsOf(id) > 0 || m.InPlay() && m.Tokens.Has(gamecore.Ready) {
			able++
		}
	}
	picture := row.CutLeft(shortRow-2).Centred(shortRow-2, shortRow-2)
	switch {
	case s.Badge != "":
		f.Box(picture, tint(f, r.colour(r.Viewer), 0.4))
		f.Text(picture, s.Badge, ui.Strong(11).To(ui.Middle))
	case len(s.Models) > 0:
		r.showFigure(f, picture, r.board().Model(s.Models[0]))
	}
	row.CutLeft(5)
	if s.Note != "" {
		note := row.CutBottom(12)
		f.Text(note, fitted(f, s.Note, note.W, ui.Quiet(11)), ui.Quiet(11))
	}
	if able == 0 {
		cutTextRight(f, &row, "×"+strconv.Itoa(up), ui.Quiet(12), 4)
	} else {
		cell := row
		r.showActions(f, &row, 1)
		cutTextRight(f, &row, "/"+strconv.Itoa(up), ui.Quiet(12), 0)
		cutTextRight(f, &row, strconv.Itoa(able), ui.Strong(12).In(paint.Amber), 5)
		cell.CutLeft(row.W)
		f.Tip(cell, fmt.Sprintf("%d of the %d can still act.", able, up))
	}
	f.Text(row, fitted(f, s.Name, row.W, ui.Plain(12)), ui.Plain(12))
}

// showChips draws a chip for each model: amber while it can act, grey when it cannot, and hollow once it is out of play.
func (r *Roster) showChips(f *ui.Frame, area ui.Rect, models []gamecore.ModelID) {
	pitch := min(chipPitch, area.W/chipsPerLine)
	for i, id := range models {
		m := r.board().Model(id)
		cell := ui.Rect{X: area.X + pitch*float64(i%chipsPerLine), Y: area.Y + chipPitch*float64(i/chipsPerLine), W: pitch, H: chipPitch}
		if r.point(f, cell, m.Name, models[i:]) {
			r.pointing.Clicked = []gamecore.ModelID{id}
		}
		if slices.Contains(r.Selected, id) || r.Over == id || f.Over(cell) {
			f.Ring(cell.Centre(), 5.2, 1.2, paint.Cream)
		}
		switch {
		case !r.present(m):
			f.Ring(cell.Centre(), 2.8, 1, ui.BorderColour())
		case r.actionsOf(id) > 0:
			f.Dot(cell.Centre(), 4, paint.Amber)
		default:
			f.Dot(cell.Centre(), 3, render.Mix(paint.Dim, paint.Panel, 0.2))
		}
	}
}

// showFolded draws squads side by side: each as a picture, over the number in play.
func (r *Roster) showFolded(f *ui.Frame, row ui.Rect, squads []Squad) {
	const widest, picture = 30, 18
	pitch := min(row.W/float64(len(squads)), widest)
	for _, s := range squads {
		cell := row.CutLeft(pitch)
		if r.point(f, cell, s.Name, s.Models) {
			r.pointing.Clicked = s.Models
		}
		f.Tip(cell, s.Name)
		m := r.board().Model(s.Models[0])
		place := cell.CutTop(picture).Centred(picture-2, picture-2)
		label := ui.Quiet(11).To(ui.Middle)
		switch {
		case !s.Person:
			r.showFigure(f, place, m)
			f.Text(cell, strconv.Itoa(r.countPresent(s.Models)), label)
		case r.present(m):
			r.showLikeness(f, place, m, 1)
			f.Text(cell, strconv.Itoa(m.Hits), label.In(ui.ErrorColour()))
		default:
			r.showLikeness(f, place, m, 0.4)
		}
	}
}

func (r *Roster) countPresent(models []gamecore.ModelID) (n int) {
	for _, id := range models {
		if r.present(r.board().Model(id)) {
			n++
		}
	}
	return n
}
