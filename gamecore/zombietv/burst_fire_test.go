package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

func smgAt(t *testing.T) (s *story, ann, z figurine) {
	s = newStory(t)
	ann = s.add("suit", xy(10, 10)).armed("smg")
	return s, ann, s.add("zombie", ann.East(5)).deaf()
}

// Covers: smg
func TestABurstsExtraHitsCanGoToModelsWithinTwoInches(t *testing.T) {
	s, ann, z := smgAt(t)
	nearby := s.add("zombie", z.North(2)).deaf()
	s.add("zombie", z.South(2.1)).deaf()
	s.survivorsAct()
	s.Rolls(4, 5, 6, 2, 3, 5, 3, 4)
	ann.Does("Fire SMG", z)
	s.OffersInAnyOrder("Zombie 1", "Zombie 2")
	s.Answers("Zombie 2", "Zombie 1")
	nearby.Is(gamecore.Removed)
	z.Is(gamecore.Body)
}

// Covers: smg, jams
func TestABurstJamsOnAnyOneAndItsOtherDiceStillCount(t *testing.T) {
	s, ann, z := smgAt(t)
	bob := s.add("survivor", ann.South(1)).armed("smg")
	s.survivorsAct()
	s.Rolls(1, 2, 3)
	ann.Does("Fire SMG", z)
	ann.Holds(gamecore.Jammed)
	s.Rolls(1, 6, 2, 3, 5)
	bob.Does("Fire SMG", z)
	bob.Holds(gamecore.Jammed)
	z.Is(gamecore.Removed)
}

// Covers: smg
func TestAnExtraHitCanGoToAHiddenModel(t *testing.T) {
	s := newStory(t, ruletest.Outline(physics.Wall, 12, 10.8, 20, 10.8))
	ann := s.add("suit", xy(10, 10)).armed("smg")
	z, hidden := s.add("zombie", xy(16, 10)).deaf(), s.add("zombie", xy(17, 11.6)).deaf()
	s.survivorsAct()
	ann.Cannot("No line of sight", "Fire SMG", hidden)
	s.Rolls(6, 6, 2)
	ann.Does("Fire SMG", z)
	s.Rolls(1, 3, 5)
	s.Answers("Zombie 2")
	hidden.Is(gamecore.Removed)
}

// Covers: smg, aiming
func TestAnSMGCannotBeAimed(t *testing.T) {
	s, ann, z := smgAt(t)
	bob := s.add("survivor", ann.South(1)).armed("smg", "rifle")
	s.survivorsAct()
	ann.LacksOrder("Aim")
	bob.Does("Aim")
	s.Rolls(3, 3, 2)
	bob.Does("Fire SMG", z)
	s.Logs("missed")
}
