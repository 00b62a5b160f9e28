package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// dashboard is what the panels at the sides remember between frames.
type dashboard struct {
	hud.Game
	log      hud.Log
	reporter hud.Reporter
	roster   ui.ScrollState
	// pointed is the model whose row in the roster is under the pointer.
	pointed gamecore.ModelID
	pin     pin
	// sheet is where the model sheet was last drawn.
	sheet  ui.Rect
	packs  packState
	threat threatState
}

// showLeftColumn shows the roster, and the plan of the table below.
func (s *Scene) showLeftColumn(f *ui.Frame) {
	s.showPacks(f)
	s.showGroundLabels(f)
	pointing := hud.Roster{
		Game: s.dash.Game, Viewer: s.viewer, Selected: s.selected, Over: s.mouse.over,
		Actions: s.actionsLeft, Tasks: s.standing.TasksOf(s.viewer), Gear: s.showEquipped, Packs: s.packRows(),
	}.Show(f, s.panels.roster, &s.dash.roster)
	s.dash.pointed = pointing.Over
	s.clickRoster(f, pointing.Clicked)
	hud.Plan{Game: s.dash.Game, Layout: s.game().Layout(), Ground: s.view.Thumbnail(), Camera: &s.camera, Marks: s.goal().Marks}.Show(f, s.panels.minimap)
	s.showThreat(f)
}

// actionsLeft counts a model's actions, while its side is being asked for orders.
func (s *Scene) actionsLeft(id gamecore.ModelID) int {
	shown := session.PhaseOf(&s.animator.Board) == session.PhaseOf(s.game().Board())
	if shown && s.session.HumanToPlay() && s.game().Question().TakesOrders && s.animator.Board.Model(id).Side == s.viewer && s.game().Board().Has(id) {
		return s.sheet(id).Actions
	}
	return 0
}

// clickRoster looks at the models of a row, and selects those that can act.
func (s *Scene) clickRoster(f *ui.Frame, ids []gamecore.ModelID) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id gamecore.ModelID) bool { return len(ids) > 1 && !s.animator.Board.Model(id).InPlay() })
	able := slices.DeleteFunc(slices.Clone(ids), func(id gamecore.ModelID) bool { return !s.selectable(id) || s.actionsLeft(id) == 0 })
	switch {
	case len(ids) == 1:
		s.clickModel(f, ids[0])
	case len(able) > 0 && f.Shift():
		s.selectModels(slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.selected, able))))...)
	case len(able) > 0:
		s.selectModels(able...)
	}
	if len(ids) > 0 && !slices.Contains(s.selected, ids[0]) {
		s.pinSheet(ids[0])
	}
	s.camera.Reveal(s.spotsOf(ids)...)
}

// showRightColumn shows the objectives, the model sheet or a playtest's story, and the report or the log.
func (s *Scene) showRightColumn(f *ui.Frame) {
	s.dash.Viewer = s.viewer
	if s.panels.objectives.Show(f) {
		s.briefing.Open = true
	}
	column := render.Span(s.panels.sheet.Min(), s.panels.log.Max())
	if s.storyPanel != nil {
		s.storyPanel.ShowTabs(f, s.panels.storyTabs)
	}
	last := s.dash.sheet
	s.dash.sheet = ui.Rect{}
	switch id := s.sheetSubject(); {
	case s.hintTakesSheet():
		column = s.panels.log
	case s.storyPanel != nil && s.storyPanel.Open:
		s.storyPanel.Show(f, s.panels.sheet)
		column = s.panels.log
	case s.animator.Board.Has(id) && s.game().Board().Has(id):
		s.dash.sheet = hud.Sheet{
			Game: s.dash.Game, Model: s.animator.Board.Model(id), Facts: s.sheet(id), Gear: s.showEquipped,
			Pointed: id == s.mouse.over || id == s.dash.pointed,
		}.Show(f, s.panels.sheet, last)
		column.CutTop(s.dash.sheet.H + gutter)
	}
	if len(s.dash.reporter.News()) == 0 || s.dash.log.Open || f.Held(ui.LogBack) {
		s.dash.log.Show(f, column, s.dash.Game)
		return
	}
	s.camera.Reveal(s.dash.reporter.Show(f, column, s.dash.Game).Spots...)
}

// updateReport tells a person who is being asked what has happened since their last order.
func (s *Scene) updateReport() {
	if s.session.HumanToPlay() {
		s.dash.reporter.Update(s.game(), s.dash.Glossary, s.session.Seat().Side)
	}
}
