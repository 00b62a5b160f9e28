package mordheim

import (
	"testing"

	"deadair/gamecore"
)

// Covers: turn, movement
func TestTheDownStandAndMoveAtHalfRateAndTheStunnedComeRoundToCrawl(t *testing.T) {
	s := newStory(t)
	ann, bob := s.add("champion", 10, 10).posed(gamecore.Prone, 0), s.add("champion", 10, 20).posed(gamecore.Prone, gamecore.Stunned)
	z := s.add("zombie", 5, 10)
	s.livingTurn()
	ann.cannot("on its feet", "Charge", z)
	ann.moves(30, 10)
	bob.moves(30, 20)
	ann.isAt(12, 10)
	bob.isAt(12, 20)
	bob.is(gamecore.Prone, 0)
}
