package zombietv

import (
	"testing"

	"deadair/gamecore"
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
func TestABurstJamsOnTwoOnes(t *testing.T) {
	s, ann, z := smgAt(t)
	bob := s.add("survivor", ann.south(1)).armed("smg")
	s.survivorsAct()
	s.rolls(1, 2, 3)
	ann.does("Fire SMG", z)
	ann.lacks(gamecore.Jammed)
	s.rolls(1, 6, 1, 3, 5)
	bob.does("Fire SMG", z)
	bob.holds(gamecore.Jammed)
	z.is(gamecore.Removed)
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
