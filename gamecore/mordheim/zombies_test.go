package mordheim

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Worked example 6.
// Covers: feeding, youngblood-profile
func TestAZombieThatKillsFeedsAndThoseWithinTwoInchesJoinIt(t *testing.T) {
	s := newStory(t)
	victim := s.add("youngblood", 10, 10).posed(gamecore.Prone, 0)
	s.add("captain", 10, 40)
	killer, near, distant := s.add("zombie", 10.99, 10), s.add("zombie", 10, 7.516), s.add("zombie", 10, 13.484)
	s.Rolls(4)
	s.plays(labourStage, duskStage)
	victim.is(gamecore.Removed, 0)
	killer.is(gamecore.Standing, gamecore.Feeding)
	killer.IsAt(ruletest.At(10.99, 10))
	near.is(gamecore.Standing, gamecore.Feeding)
	if near.unit().gapTo(killer.unit()) > physics.Contact {
		s.Fail("it has not joined the killer")
	}
	distant.IsAt(ruletest.At(10, 17.48))
}

// Worked example 7.
// Covers: feeding
func TestAFeedingZombieIsHitWithoutARollAndAWoundPutsItOut(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("champion", 10, 10, "halberd"), s.add("zombie", 14, 10).posed(gamecore.Standing, gamecore.Feeding)
	s.livingTurn()
	s.Rolls(3, 4, 3)
	ann.Does("Charge", z)
	z.is(gamecore.Removed, 0)
}

// Covers: zombies
func TestZombiesWalkRoundWhatIsInTheWayAndOneThatHasJustStoodDoesNotCharge(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rock, 19, 9, 21, 20))
	s.add("captain", 10, 10)
	round, risen := s.add("zombie", 22, 10), s.add("zombie", 10, 15).posed(gamecore.Prone, 0)
	s.undeadTurn()
	risen.IsAt(ruletest.At(10, 13))
	if round.unit().Base.At.X > move.Inches(19) || round.unit().Base.At.Y > move.Inches(9) {
		s.Fail("it is at %v", round.unit().Base.At)
	}
}
