package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: medic
func TestAMedicRestoresAHitInContactOnAnIntelligenceTest(t *testing.T) {
	s := newStory(t)
	brain := s.add("brain", xy(10, 10)).hitsLeft(1)
	hurt, far := s.add("natural-leader", brain.east(0)).hitsLeft(1), s.add("grunt", brain.south(0.5)).hitsLeft(1)
	s.survivorsAct()
	brain.lacksOrder("Treat", brain)
	brain.cannot("base contact", "Treat", far)
	s.rolls(2)
	brain.does("Treat", hurt)
	hurt.hasHits(1)
	s.rolls(3)
	brain.does("Treat", hurt)
	hurt.hasHits(2)
	brain.hasActions(0)
}

// Covers: medic
func TestAMedicBringsBackOnlyThoseWhoFellThisTurnOrTheLast(t *testing.T) {
	s := newStory(t)
	s.set.Table.Turn = 3
	brain := s.add("brain", xy(10, 10))
	recent, cold := s.add("grunt", brain.east(0)).posed(gamecore.Body), s.add("grunt", brain.west(0)).posed(gamecore.Body)
	recent.unit().FellOn, cold.unit().FellOn = 2, 1
	s.survivorsAct()
	brain.cannot("too late", "Treat", cold)
	s.rolls(3)
	brain.does("Treat", recent)
	recent.is(gamecore.Prone)
	recent.hasHits(1)
}

// Covers: medic, blast
func TestAFriendFelledByABlastCanBeTreatedThisTurnAndTheNextAndNeverRises(t *testing.T) {
	felled := func() (s *story, brain, ann figurine) {
		s = newStory(t)
		s.lasts(3)
		cop := s.add("cop", xy(10, 10)).armed("shotgun")
		z := s.add("zombie", cop.east(6)).deaf()
		ann = s.add("survivor", z.east(0.5))
		brain = s.add("brain", ann.east(0))
		s.survivorsAct()
		s.rolls(6, 1, 6)
		cop.does("Fire Shotgun", z)
		ann.is(gamecore.Body)
		s.rolls(4, 3) // no die is rolled for her
		s.endsTurn()
		s.picks(brain)
		return s, brain, ann
	}
	s, brain, ann := felled()
	s.rolls(6)
	brain.does("Treat", ann)
	ann.is(gamecore.Prone)

	s, _, ann = felled()
	s.rolls(4, 3)
	s.endsTurn()
	ann.is(gamecore.Removed)
}
