package mordheim

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Covers: charges, fear
func TestAChargeNeedsAFearTestAndMustBeAbleToArrive(t *testing.T) {
	for die, want := range map[gamecore.Face]float64{3: 17.5, 4: 10} {
		s := newStory(t, ruletest.Area(physics.Rough, 0, 12, 20, 16))
		ann, bob := s.add("champion", 10, 10, "bow"), s.add("champion", 10, 30)
		z, far, mired := s.add("zombie", 18.484, 10), s.add("zombie", 1, 10), s.add("zombie", 10, 17)
		s.add("zombie", 10, 36)
		s.livingTurn()
		ann.Cannot("Too far", "Charge", far)
		ann.Cannot("too long", "Charge", mired)
		s.Rolls(4, die)
		ann.Does("Charge", z)
		ann.IsAt(ruletest.At(want, 10))
		bob.Moves(11, 30)
		bob.Cannot("Charges come first", "Charge")
	}
}

// Covers: charges
func TestAnUnseenZombieWithinFourInchesIsFoundOnAnInitiativeTest(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Wood, 11, 0, 12, 20))
	ann, z := s.add("champion", 10, 10), s.add("zombie", 14, 10)
	s.plays(movementStage, shootingStage)
	s.Rolls(4)
	ann.Does("Charge", z)
	ann.IsAt(ruletest.At(10, 10))
}

// Covers: interception
func TestSomeoneNearAChargesPathMayTakeItInstead(t *testing.T) {
	s := newStory(t)
	ann, distant, near := s.add("captain", 10, 10), s.add("zombie", 17, 10), s.add("zombie", 13, 12.5)
	s.add("zombie", 13, 6)
	s.plays(movementStage, shootingStage)
	s.Rolls(1, 1)
	ann.Does("Charge", distant)
	s.Offers("Zombie intercepts", "Nobody")
	s.Answers("Zombie")
	if ann.unit().foes()[0].ID != near.ID {
		s.Fail("the wrong zombie is fought")
	}
}

// Covers: interception
func TestAFriendMayTakeAZombiesCharge(t *testing.T) {
	s := newStory(t)
	s.add("warlock", 10, 10)
	s.add("champion", 9.9, 11.5)
	s.add("zombie", 16, 10)
	s.undeadTurn()
	s.Offers("Champion intercepts", "Nobody")
}
