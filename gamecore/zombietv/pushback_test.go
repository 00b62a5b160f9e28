package zombietv

import (
	"fmt"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Covers: pushback
func TestAPushIsAnInchPlusTheLeadInStrength(t *testing.T) {
	for str, want := range map[int]float64{1: 1, 2: 1, 3: 2, 5: 4} { // against Str 2
		s, ann, z := meleeWith(t, "chainsaw")
		ann.stat(strength, str)
		s.survivorsAct()
		s.rolls(4)
		ann.does("Chainsaw", z)
		s.answers("Push back", "Stay")
		z.isAt(ann.east(want))
		z.hasHits(1)
	}
}

// Covers: pushback
func TestTheAttackerMayFollowAPushAndGetsNoCharge(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	s.survivorsAct()
	s.rolls(4)
	ann.does("Hand Weapon", z)
	s.answers("Push back", "Follow up")
	ann.isAt(xy(12, 10))
	ann.isFrom(z, 0)
	s.awaitsOrders(survivors)
	ann.hasActions(1)
}

// Covers: pushback
func TestAPushStopsAtWallsModelsAndTheTablesEdge(t *testing.T) {
	// Each leaves an inch of room for a push of two.
	for x, blocker := range map[float64]func(*story){
		10:     func(*story) {},
		20:     func(s *story) { s.add("zombie", xy(22.968, 10)) },
		45.524: func(*story) {},
	} {
		s := newStory(t, boxOf(physics.Rock, 12.476, 5, 14, 15))
		ann := s.add("survivor", xy(x, 10))
		z := s.add("zombie", ann.east(0))
		blocker(s)
		s.survivorsAct()
		s.rolls(4)
		ann.does("Brawl", z)
		s.answers("Push back", "Stay")
		z.isAt(ann.east(1))
	}
}

// Covers: pushback, prone
func TestAKnockdownReplacesTheDamageRoll(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	s.survivorsAct()
	s.rolls(4)
	ann.does("Hand Weapon", z)
	s.answers("Knock down")
	z.is(gamecore.Prone)
	z.lacks(gamecore.Stunned)
}

// Covers: brawl, stunned
func TestAWeaponThatStunsRollsOnTheDamageTable(t *testing.T) {
	s, ann, z := meleeWith(t, "brawl")
	z.marked(gamecore.Ready)
	s.survivorsAct()
	s.rolls(4, 2)
	ann.does("Brawl", z)
	s.answers("Stun on 3+")
	z.is(gamecore.Standing)
	s.rolls(4, 3)
	ann.does("Brawl", z)
	s.answers("Stun on 3+")
	z.is(gamecore.Prone)
	z.holds(gamecore.Stunned)
	z.hasHits(1)
}

// Covers: killing-blow, brawl, cosh
func TestAKillingBlowNeedsBareHandsAndMoreStrengthThanDefenceAndAStunNoMoreThanTwoLess(t *testing.T) {
	for _, c := range []struct {
		weapon maps.WeaponID
		def    int
		blows  []string
	}{
		{"brawl", 2, []string{"Killing blow on 3+", "Stun on 3+"}}, {"brawl", 3, []string{"Stun on 4+"}},
		{"brawl", 5, []string{"Stun on 6+"}}, {"brawl", 6, nil},
		{"cosh", 3, []string{"Stun on 3+"}}, {"cosh", 4, []string{"Stun on 4+"}}, {"cosh", 7, nil},
	} {
		s, ann, z := meleeWith(t, c.weapon)
		z.stat(defence, c.def)
		s.survivorsAct()
		s.rolls(4)
		ann.does(ann.unit().Attacks[1].Name, z)
		s.offers(append(c.blows, "Knock down", fmt.Sprint("Push back ", 2*physics.Inch))...)
	}
}

// Covers: killing-blow
func TestAKillingBlowTakesAHit(t *testing.T) {
	s, ann, z := meleeWith(t, "brawl")
	s.survivorsAct()
	s.rolls(4, 3, 5)
	ann.does("Brawl", z)
	s.answers("Killing blow")
	z.is(gamecore.Removed)
}
