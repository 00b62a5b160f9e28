package panels

import (
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

const (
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

// Extras are what needs room only at times.
type Extras struct {
	Legend, StoryTabs bool
	// Report is the height that the report of the enemy's phase takes from the objectives.
	Report float64
}

// Arrange lays the panels out in a frame's window.
func Arrange(f *ui.Frame, st *shown.State, extras Extras) (p Layout) {
	r := f.Window.Inset(hud.Gutter, hud.Gutter)
	p.Top = r.CutTop(hud.TopHeight)
	r.CutTop(hud.Gutter)
	foot := r
	p.Bar = foot.CutBottom(barHeight).Centred(barWidth, barHeight)

	p.Roster = r.CutLeft(hud.RosterWidth)
	p.Minimap = hud.PlanPlace(p.Roster.CutBottom(hud.PlanSide), st.Game().Layout().Table.Size())
	p.Roster.H = rosterShare * f.Window.H
	if len(st.Board().Cards) == 0 {
		p.Roster.H += roomOfCards
	}

	p.Sheet = r.CutRight(hud.SheetWidth)
	p.Objectives = hud.NewObjectives(st.Scoreboard(), st.Viewer, st.Goal().Text, st.OwnObjectives())
	p.Objectives.LayOut(f, &p.Sheet, objectivesShare*f.Window.H-extras.Report)
	if extras.StoryTabs {
		p.StoryTabs = p.Sheet.CutTop(26)
		p.Sheet.CutTop(5)
	}
	p.Log = p.Sheet.CutBottom(logHeight)
	p.Sheet.CutBottom(hud.Gutter)

	p.Viewport = r.Inset(hud.Gutter, 0)
	p.Viewport.CutBottom(barHeight + hud.Gutter)
	if extras.Legend {
		p.Legend = p.Viewport.CutTop(LegendHeight)
		p.Viewport.CutTop(hud.Gutter)
	}
	p.Cards = ui.Rect{X: p.Bar.X, Y: p.Bar.Y - CardTopHeight, W: p.Bar.W, H: CardTopHeight}
	p.CutIn = ui.Rect{X: p.Bar.Max().X - cutInWidth, Y: p.Bar.Y - 34, W: cutInWidth, H: 30}
	if len(st.Hand()) > mostBesideCutIn {
		p.CutIn.Y -= CardTopHeight
	}
	if len(st.Board().Cards) > 0 || len(st.Game().Powers(st.Viewer)) > 0 {
		p.Viewport.CutBottom(CardTopHeight)
	}
	return p
}
