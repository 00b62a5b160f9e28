package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// opening starts a game on bare crossroads, with two soldier players and two zombie players.
func opening(t *testing.T) *story {
	s := newStory(t, ruletest.Area(physics.Road, 0, 21.5, 48, 26.5), ruletest.Area(physics.Road, 21.5, 0, 26.5, 48)).joinedBy("runaways", "drowned")
	sides := s.set.Episode.Sides
	sides[0].Models, sides[rivals].Models, s.set.Board.Turn = enlist(2, 0), enlist(2, 2), 0
	return s
}

// Covers: set-up
func TestTheSidesTakeTurnsToPlaceTwoTokensInEachQuarter(t *testing.T) {
	s := opening(t)
	s.plays(living, openingStage, hordeStage)
	token := func(x, y float64) gamecore.Answer { return gamecore.Answer{Verb: hideToken, At: ruletest.XY(x, y)} }
	s.Refuses(token(4, 10), "edge")
	s.Refuses(token(17.5, 10), "road")
	s.Give(token(5, 5))
	s.Give(token(17, 17))
	s.Refuses(token(10, 10), "quarter")
	for _, side := range []gamecore.Side{2, 3, 0, 1, 2, 3} {
		s.Asks(side, askToken)
		s.Answers("Place it for me")
	}
	if n := len(s.game().tokens()); n != 8 || s.Question().ID != scenario.AskPlacement {
		s.Fail("there are %d tokens", n)
	}
}
