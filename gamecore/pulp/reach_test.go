package pulp

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

func TestTheReachSaysWhereAnActionIsLostAndCountsFences(t *testing.T) {
	s := newStory(t, fence(12))
	ann := s.add("drifter", 10, 10)
	s.begins()
	ann.Pays("Can still", ruletest.At(10, 15.9))
	ann.Pays("No action", ruletest.At(10, 16.1))
	ann.Pays("Can still", ruletest.At(13.9, 10))
	ann.Pays("No action", ruletest.At(14.1, 10))
}

func TestALoneLeagueMovesAsAGroupAndActivatesEachInTurn(t *testing.T) {
	s := newStory(t)
	ann, bob := s.add("drifter", 10, 10), s.add("student", 30, 40)
	s.begins()
	s.MovesTogether(ruletest.At(30, 10), ann, bob)
	ann.IsAt(ruletest.At(22, 10))
	bob.IsAt(ruletest.At(30, 28))
	ann.Holds(gamecore.Spent)
}

func TestNoZombieRushesOverAFence(t *testing.T) {
	s := newStory(t, fence(12))
	ann := s.add("drifter", 10, 10)
	s.add("zombie", 16, 10)
	s.begins()
	ann.Risks(0, ann.Spot())
}
