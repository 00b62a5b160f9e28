package recap

import (
	"slices"

	"deadair/gamecore"
)

// ShownStanding is the standing for a screen that lags behind its game. A newer one is held back
// until the events that led to it have been shown, so no score or goal gives a roll away.
type ShownStanding struct {
	Standing
	pending []heldStanding
	// revision is one more than the last that was noted.
	revision int
}

type heldStanding struct {
	Standing
	at gamecore.Moment
}

// Follow brings the standing up to date for a screen that has shown so many events. The caller's
// revision must change whenever the game does.
func (s *ShownStanding) Follow(g *gamecore.Game, revision, shown int) {
	if s.revision != revision+1 {
		s.revision = revision + 1
		now := gamecore.Moment{Answered: g.Answered(), Events: len(g.Events())}
		// Any that are not from before now have been undone.
		s.pending = slices.DeleteFunc(s.pending, func(h heldStanding) bool { return h.at.Answered >= now.Answered })
		s.pending = append(s.pending, heldStanding{StandingOf(g), now})
	}
	for len(s.pending) > 0 && s.pending[0].at.Events <= shown {
		s.Standing = s.pending[0].Standing
		s.pending = s.pending[1:]
	}
}
