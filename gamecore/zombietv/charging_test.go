package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

func chargeFrom(t *testing.T, gap float64) (s *story, ann, z figurine) {
	s = newStory(t)
	ann = s.add("survivor", xy(10, 10)).armed("hand-weapon")
	return s, ann, s.add("zombie", ann.east(gap))
}

// Covers: charging
func TestAChargeGivesAFreeAttackAtPlusOneToHit(t *testing.T) {
	s, ann, z := chargeFrom(t, 6)
	s.survivorsAct()
	ann.does("Charge", z)
	ann.isFrom(z, 0)
	s.rolls(3, 2)
	s.answers("Hand Weapon, +1 to hit", "Wound on 3+")
	z.is(gamecore.Standing)
	ann.hasActions(1)
	s.rolls(3)
	ann.does("Hand Weapon", z) // the bonus was for the free attack alone
	s.awaitsOrders(survivors)
}

// Covers: charging
func TestAChargeCanAddToStrengthInstead(t *testing.T) {
	s, ann, z := chargeFrom(t, 3)
	s.survivorsAct()
	ann.does("Charge", z)
	miss := s.game.Clone()
	s.rolls(4, 2, 5)
	s.answers("Hand Weapon, +1 Str", "Wound on 2+")
	z.is(gamecore.Removed)
	s.game = miss
	s.rolls(3)
	s.answers("Hand Weapon, +1 Str")
	s.awaitsOrders(survivors)
}

// Covers: charging
func TestAChargeMustReach(t *testing.T) {
	s, ann, z := chargeFrom(t, 6.1)
	s.survivorsAct()
	ann.cannot("Too far", "Charge", z)
}

// Covers: charging
func TestAnyMoveThatEndsInContactIsACharge(t *testing.T) {
	s, ann, z := chargeFrom(t, 3)
	s.survivorsAct()
	ann.does("Move", z.west(0))
	s.asks(survivors, "charges")
	s.answers("No attack")
	ann.hasActions(1)
}

// Covers: charging, rough-ground
func TestAChargeThatBogsDownMakesNoAttack(t *testing.T) {
	s := newStory(t, boxOf(physics.Rough, 0, 0, 48, 48))
	ann := s.add("survivor", xy(10, 10))
	z := s.add("zombie", ann.east(4))
	s.survivorsAct()
	s.rolls(3)
	ann.does("Charge", z)
	ann.isFrom(z, 1)
	s.awaitsOrders(survivors)
}

// Covers: charging, zombie-activations
func TestZombiesDoNotCharge(t *testing.T) {
	s, ann, z := chargeFrom(t, 4)
	s.zombiesAct()
	z.does("Close in", ann)
	z.isFrom(ann, 0)
	s.awaitsOrders(zombies)
	s.rolls(3)
	z.does("Claws and Bite", ann)
	s.logs("rolled 3, missed")
}

// Covers: charging
func TestAnUnwieldyWeaponGetsNoFreeAttack(t *testing.T) {
	s, ann, z := chargeFrom(t, 3)
	ann.recast(func(c *character) { c.Attacks[1].Traits = []trait{unwieldy} })
	s.survivorsAct()
	ann.does("Charge", z)
	s.offers("Brawl, +1 to hit", "Brawl, +1 Str", "Brawl, +1 to hit, all or nothing", "Brawl, +1 Str, all or nothing", "No attack")
	s.answers("No attack")
	s.rolls(2)
	ann.does("Hand Weapon", z)
}

// Covers: rage, zombie-activations
func TestARagerWithNoTokenOnlyMoves(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	rager := s.add("rager", ann.east(3)).idle()
	s.zombiesAct()
	rager.does("Close in", ann)
	rager.isFrom(ann, 0)
	s.awaitsOrders(zombies)
	s.neverLogs("Opposed")
}
