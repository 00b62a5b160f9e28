package recap

import (
	"slices"

	"deadair/gamecore"
)

// ShownStanding is the standing for a screen that lags behind its game. A newer one is held back
// until the events that led to it have been shown, so no score or goal gives a roll away.
type ShownStanding struct {
	Standing
	// events counts those that led to it.
	events  int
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
		s.events = s.pending[0].at.Events
		s.pending = s.pending[1:]
	}
	// One answer can settle many fights, and each counts as soon as it has been seen.
	if guide, events := g.GuideBetween(s.events, shown); guide != nil {
		s.Standing = standingBy(guide, g.Rules())
		s.events = events
	}
}
