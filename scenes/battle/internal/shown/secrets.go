package shown

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/internal/app"
)

// Handover keeps track of who has the mouse, when people share the screen.
type Handover struct {
	// Asked is the seat that answered last, and Owner the seat whose phase was last announced. Both count from 1.
	Asked, Owner gamecore.SeatID
	// Waiting is set while the screen is blank, for the others to look away.
	Waiting bool
	// Private is set once the screen has been blanked for the seat that was last asked.
	Private bool
}

// ScreenShared reports whether another player may be watching the screen. Hands then lie face down.
func (st *State) ScreenShared() bool {
	return app.ModeOf(st.Game().Setup().Seats) == app.Hotseat && (!st.Handover.Private || !st.Session.HumanToPlay() || st.Session.Seat().Side != st.Viewer)
}

// sharedGoal returns the viewer's goal without any mark that another side may not see.
func (st *State) sharedGoal() gamecore.Goal {
	goal := st.Standing.Goal(st.Viewer)
	for side := range gamecore.Side(len(st.Sides)) {
		if side != st.Viewer && st.Sides[st.Viewer].Secretive {
			known := st.Standing.Goal(side).Marks
			goal.Marks = slices.DeleteFunc(slices.Clone(goal.Marks), func(m gamecore.Mark) bool { return !slices.Contains(known, m) })
		}
	}
	return goal
}

// HasHiddenMarks reports whether the viewer has secrets on the table that are not being shown.
func (st *State) HasHiddenMarks() bool {
	return st.Sides[st.Viewer].Secretive && len(st.Standing.Goal(st.Viewer).Marks) > len(st.Goal().Marks)
}

// AtScreen reports whether the viewer is a person who still has a use for cards.
func (st *State) AtScreen() bool {
	seat := gamecore.Seat{Side: st.Viewer, Level: gamecore.Human}
	return slices.Contains(st.Game().Setup().Seats, seat) && !st.Board().Result.Over && !st.HandHidden
}

// Hand returns the cards of the person at the screen. While that is shared, only their backs may be shown.
func (st *State) Hand() []gamecore.Card {
	if !st.AtScreen() {
		return nil
	}
	return st.Board().Hand(st.Viewer)
}

// HidesCard reports whether an option plays a card that lies face down.
func (st *State) HidesCard(o *gamecore.Option) bool {
	return o.Card != 0 && st.ScreenShared() && !st.Question().Public
}
