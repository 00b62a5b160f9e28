package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// Covers: luck-pool, luck
func TestSixModelsAndTwoWithLuckTwoMakeAPoolOfTen(t *testing.T) {
	episode := ruletest.Builtin(t, "break-down")
	cast := episode.Side(sideIDs[survivors])
	cast.MaxModels, cast.Models = 6, []maps.Member{
		{Name: "Ted", Profile: "natural-leader", Count: 1}, {Name: "Deirdre", Profile: "looker", Count: 1}, {Profile: "survivor", Count: 4},
	}
	s := storyFromTheTop(t, episode)
	s.counts(survivors, luckPool, 10)
}

// Covers: luck-pool
func TestASpentPointReturnsOnFourOrMore(t *testing.T) {
	for roll, want := range map[gamecore.Face]int{3: 2, 4: 3, 6: 3} {
		s, _, _ := standOff(t, 1)
		s.luckPool(2, 5)
		s.Rolls(roll)
		s.endPhase()
		s.counts(survivors, luckPool, want)
	}
}

// Covers: luck-pool
func TestAFullPoolIsNotRolledFor(t *testing.T) {
	s, _, _ := standOff(t, 1)
	s.luckPool(5, 5)
	s.endPhase()
	s.counts(survivors, luckPool, 5)
}

// Covers: luck-pool, rerolls
func TestEachSurvivorSpendsOnePointATurnOnItselfOrAFriendWithinSixInches(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	s.add("survivor", ann.West(6))
	s.add("survivor", ann.South(6.1))
	s.luckPool(5, 5)
	s.survivorsAct()
	s.Rolls(2, 4, 1, 2, 4)
	ann.Does("Fire Crossbow", z)
	s.Answers("Spend Luck (5 left)", "Spend Luck (4 left)")
	s.AwaitsOrders(survivors) // nobody is left to re-roll the head shot
	z.Is(gamecore.Body)
	s.counts(survivors, luckPool, 3)
}

// Covers: luck-pool
func TestThePlayerChoosesWhoSpendsThePoint(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	first, second := s.add("survivor", ann.West(2)), s.add("survivor", ann.South(2))
	s.luckPool(5, 5)
	s.survivorsAct()
	s.Rolls(2, 4, 1)
	ann.Does("Fire Crossbow", z)
	by := func(a figurine) string { return ", by " + a.unit().Name }
	s.OffersInAnyOrder("Spend Luck (5 left)", "Spend Luck (5 left)"+by(first), "Spend Luck (5 left)"+by(second), "Keep it")
	s.Answers("Spend Luck (5 left)" + by(second))
	s.OffersInAnyOrder("Spend Luck (4 left)", "Spend Luck (4 left)"+by(first), "Keep it")
}

// Covers: luck-pool
func TestASurvivorCanSpendAgainNextTurn(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	s.lasts(2)
	s.luckPool(5, 5)
	s.survivorsAct()
	s.Rolls(2, 2, 1, 4, 3)
	ann.Does("Fire Crossbow", z)
	s.Answers("Spend Luck", "End phase", "End phase")
	s.Rolls(2)
	ann.Does("Fire Crossbow", z)
	s.OffersInAnyOrder("Spend Luck (4 left)", "Keep it")
}
