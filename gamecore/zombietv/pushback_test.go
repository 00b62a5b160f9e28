package zombietv

import (
	"fmt"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// Covers: pushback
func TestAPushIsAnInchPlusTheLeadInStrength(t *testing.T) {
	for str, want := range map[int]float64{1: 1, 2: 1, 3: 2, 5: 4} { // against Str 2
		s, ann, z := meleeWith(t, "chainsaw")
		ann.stat(catalogue.Strength, str)
		s.survivorsAct()
		s.Rolls(4)
		ann.Does("Chainsaw", z)
		s.Answers("Push back", "Stay")
		z.IsAt(ann.East(want))
		z.HasHits(1)
	}
}

// Covers: pushback
func TestTheAttackerMayFollowAPushAndGetsNoCharge(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	s.survivorsAct()
	s.Rolls(4)
	ann.Does("Hand Weapon", z)
	s.Answers("Push back", "Follow up")
	ann.IsAt(xy(12, 10))
	ann.IsFrom(z, 0)
	s.AwaitsOrders(survivors)
	ann.HasActions(1)
}

// Covers: pushback
func TestAPushStopsAtWallsModelsAndTheTablesEdge(t *testing.T) {
	// Each leaves an inch of room for a push of two.
	for x, blocker := range map[float64]func(*story){
		10:     func(*story) {},
		20:     func(s *story) { s.add("zombie", xy(22.968, 10)) },
		45.524: func(*story) {},
	} {
		s := newStory(t, ruletest.Area(physics.Rock, 12.476, 5, 14, 15))
		ann := s.add("survivor", xy(x, 10))
		z := s.add("zombie", ann.East(0))
		blocker(s)
		s.survivorsAct()
		s.Rolls(4)
		ann.Does("Brawl", z)
		s.Answers("Push back", "Stay")
		z.IsAt(ann.East(1))
	}
}

// Covers: pushback, prone
func TestAKnockdownReplacesTheDamageRoll(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	s.survivorsAct()
	s.Rolls(4)
	ann.Does("Hand Weapon", z)
	s.Answers("Knock down")
	z.Is(gamecore.Prone)
	z.Lacks(gamecore.Stunned)
}

// Covers: brawl, stunned
func TestAWeaponThatStunsRollsOnTheDamageTable(t *testing.T) {
	s, ann, z := meleeWith(t, "brawl")
	z.marked(gamecore.Ready)
	s.survivorsAct()
	s.Rolls(4, 2)
	ann.Does("Brawl", z)
	s.Answers("Stun on 3+")
	z.Is(gamecore.Standing)
	s.Rolls(4, 3)
	ann.Does("Brawl", z)
	s.Answers("Stun on 3+")
	z.Is(gamecore.Prone)
	z.Holds(gamecore.Stunned)
	z.HasHits(1)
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
		z.stat(catalogue.Defence, c.def)
		s.survivorsAct()
		s.Rolls(4)
		ann.Does(ann.unit().Attacks[1].Name, z)
		s.OffersInAnyOrder(append(c.blows, "Knock down", fmt.Sprint("Push back ", 2*physics.Inch))...)
	}
}

// Covers: killing-blow
func TestAKillingBlowTakesAHit(t *testing.T) {
	s, ann, z := meleeWith(t, "brawl")
	s.survivorsAct()
	s.Rolls(4, 3, 5)
	ann.Does("Brawl", z)
	s.Answers("Killing blow")
	z.Is(gamecore.Removed)
}
