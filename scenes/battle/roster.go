package battle

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

const rosterHead, rosterPad = 26, 5

// namedModels lists the models that the roster shows by name.
func (s *Scene) namedModels() []gamecore.ModelID {
	return s.modelsWhere(func(m *gamecore.Model) bool { return !s.animator.Undead(m) })
}

func (s *Scene) rosterHeight(rows int, rowHeight float64) float64 {
	return float64(len(s.sides))*rosterHead + 2*rosterPad + float64(rows)*rowHeight
}

// showRoster lists the living by name, and counts every side.
func (s *Scene) showRoster(f *ui.Frame) {
	cast := s.namedModels()
	r := s.panels.roster
	rowHeight := min(44, (r.H-s.rosterHeight(0, 0))/float64(max(len(cast), 1)))
	if rowHeight < 17 {
		cast = nil // too many to name
	}
	r.H = s.rosterHeight(len(cast), rowHeight)
	f.Panel(r)
	r = r.Inset(rosterPad, rosterPad)
	for i, side := range s.sides {
		up := s.modelsWhere(func(m *gamecore.Model) bool { return int(m.Side) == i && m.InPlay() })
		down := s.modelsWhere(func(m *gamecore.Model) bool { return int(m.Side) == i && m.Posture == gamecore.Body })
		count := fmt.Sprintf("%d up", len(up))
		if len(down) > 0 {
			count += fmt.Sprintf(", %d down", len(down))
		}
		head := r.CutTop(rosterHead).Inset(5, 0)
		f.Text(head.CutRight(f.Width(count, ui.Quiet(12))+1), count, ui.Quiet(12))
		f.Text(head, side.Name, ui.Strong(13).In(app.SideColour(side)))
		for _, id := range cast {
			if m := s.animator.Board.Model(id); int(m.Side) == i {
				s.showRosterRow(f, r.CutTop(rowHeight), m)
			}
		}
	}
}

func (s *Scene) showRosterRow(f *ui.Frame, r ui.Rect, m *gamecore.Model) {
	switch {
	case slices.Contains(s.selected, m.ID):
		f.Box(r, render.Mix(paint.Panel, paint.Amber, 0.2))
	case f.Over(r), s.mouse.over == m.ID:
		f.Box(r, paint.PanelLight)
	}
	if f.Hotspot(r, ui.Button{Label: m.Name}) {
		s.clickModel(f, m.ID)
		s.camera.Reveal(s.spotsOf([]gamecore.ModelID{m.ID})...)
	}
	r = r.Inset(5, max((r.H-30)/3, 1))
	brightness := 1.0
	name := ui.Strong(min(max(r.H*0.44, 12), 14))
	if !m.InPlay() {
		brightness = 0.45
		name.Colour = paint.Dim
	}
	size := r.H * 0.8
	gameui.Portrait(f, r.CutLeft(size).Centred(size, size), *m, false, brightness)
	r.CutLeft(size / 2)
	var state ui.Rect
	if r.H >= 26 {
		s.showEquipped(f, &r, m)
		state = r.CutBottom(r.H * 0.48)
	} else {
		state = r.CutRight(max(hitsWidth(m)+20, 42))
	}
	f.Text(r, m.Name, name)
	if !m.InPlay() {
		f.Text(state, gameui.PostureName(m.Posture), ui.Quiet(12))
		return
	}
	showHits(f, &state, m)
	tokens := m.Tokens
	if slices.Contains(s.stillActing(), m.ID) {
		tokens &^= gamecore.Spent
	}
	for token := gamecore.Tokens(1); token != 0 && token <= tokens; token <<= 1 {
		if tokens.Has(token) {
			cell := state.CutRight(17).Centred(16, 16)
			gameui.Token(f, cell, token)
			f.Tip(cell, tokenName(token))
		}
	}
	switch {
	case state.W <= 30:
	case m.Posture == gamecore.Prone:
		f.Text(state, gameui.PostureName(m.Posture), ui.Quiet(12))
	case m.Base.Level > 0:
		f.Text(state, "up high", ui.Quiet(12))
	}
}

// A model with more Hits than mostPips has them in figures.
const pipWidth, mostPips = 11, 4

func hitsWidth(m *gamecore.Model) float64 { return pipWidth * float64(min(m.MaxHits, mostPips)) }

// showHits draws a pip for each of a model's Hits, and cuts their width off r.
func showHits(f *ui.Frame, r *ui.Rect, m *gamecore.Model) {
	if m.MaxHits > mostPips {
		f.Text(r.CutLeft(hitsWidth(m)), fmt.Sprintf("%d/%d", m.Hits, m.MaxHits), ui.Strong(12).In(ui.ErrorColour()))
		return
	}
	for hit := range m.MaxHits {
		colour := ui.ErrorColour()
		if hit >= m.Hits {
			colour = ui.BorderColour()
		}
		f.Dot(r.CutLeft(pipWidth).Centre(), 4, colour)
	}
	r.CutLeft(4)
}

func tokenName(t gamecore.Tokens) string {
	return map[gamecore.Tokens]string{
		gamecore.Ready: "Holds an activation token", gamecore.Spent: "Has been activated this turn", gamecore.Stunned: "Stunned",
		gamecore.Jammed: "Weapon jammed", gamecore.Aimed: "Aiming", gamecore.Heroic: "Has a heroic bonus",
		gamecore.Confused: "Confused: it only wanders", gamecore.Uncontrolled: "Uncontrolled: the other side gives it orders",
		gamecore.Horrified: "Suffers from horror", gamecore.Fleeing: "Fleeing", gamecore.Feeding: "Feeding: it is as helpless as if knocked down",
	}[t]
}
