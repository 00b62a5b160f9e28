package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

func smgAt(t *testing.T) (s *story, ann, z figurine) {
	s = newStory(t)
	ann = s.add("suit", xy(10, 10)).armed("smg")
	return s, ann, s.add("zombie", ann.east(5)).deaf()
}

// Covers: smg
func TestABurstsExtraHitsCanGoToModelsWithinTwoInches(t *testing.T) {
	s, ann, z := smgAt(t)
	nearby := s.add("zombie", z.north(2)).deaf()
	s.add("zombie", z.south(2.1)).deaf()
	s.survivorsAct()
	s.rolls(4, 5, 6, 2, 3, 5, 3, 4)
	ann.does("Fire SMG", z)
	s.offers("Zombie 1", "Zombie 2")
	s.answers("Zombie 2", "Zombie 1")
	nearby.is(gamecore.Removed)
	z.is(gamecore.Body)
}

// Covers: smg, jams
func TestABurstJamsOnAnyOneAndItsOtherDiceStillCount(t *testing.T) {
	s, ann, z := smgAt(t)
	bob := s.add("survivor", ann.south(1)).armed("smg")
	s.survivorsAct()
	s.rolls(1, 2, 3)
	ann.does("Fire SMG", z)
	ann.holds(gamecore.Jammed)
	s.rolls(1, 6, 2, 3, 5)
	bob.does("Fire SMG", z)
	bob.holds(gamecore.Jammed)
	z.is(gamecore.Removed)
}

// Covers: smg
func TestAnExtraHitCanGoToAHiddenModel(t *testing.T) {
	s := newStory(t, pieceOf(physics.Wall, 12, 10.8, 20, 10.8))
	ann := s.add("suit", xy(10, 10)).armed("smg")
	z, hidden := s.add("zombie", xy(16, 10)).deaf(), s.add("zombie", xy(17, 11.6)).deaf()
	s.survivorsAct()
	ann.cannot("No line of sight", "Fire SMG", hidden)
	s.rolls(6, 6, 2)
	ann.does("Fire SMG", z)
	s.rolls(1, 3, 5)
	s.answers("Zombie 2")
	hidden.is(gamecore.Removed)
}

// Covers: smg, aiming
func TestAnSMGCannotBeAimed(t *testing.T) {
	s, ann, z := smgAt(t)
	bob := s.add("survivor", ann.south(1)).armed("smg", "rifle")
	s.survivorsAct()
	ann.lacksOrder("Aim")
	bob.does("Aim")
	s.rolls(3, 3, 2)
	bob.does("Fire SMG", z)
	s.logs("missed")
}
