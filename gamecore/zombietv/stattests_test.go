package zombietv

import (
	"fmt"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// Covers: stat-tests, alone
func TestEveryCellOfTheStatisticTestTable(t *testing.T) {
	table := [][]gamecore.Face{1: {6}, 2: {5}, 3: {4}, 4: {3}, 5: {2}, 6: {2, 6}, 7: {2, 5}, 8: {2, 4}, 9: {2, 3}, 10: {2, 2}, 11: {2, 2}}
	for value := 1; value < len(table); value++ {
		t.Run(fmt.Sprint("Morale ", value), func(t *testing.T) {
			test := func(passes bool, dice ...gamecore.Face) {
				s, ann := cutOff(t)
				ann.stat(catalogue.Morale, value)
				s.survivorsAct()
				s.Rolls(dice...)
				ann.Does("Turn", xy(0, 0))
				if stayed := ann.Spot() == xy(20, 20); stayed != passes {
					s.Fail("rolling %v: passed is %t", dice, stayed)
				}
			}
			needs := table[value]
			test(true, needs[0])
			if len(needs) == 1 {
				test(false, needs[0]-1)
				return
			}
			test(true, 1, needs[1])
			test(false, 1, needs[1]-1)
		})
	}
}

// Covers: stat-tests, rage
func TestAnOpposedTestAddsTheStatsAndTheDefenderWinsTies(t *testing.T) {
	// Morale 3 charges Morale 0, which rolls a 6.
	for roll, wins := range map[gamecore.Face]bool{3: false, 4: true} {
		s, ann, z := chargeFrom(t, 3)
		ann.with(rage, 0)
		s.survivorsAct()
		s.Rolls(6, roll)
		ann.Does("Charge", z)
		s.Answers("No attack")
		if won := !s.Question().TakesOrders; won != wins {
			s.Fail("with a %d, won is %t", roll, won)
		}
	}
}

// Covers: stat-tests, luck-pool
func TestLuckCanRerollTheDefendersDieInAnOpposedTest(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	rager := s.add("rager", ann.East(3))
	s.luckPool(1, 1)
	s.zombiesAct()
	s.Rolls(1, 5) // Morale 3 and a 1, against Morale 0 and a 5
	rager.Does("Close in", ann)
	s.Prompts(survivors, "goes badly")
	s.Answers("Keep it")
	s.Prompts(survivors, "Roll again for Survivor 1?")
	s.Rolls(2)
	s.Answers("Spend Luck")
	s.AwaitsOrders(zombies)
	s.neverLogs("flies into a rage")
}
