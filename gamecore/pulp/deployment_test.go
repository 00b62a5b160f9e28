package pulp

import (
	"testing"

	"deadair/gamecore"
)

// The first half of worked example 1.
// Covers: set-up, new-zombies, fortune, turn
func TestALeagueStartsAtItsEdgeAndThenTheFirstZombiesArePlaced(t *testing.T) {
	s := newStory(t)
	s.set.Table.Turn = 0
	s.beginsAt(openingStage)
	place := gamecore.Answer{Verb: gamecore.Place, Model: 1, At: xy(24, 41)}
	if s.Game.Check(place) == "" {
		s.Fail(`a start 6.5" from the edge's middle is allowed`)
	}
	place.At = xy(24, 41.6)
	s.Give(place)
	s.Rolls(drawn(2, duck), drawn(3, duck), 24, 31) // that spot is too near
	for x := range gamecore.Face(6) {
		s.Rolls(3*x+1, 5, 12)
	}
	s.Rolls(1, 2, 3, 4)
	s.Answers("Ready")
	s.hasZombies(6)
	if len(s.game().Table.Hand(firstLeague)) != 3+1 {
		s.Fail("the hand is %v", s.game().Table.Hand(firstLeague))
	}
}
