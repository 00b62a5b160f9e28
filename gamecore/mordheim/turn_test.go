package mordheim

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// Covers: turn, movement
func TestTheDownStandAndMoveAtHalfRateAndTheStunnedComeRoundToCrawl(t *testing.T) {
	s := newStory(t)
	ann, bob := s.add("champion", 10, 10).posed(gamecore.Prone, 0), s.add("champion", 10, 20).posed(gamecore.Prone, gamecore.Stunned)
	z := s.add("zombie", 5, 10)
	s.livingTurn()
	ann.Cannot("on its feet", "Charge", z)
	ann.Moves(30, 10)
	bob.Moves(30, 20)
	ann.IsAt(ruletest.At(12, 10))
	bob.IsAt(ruletest.At(12, 20))
	bob.is(gamecore.Prone, 0)
}
