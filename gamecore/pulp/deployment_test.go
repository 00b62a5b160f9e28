package pulp

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// The first half of worked example 1.
// Covers: set-up, new-zombies, fortune, turn
func TestALeagueStartsAtItsEdgeAndThenTheFirstZombiesArePlaced(t *testing.T) {
	s := newStory(t)
	s.set.Board.Turn = 0
	s.beginsAt(openingStage)
	place := gamecore.Answer{Verb: gamecore.Place, Model: 1, At: ruletest.XY(24, 41)}
	if s.Game.Check(place) == "" {
		s.Fail(`a start 6.5" from the edge's middle is allowed`)
	}
	place.At = ruletest.XY(30.4, 47.4)
	s.Give(place)
	s.Rolls(drawn(2, duck), drawn(3, duck), 24, 31) // that spot is too near
	for x := range gamecore.Face(6) {
		s.ThenRolls(3*x+1, 5, 12)
	}
	s.ThenRolls(1, 2, 3, 4)
	s.Answers("Ready")
	s.hasZombies(6)
	if len(s.game().Board.Hand(firstLeague)) != 3+1 {
		s.Fail("the hand is %v", s.game().Board.Hand(firstLeague))
	}
}
