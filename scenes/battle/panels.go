package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/internal/hud"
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
	// cutIn is the place of the button that stops play out of turn. It is at the end of that strip.
	cutIn ui.Rect
	// legend is the strip below the top bar that names the keys, while the keyboard cursor is active.
	legend ui.Rect
	// storyTabs is above the sheet, in a playtest of a story.
	storyTabs ui.Rect
	// objectives head the right column.
	objectives hud.Objectives
	// viewport is the part of the table that none of them covers.
	viewport ui.Rect
}

const (
	gutter              = hud.Gutter
	barWidth, barHeight = 784, 90
	// logHeight is kept for the report or the small log, however long the sheet.
	logHeight = 108
	// rosterShare and objectivesShare are the most of the window's height that those take.
	rosterShare, objectivesShare = 0.385, 0.18
	// roomOfCards is the height that the roster gains in a game with no hand to show.
	roomOfCards = 100
	cutInWidth  = 150
	// mostBesideCutIn is the largest hand that leaves room for that button in its strip.
	mostBesideCutIn = 12
)

// fitWindow lays out the panels, and tells the camera what they leave clear.
func (s *Scene) fitWindow(f *ui.Frame) {
	s.panels = s.layOut(f)
	s.makeRoomForCoach()
	s.camera.Window = f.Window.Max()
	s.camera.Scale = f.Scale
	if s.camera.Viewport != s.panels.viewport {
		s.moveViewport()
	}
}

// moveViewport keeps in view those of the player's models that a panel is about to cover.
func (s *Scene) moveViewport() {
	own := s.spotsOf(s.modelsWhere(func(m *gamecore.Model) bool { return m.Side == s.viewer && m.InPlay() && s.camera.InView(m.Base.At) }))
	s.camera.Viewport = s.panels.viewport
	if slices.ContainsFunc(own, func(at physics.Point) bool { return !s.camera.InView(at) }) {
		s.camera.Reveal(own...)
	}
}

func (s *Scene) layOut(f *ui.Frame) (p panels) {
	r := f.Window.Inset(gutter, gutter)
	p.top = r.CutTop(hud.TopHeight)
	r.CutTop(gutter)
	foot := r
	p.bar = foot.CutBottom(barHeight).Centred(barWidth, barHeight)

	p.roster = r.CutLeft(hud.RosterWidth)
	p.minimap = hud.PlanPlace(p.roster.CutBottom(hud.PlanSide), s.game().Layout().Table.Size())
	p.roster.H = rosterShare * f.Window.H
	if len(s.animator.Board.Cards) == 0 {
		p.roster.H += roomOfCards
	}

	p.sheet = r.CutRight(hud.SheetWidth)
	p.objectives = hud.NewObjectives(s.scoreboard(), s.viewer, s.goal().Text, s.ownObjectives())
	p.objectives.LayOut(f, &p.sheet, objectivesShare*f.Window.H-s.dash.reporter.Growth())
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
	p.cutIn = ui.Rect{X: p.bar.Max().X - cutInWidth, Y: p.bar.Y - 34, W: cutInWidth, H: 30}
	if len(s.hand()) > mostBesideCutIn {
		p.cutIn.Y -= cardTopHeight
	}
	if len(s.animator.Board.Cards) > 0 || len(s.game().Powers(s.viewer)) > 0 {
		p.viewport.CutBottom(cardTopHeight)
	}
	return p
}
