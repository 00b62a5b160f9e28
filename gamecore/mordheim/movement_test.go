package mordheim

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Covers: movement
func TestARunIsTwiceAWalkUnlessAnEnemyIsNearAndWoodsHalveIt(t *testing.T) {
	for _, c := range []struct{ zombie, wood, want float64 }{{30, 40, 18}, {18.9, 40, 14}, {30, 14, 16}} {
		s := newStory(t, ruletest.Area(physics.Wood, c.wood, 0, 47, 48))
		ann := s.add("champion", 10, 10, "bow")
		s.add("zombie", 10, c.zombie)
		s.livingTurn()
		ann.Moves(30, 10)
		ann.IsAt(ruletest.At(c.want, 10))
		if ann.unit().ThisTurn.Winded != (c.zombie == 30) {
			s.Fail("%+v: it is winded: %v", c, ann.unit().ThisTurn.Winded)
		}
	}
}

// Covers: movement, victory
func TestNobodyLeavesAStandingOpponentAndTheNorthEdgeIsTheWayOut(t *testing.T) {
	s := newStory(t)
	ann, bob := s.add("captain", 10, 4), s.add("champion", 30, 30)
	s.add("zombie", 30.99, 30)
	s.livingTurn()
	bob.Cannot("cannot leave", "Move")
	s.Rolls(1, 1)
	ann.Moves(10, 0)
	ann.is(gamecore.Escaped, 0)
}
