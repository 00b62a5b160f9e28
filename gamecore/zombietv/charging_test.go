package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

func chargeFrom(t *testing.T, gap float64) (s *story, ann, z figurine) {
	s = newStory(t)
	ann = s.add("survivor", xy(10, 10)).armed("hand-weapon")
	return s, ann, s.add("zombie", ann.East(gap))
}

// Covers: charging
func TestAChargeGivesAFreeAttackAtPlusOneToHit(t *testing.T) {
	s, ann, z := chargeFrom(t, 6)
	s.survivorsAct()
	ann.Does("Charge", z)
	ann.IsFrom(z, 0)
	s.Rolls(3, 2)
	s.Answers("Hand Weapon, +1 to hit", "Wound on 3+")
	z.Is(gamecore.Standing)
	ann.HasActions(1)
	s.Rolls(3)
	ann.Does("Hand Weapon", z) // the bonus was for the free attack alone
	s.AwaitsOrders(survivors)
}

// Covers: charging
func TestAChargeCanAddToStrengthInstead(t *testing.T) {
	s, ann, z := chargeFrom(t, 3)
	s.survivorsAct()
	ann.Does("Charge", z)
	miss := s.Game.Clone()
	s.Rolls(4, 2, 5)
	s.Answers("Hand Weapon, +1 Str", "Wound on 2+")
	z.Is(gamecore.Removed)
	s.Game = miss
	s.Rolls(3)
	s.Answers("Hand Weapon, +1 Str")
	s.AwaitsOrders(survivors)
}

// Covers: charging
func TestAChargeMustReach(t *testing.T) {
	s, ann, z := chargeFrom(t, 6.1)
	s.survivorsAct()
	ann.Cannot("Too far", "Charge", z)
}

// Covers: charging
func TestAnyMoveThatEndsInContactIsACharge(t *testing.T) {
	s, ann, z := chargeFrom(t, 3)
	s.survivorsAct()
	ann.Does("Move", z.West(0))
	s.Prompts(survivors, "charges")
	s.Answers("No attack")
	ann.HasActions(1)
}

// Covers: charging, rough-ground
func TestAChargeThatBogsDownMakesNoAttack(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rough, 0, 0, 48, 48))
	ann := s.add("survivor", xy(10, 10))
	z := s.add("zombie", ann.East(4))
	s.survivorsAct()
	s.Rolls(3)
	ann.Does("Charge", z)
	ann.IsFrom(z, 1)
	s.AwaitsOrders(survivors)
}

// Covers: charging, zombie-activations
func TestZombiesDoNotCharge(t *testing.T) {
	s, ann, z := chargeFrom(t, 4)
	s.zombiesAct()
	z.Does("Close in", ann)
	z.IsFrom(ann, 0)
	s.AwaitsOrders(zombies)
	s.Rolls(3)
	z.Does("Claws and Bite", ann)
	s.Logs("rolled 3, missed")
}

// Covers: charging
func TestAnUnwieldyWeaponGetsNoFreeAttack(t *testing.T) {
	s, ann, z := chargeFrom(t, 3)
	ann.recast(func(c *catalogue.Character) { c.Attacks[1].Traits = []catalogue.Trait{catalogue.Unwieldy} })
	s.survivorsAct()
	ann.Does("Charge", z)
	s.OffersInAnyOrder("Brawl, +1 to hit", "Brawl, +1 Str", "Brawl, +1 to hit, all or nothing", "Brawl, +1 Str, all or nothing", "No attack")
	s.Answers("No attack")
	s.Rolls(2)
	ann.Does("Hand Weapon", z)
}

// Covers: rage, zombie-activations
func TestARagerWithNoTokenOnlyMoves(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	rager := s.add("rager", ann.East(3)).idle()
	s.zombiesAct()
	rager.Does("Close in", ann)
	rager.IsFrom(ann, 0)
	s.AwaitsOrders(zombies)
	s.neverLogs("Opposed")
}
