package battle

import (
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// panels is where the parts of the screen lie.
type panels struct {
	top, bar, roster, minimap, sheet, log ui.Rect
	// cards is the strip above the bar where the hand stands.
	cards ui.Rect
	// cutIn is the place of the button that stops play out of turn. It lies over the table.
	cutIn ui.Rect
	// legend is the strip below the top bar that names the keys, while the keyboard cursor is active.
	legend ui.Rect
	// storyTabs is above the sheet, in a playtest of a story.
	storyTabs ui.Rect
	// objectives lie along the top of the table.
	objectives gameui.ObjectiveStrip
	// viewport is the part of the table that none of them covers.
	viewport ui.Rect
}

const gutter = 8

// fitWindow lays out the panels, and tells the camera what they leave clear.
func (s *Scene) fitWindow(f *ui.Frame) {
	s.panels = s.layOut(f.Window)
	s.panels.objectives = gameui.LayOutObjectives(f, &s.panels.viewport, s.ownObjectives())
	s.makeRoomForCoach()
	s.camera.Window = f.Window.Max()
	s.camera.Scale = f.Scale
	s.camera.Viewport = s.panels.viewport
}

func (s *Scene) layOut(window ui.Rect) (p panels) {
	r := window.Inset(gutter, gutter)
	p.top = r.CutTop(46)
	r.CutTop(gutter)
	p.bar = r.CutBottom(118)
	r.CutBottom(gutter)
	p.roster = r.CutLeft(184)
	// The minimap shrinks to make room for a large cast.
	p.minimap = p.roster.CutBottom(min(max(p.roster.H-s.rosterHeight(len(s.namedModels()), 33)-gutter, 110), p.roster.W))
	p.roster.CutBottom(gutter)
	p.sheet = r.CutRight(252)
	if s.storyPanel != nil {
		p.storyTabs = p.sheet.CutTop(26)
		p.sheet.CutTop(5)
	}
	p.log = p.sheet.CutBottom(max(p.sheet.H-340, 180))
	p.log.CutTop(max(p.log.H-280, 0))
	p.sheet.CutBottom(gutter)
	p.viewport = r.Inset(gutter, 0)
	if s.cursor.on {
		p.legend = p.viewport.CutTop(legendHeight)
		p.viewport.CutTop(gutter)
	}
	p.cards = ui.Rect{X: p.viewport.X, Y: p.bar.Y - cardTopHeight, W: p.viewport.W, H: cardTopHeight}
	p.cutIn = ui.Rect{X: p.log.X - mainWidth - gutter, Y: p.cards.Y - 40, W: mainWidth, H: 32}
	if len(s.hand()) > 0 {
		p.viewport.CutBottom(cardTopHeight)
	}
	return p
}
