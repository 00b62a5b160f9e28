package battle

import (
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// panels is where the parts of the screen lie. They float on the table, which fills the window.
type panels struct {
	// These are the most room that each may take. They shrink to what they hold.
	top, roster, minimap, sheet, log ui.Rect
	// bar holds the actions. It may grow upward for a question or an open list.
	bar ui.Rect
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

const (
	gutter = 8
	// The columns at the left and the right are as wide as the roster and the sheet.
	rosterWidth, sheetWidth = 176, 232
	topHeight               = 42
	barWidth, barHeight     = 784, 90
	planSide, logHeight     = 124, 66
	cutInWidth              = 196
)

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
	p.top = r.CutTop(topHeight)
	r.CutTop(gutter)
	foot := r
	p.bar = foot.CutBottom(barHeight).Centred(barWidth, barHeight)

	p.roster = r.CutLeft(rosterWidth)
	p.minimap = p.roster.CutBottom(planSide)
	p.roster.CutBottom(gutter)

	p.sheet = r.CutRight(sheetWidth)
	if s.storyPanel != nil {
		p.storyTabs = p.sheet.CutTop(26)
		p.sheet.CutTop(5)
	}
	p.log = p.sheet.CutBottom(logHeight)
	p.sheet.CutBottom(gutter)

	p.viewport = r.Inset(gutter, 0)
	p.viewport.CutBottom(barHeight + gutter)
	if s.cursor.on {
		p.legend = p.viewport.CutTop(legendHeight)
		p.viewport.CutTop(gutter)
	}
	p.cards = ui.Rect{X: p.bar.X, Y: p.bar.Y - cardTopHeight, W: p.bar.W, H: cardTopHeight}
	p.cutIn = ui.Rect{X: p.bar.Max().X - cutInWidth, Y: p.cards.Y - 40, W: cutInWidth, H: 32}
	if len(s.hand()) > 0 {
		p.viewport.CutBottom(cardTopHeight)
	}
	return p
}
