package shown

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
)

// Goal returns what the viewer should be doing, as far as it may be shown.
func (st *State) Goal() gamecore.Goal {
	goal := st.Standing.Goal(st.Viewer)
	if st.ScreenShared() {
		goal = st.sharedGoal()
	}
	goal.Marks = slices.Concat(goal.Marks, st.HUD.QuarryMarks(st.Standing.TasksOf(st.Viewer)))
	return goal
}

// Scoreboard returns the objectives and the score, as far as the screen has got.
func (st *State) Scoreboard() *gameui.Scoreboard {
	e := st.Game().Setup().Episode
	events := st.Game().Events()
	shown := events[:min(st.Animator.Progress(), len(events))]
	return &gameui.Scoreboard{Episode: e, Sides: st.Sides, Objectives: st.Standing.Objectives(e, shown), Score: &st.Standing.Score, Tasks: st.Standing.Tasks}
}

// OwnObjectives returns the viewer's, or in a game that is only watched every side's.
func (st *State) OwnObjectives() []recap.Objective {
	all := st.Scoreboard().Objectives
	if app.ModeOf(st.Game().Setup().Seats) == app.Watch {
		return all
	}
	return gameui.ObjectivesOf(st.Sides[st.Viewer], all)
}

// TurnLabel is the two lines that say whose turn it is, and the side whose colour they take.
type TurnLabel struct {
	Side       gamecore.SideInfo
	Head, rest string
}

// String joins the two lines.
func (b TurnLabel) String() string { return b.Head + " · " + b.rest }

// WhoseTurn names the side whose phase it is, unless the game is waiting for another.
func (st *State) WhoseTurn() TurnLabel {
	b := st.Board()
	if st.CaughtUp() && st.Game().Question() != nil && st.Session.Seat().Side != b.Acting {
		asked := st.Sides[st.Session.Seat().Side]
		return TurnLabel{asked, asked.Name + " to decide", b.Phase}
	}
	return TurnLabel{st.Sides[b.Acting], st.Sides[b.Acting].Name, b.Phase}
}
