// Package columns fills the sides of the battle screen: the roster and the plan, and the objectives, the sheet and the log.
package columns

import (
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/scenes/battle/internal/hand"
	"deadair/scenes/battle/internal/hint"
	"deadair/scenes/battle/internal/marks"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/player"
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/battle/internal/storypanel"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// Columns is the panels at the two sides of the table.
type Columns struct {
	Panels    *panels.Layout
	Shown     *shown.State
	Selection *selection.Selection
	Player    *player.Player
	Mouse     *pointer.Mouse
	Cursor    *pointer.Cursor
	Hint      *hint.Hint
	Marks     *marks.Marker
	Threat    *marks.Threat
	Hand      *hand.Hand

	log      hud.Log
	Reporter hud.Reporter
	roster   ui.ScrollState
	// pointed is the model whose row in the roster is under the pointer.
	pointed gamecore.ModelID
	pin     pin
	// SheetArea is where the model sheet was last drawn.
	SheetArea ui.Rect
	Briefing  gameui.Briefing
	// StoryPanel is nil outside a playtest.
	StoryPanel *storypanel.Panel
}

// Reset goes back to the latest news, once an answer has been given.
func (c *Columns) Reset() {
	c.log.ToEnd()
	c.Reporter.Dismiss()
}

// ShowLeft shows the roster, and the plan of the table below.
func (c *Columns) ShowLeft(f *ui.Frame) {
	c.showPacks(f)
	c.Marks.ShowGroundLabels(f)
	pointing := hud.Roster{
		Game: c.Shown.HUD, Viewer: c.Shown.Viewer, Selected: c.Selection.Models, Over: c.Mouse.Over,
		Actions: c.Shown.ActionsLeft, Tasks: c.Shown.Standing.TasksOf(c.Shown.Viewer), Gear: c.Hand.ShowEquipped, Packs: c.PackRows(),
	}.Show(f, c.Panels.Roster, &c.roster)
	c.pointed = pointing.Over
	c.clickRoster(f, pointing.Clicked)
	hud.Plan{
		Game: c.Shown.HUD, Layout: c.Shown.Game().Layout(), Ground: c.Shown.View.Thumbnail(), Camera: &c.Shown.Camera, Marks: c.Shown.Goal().Marks,
	}.Show(f, c.Panels.Minimap)
	c.Threat.Show(f)
}

// clickRoster looks at the models of a row, and selects those that can act.
func (c *Columns) clickRoster(f *ui.Frame, ids []gamecore.ModelID) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id gamecore.ModelID) bool { return len(ids) > 1 && !c.Shown.Board().Model(id).InPlay() })
	able := slices.DeleteFunc(slices.Clone(ids), func(id gamecore.ModelID) bool { return !c.Shown.Selectable(id) || c.Shown.ActionsLeft(id) == 0 })
	switch {
	case len(ids) == 1:
		c.Mouse.ClickModel(f, ids[0])
	case len(able) > 0 && f.Shift():
		c.Selection.Select(slices.Compact(slices.Sorted(slices.Values(slices.Concat(c.Selection.Models, able))))...)
	case len(able) > 0:
		c.Selection.Select(able...)
	}
	if len(ids) > 0 && !slices.Contains(c.Selection.Models, ids[0]) {
		c.pinSheet(ids[0])
	}
	c.Shown.Camera.Reveal(c.Shown.SpotsOf(ids)...)
}

// ShowRight shows the objectives, the model sheet or a playtest's story, and the report or the log.
func (c *Columns) ShowRight(f *ui.Frame) {
	c.Shown.HUD.Viewer = c.Shown.Viewer
	if c.Panels.Objectives.Show(f) {
		c.Briefing.Open = true
	}
	column := render.Span(c.Panels.Sheet.Min(), c.Panels.Log.Max())
	if c.StoryPanel != nil {
		c.StoryPanel.ShowTabs(f, c.Panels.StoryTabs)
	}
	last := c.SheetArea
	c.SheetArea = ui.Rect{}
	switch id := c.SheetSubject(); {
	case c.Hint.TakesSheet():
		column = c.Panels.Log
	case c.StoryPanel != nil && c.StoryPanel.Open:
		c.StoryPanel.Show(f, c.Panels.Sheet)
		column = c.Panels.Log
	case c.Shown.Board().Has(id) && c.Shown.Game().Board().Has(id):
		c.SheetArea = hud.Sheet{
			Game: c.Shown.HUD, Model: c.Shown.Board().Model(id), Facts: c.Shown.Sheet(id), Gear: c.Hand.ShowEquipped,
			Pointed: id == c.Mouse.Over || id == c.pointed,
		}.Show(f, c.Panels.Sheet, last)
		column.CutTop(c.SheetArea.H + hud.Gutter)
	}
	if len(c.Reporter.News()) == 0 || c.log.Open || f.Held(ui.LogBack) {
		c.log.Show(f, column, c.Shown.HUD)
		return
	}
	c.Shown.Camera.Reveal(c.Reporter.Show(f, column, c.Shown.HUD).Spots...)
}

// UpdateReport tells a person who is being asked what has happened since their last order.
func (c *Columns) UpdateReport() {
	if c.Shown.Session.HumanToPlay() {
		c.Reporter.Update(c.Shown.Game(), c.Shown.HUD.Glossary, c.Shown.Session.Seat().Side)
	}
}

// UpdateStoryPanel asks the guide again. It is called only when that will give away nothing that is yet to be shown.
func (c *Columns) UpdateStoryPanel() {
	if c.StoryPanel != nil {
		c.StoryPanel.Update(c.Shown.Game())
	}
}
