package battle

import (
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/render"
	"deadair/scenes/battle/internal/storypanel"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// updateStoryPanel asks the guide again. It is called only when that will give away nothing that is yet to be shown.
func (s *Scene) updateStoryPanel() {
	if s.storyPanel != nil {
		s.storyPanel.Update(s.game())
	}
}

// goal returns what the viewer should be doing, as far as it may be shown.
func (s *Scene) goal() gamecore.Goal {
	goal := s.standing.Goal(s.viewer)
	if s.screenShared() {
		goal = s.sharedGoal()
	}
	goal.Marks = slices.Concat(goal.Marks, s.dash.QuarryMarks(s.standing.TasksOf(s.viewer)))
	return goal
}

// scoreboard returns the objectives and the score, as far as the screen has got.
func (s *Scene) scoreboard() *gameui.Scoreboard {
	e := s.game().Setup().Episode
	events := s.game().Events()
	shown := events[:min(s.animator.Progress(), len(events))]
	return &gameui.Scoreboard{Episode: e, Sides: s.sides, Objectives: s.standing.Objectives(e, shown), Score: &s.standing.Score, Tasks: s.standing.Tasks}
}

// ownObjectives returns the viewer's, or in a game that is only watched every side's.
func (s *Scene) ownObjectives() []recap.Objective {
	all := s.scoreboard().Objectives
	if app.ModeOf(s.game().Setup().Seats) == app.Watch {
		return all
	}
	return gameui.ObjectivesOf(s.sides[s.viewer], all)
}

// opening returns how many of a game's events to skip as its screen opens: all of them, unless
// nobody has played yet and something has been announced this turn.
func opening(g *gamecore.Game) int {
	events := g.Events()
	turnBegan := slices.IndexFunc(events, func(e gamecore.Event) bool { return e.Kind == gamecore.PhaseBegan && e.Value == g.Board().Turn })
	if g.Touched() || turnBegan < 0 {
		return len(events)
	}
	return render.NextAnnouncement(events, turnBegan)
}

// skipAhead ends the animation, but stops at whatever is to be announced.
func (s *Scene) skipAhead() { s.animator.SkipToAnnouncement(s.game().Events()) }

// showAnnouncement draws any dialogue or news. A click that was meant for it, and comes just too late, gives no order.
func (s *Scene) showAnnouncement(f *ui.Frame) {
	if s.animator.Announcement != nil {
		s.acceptClicksAt = f.Now + 400*time.Millisecond
	}
	s.labels().ShowAnnouncement(f, s.announcementRoom(), s.sides)
}

// announcementRoom is the part of the table where no button can be.
func (s *Scene) announcementRoom() ui.Rect { return s.panels.viewport.Inset(0, 4) }

// storyPanelFor returns the panel that follows a playtest's story, or nil if there is none to follow.
func storyPanelFor(a *app.App, g *gamecore.Game) *storypanel.Panel {
	if e := g.Setup().Episode; !a.InPlaytest() || len(e.Triggers)+len(e.Objectives) == 0 {
		return nil
	}
	return storypanel.New(g.Rules(), g.Setup().Episode)
}
