package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: medic
func TestAMedicRestoresAHitInContactOnAnIntelligenceTest(t *testing.T) {
	s := newStory(t)
	brain := s.add("brain", xy(10, 10)).hitsLeft(1)
	hurt, far := s.add("natural-leader", brain.East(0)).hitsLeft(1), s.add("grunt", brain.South(0.5)).hitsLeft(1)
	s.survivorsAct()
	brain.LacksOrder("Treat", brain)
	brain.Cannot("base contact", "Treat", far)
	s.Rolls(2)
	brain.Does("Treat", hurt)
	hurt.HasHits(1)
	s.Rolls(3)
	brain.Does("Treat", hurt)
	hurt.HasHits(2)
	brain.HasActions(0)
}

// Covers: medic
func TestAMedicBringsBackOnlyThoseWhoFellThisTurnOrTheLast(t *testing.T) {
	s := newStory(t)
	s.set.Board.Turn = 3
	brain := s.add("brain", xy(10, 10))
	recent, cold := s.add("grunt", brain.East(0)).posed(gamecore.Body), s.add("grunt", brain.West(0)).posed(gamecore.Body)
	recent.unit().FellOn, cold.unit().FellOn = 2, 1
	s.survivorsAct()
	brain.Cannot("too late", "Treat", cold)
	s.Rolls(3)
	brain.Does("Treat", recent)
	recent.Is(gamecore.Prone)
	recent.HasHits(1)
}

// Covers: medic, blast
func TestAFriendFelledByABlastCanBeTreatedThisTurnAndTheNextAndNeverRises(t *testing.T) {
	felled := func() (s *story, brain, ann figurine) {
		s = newStory(t)
		s.lasts(3)
		cop := s.add("cop", xy(10, 10)).armed("shotgun")
		z := s.add("zombie", cop.East(6)).deaf()
		ann = s.add("survivor", z.East(0.5))
		brain = s.add("brain", ann.East(0))
		s.survivorsAct()
		s.Rolls(6, 1, 6)
		cop.Does("Fire Shotgun", z)
		ann.Is(gamecore.Body)
		s.Rolls(4, 3) // no die is rolled for her
		s.endsTurn()
		s.Picks(brain)
		return s, brain, ann
	}
	s, brain, ann := felled()
	s.Rolls(6)
	brain.Does("Treat", ann)
	ann.Is(gamecore.Prone)

	s, _, ann = felled()
	s.Rolls(4, 3)
	s.endsTurn()
	ann.Is(gamecore.Removed)
}
