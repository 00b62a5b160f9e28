package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// opening starts a game on bare crossroads, with two soldier players and two zombie players.
func opening(t *testing.T) *story {
	s := newStory(t, area(physics.Road, 0, 21.5, 48, 26.5), area(physics.Road, 21.5, 0, 26.5, 48)).joinedBy("runaways", "drowned")
	sides := s.set.episode.Sides
	sides[0].Models, sides[rivals].Models, s.set.Table.Turn = enlist(2, 0), enlist(2, 2), 0
	return s
}

// Covers: set-up
func TestTheSidesTakeTurnsToPlaceTwoTokensInEachQuarter(t *testing.T) {
	s := opening(t)
	s.plays(living, openingStage, placeStage)
	token := func(x, y float64) gamecore.Answer { return gamecore.Answer{Verb: hideToken, At: xy(x, y)} }
	s.Refuses(gamecore.Option{Refusal: s.Game.Check(token(4, 10))}, "edge")
	s.Refuses(gamecore.Option{Refusal: s.Game.Check(token(17.5, 10))}, "road")
	s.Give(token(5, 5))
	s.Give(token(17, 17))
	s.Refuses(gamecore.Option{Refusal: s.Game.Check(token(10, 10))}, "quarter")
	for _, side := range []gamecore.Side{2, 3, 0, 1, 2, 3} {
		s.asks(side, askToken)
		s.Answers("Place it for me")
	}
	if n := len(s.game().tokens()); n != 8 || s.game().Stage != placeStage {
		s.Fail("there are %d tokens", n)
	}
}
