package hud

import (
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

const (
	shortRow, tallRow = 16, 26
	// A squad of up to chipsPerLine × mostChipLines has a chip for each model.
	chipPitch, chipsPerLine, mostChipLines = 12, 12, 2
)

// chipLines is how many lines of chips a squad has.
func chipLines(s *Squad, roomy bool) int {
	lines := (len(s.Models) + chipsPerLine - 1) / chipsPerLine
	if !roomy || s.Person || s.Note != "" || len(s.Models) < 2 || lines > mostChipLines {
		return 0
	}
	return lines
}

func (r *Roster) rowHeight(s *Squad, roomy bool) float64 {
	if s.Note != "" || s.Person && roomy && r.present(r.board().Model(s.Models[0])) {
		return tallRow
	}
	return shortRow + chipPitch*float64(chipLines(s, roomy))
}

// present reports whether a model is in play, or is about to be.
func (r *Roster) present(m *gamecore.Model) bool { return m.InPlay() || m.Posture == gamecore.Waiting }

func (r *Roster) actionsOf(id gamecore.ModelID) int {
	if r.Actions == nil || !r.board().Model(id).InPlay() {
		return 0
	}
	return r.Actions(id)
}

func (r *Roster) showRow(f *ui.Frame, row ui.Rect, s *Squad, roomy bool) {
	chips := row.CutBottom(chipPitch * float64(chipLines(s, roomy)))
	selected := s.Selected || s.OnClick == nil && slices.ContainsFunc(r.Selected, func(id gamecore.ModelID) bool { return slices.Contains(s.Models, id) })
	switch {
	case selected:
		f.Box(row, tint(f, paint.Amber, 0.26))
	case f.Over(row), slices.Contains(s.Models, r.Over):
		f.Box(row, paint.PanelLight)
	}
	switch {
	case !r.point(f, row, s.Name, s.Models):
	case s.OnClick != nil:
		s.OnClick()
	default:
		r.pointing.Clicked = s.Models
	}
	row = row.Inset(2, 0.5)
	if s.Person {
		r.showPerson(f, row, r.board().Model(s.Models[0]))
		return
	}
	r.showSquad(f, row, s)
	if chips.H > 0 {
		chips.CutLeft(shortRow + 4)
		r.showChips(f, chips, s.Models)
	}
}

// point makes a place stand for some models, and reports whether it has been clicked.
func (r *Roster) point(f *ui.Frame, place ui.Rect, name string, models []gamecore.ModelID) bool {
	if f.Over(place) && len(models) > 0 {
		r.pointing.Over = models[0]
	}
	return f.Hotspot(place, ui.Button{Label: name})
}

// showPerson draws a face and a name, with Hits, tokens and actions below them or beside.
func (r *Roster) showPerson(f *ui.Frame, row ui.Rect, m *gamecore.Model) {
	name := ui.Strong(12)
	brightness := 1.0
	if !r.present(m) {
		name = ui.Quiet(12)
		brightness = 0.5
	}
	r.showLikeness(f, row.CutLeft(row.H), m, brightness)
	row.CutLeft(5)
	r.showActions(f, &row, r.actionsOf(m.ID))
	line := &row
	if row.H > shortRow {
		if r.Gear != nil && m.InPlay() {
			r.Gear(f, &row, m)
		}
		line = new(row.CutBottom(10))
		showHits(f, line, m, ui.Start)
	} else if m.InPlay() {
		showHits(f, line, m, ui.End)
	}
	r.showTokens(f, line, m)
	if posture := r.Glossary.Posture(m); posture.Text != "" && (!m.InPlay() || line != &row) {
		explain(f, cutTextRight(f, line, posture.Text, ui.Quiet(11), 3), posture)
	}
	f.Text(row, fitted(f, m.Name, row.W, name), name)
}

// showTokens draws at the right of a line those that the actions do not already tell of.
func (r *Roster) showTokens(f *ui.Frame, line *ui.Rect, m *gamecore.Model) {
	const size = 13
	tokens := m.Tokens
	if r.actionsOf(m.ID) > 0 {
		tokens &^= gamecore.Ready | gamecore.Spent
	}
	for token := gamecore.Tokens(1); token != 0 && token <= tokens && m.InPlay(); token <<= 1 {
		if tokens.Has(token) && line.W > 4*size {
			cell := line.CutRight(size+1).Centred(size, size)
			gameui.Token(f, cell, token)
			explain(f, cell, r.Glossary.Token(token))
		}
	}
}

// showActions draws an arrowhead for each action at the right of r, and cuts their width off it.
func (r *Roster) showActions(f *ui.Frame, row *ui.Rect, actions int) {
	const pitch, most = 8, 3
	if actions == 0 {
		return
	}
	cell := row.CutRight(pitch*float64(min(actions, most)) + 3)
	f.Tip(cell, words.Count(actions, "action")+" left.")
	cell.CutLeft(3)
	for range min(actions, most) {
		at := cell.CutLeft(pitch).Centre()
		f.Polygon(paint.Amber, at.Add(ui.Vec{X: -3.5, Y: -5}), at.Add(ui.Vec{X: 3.5}), at.Add(ui.Vec{X: -3.5, Y: 5}))
	}
}
