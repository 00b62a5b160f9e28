package mordheim

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
)

func TestTheReachSaysWhereARunBeginsAndTheRiskWhereAChargeEnds(t *testing.T) {
	s := newStory(t)
	ann := s.add("champion", 10, 10, "bow")
	z := s.add("zombie", 30, 10)
	s.livingTurn()
	ann.Pays("can shoot", ruletest.At(13.9, 10))
	ann.Pays("no shooting", ruletest.At(14.1, 10))
	ann.Risks(1.0/4, z.West(7.9)) // it hits on 4+, and wounds on 4+
	ann.Risks(0, z.West(8.1))
}

func TestThePartyMovesAsAGroup(t *testing.T) {
	s := newStory(t)
	ann, bob := s.add("champion", 10, 10), s.add("champion", 30, 40)
	s.add("zombie", 45, 45)
	s.livingTurn()
	s.MovesTogether(ruletest.At(30, 10), ann, bob)
	ann.IsAt(ruletest.At(18, 10))
	bob.IsAt(ruletest.At(30, 32))
}
