package zombietv

import (
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Covers: rerolls
func TestADieIsRerolledAtMostOnceAndTheSecondFaceStands(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	ann.armed("rifle")
	z.deaf()
	s.add("survivor", ann.West(1))
	s.luckPool(5, 5)
	s.survivorsAct()
	s.Rolls(3, 1)
	ann.Does("Fire Rifle", z)
	s.Answers("Spend Luck")
	s.AwaitsOrders(survivors)
	ann.Holds(gamecore.Jammed)
}

// Covers: rerolls, jams
func TestARerolledOneDoesNotJam(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	ann.armed("rifle")
	z.deaf()
	s.luckPool(1, 1)
	s.survivorsAct()
	s.Rolls(1, 2)
	ann.Does("Fire Rifle", z)
	s.Answers("Spend Luck")
	ann.Lacks(gamecore.Jammed)
}

// Covers: rerolls, luck-pool
func TestLuckCanRerollAZombiesHitOrWound(t *testing.T) {
	s, ann, z := meleeWith(t, "brawl")
	s.add("survivor", ann.West(1))
	s.luckPool(2, 2)
	s.zombiesAct()
	s.Rolls(6, 3)
	z.Does("Claws and Bite", ann)
	s.Prompts(survivors, "is hit")
	s.Answers("Spend Luck")
	s.Rolls(6, 6, 4)
	z.Does("Claws and Bite", ann)
	s.Answers("Keep it", "Wound", "Spend Luck")
	ann.Is(gamecore.Standing)
	s.counts(survivors, luckPool, 0)
}

// Covers: rerolls, rough-ground
func TestLuckCanRerollAShortMove(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rough, 0, 0, 48, 48))
	ann := s.add("survivor", xy(10, 10))
	s.add("zombie", xy(40, 40))
	s.luckPool(1, 1)
	s.survivorsAct()
	s.Rolls(1, 5)
	ann.Does("Move", xy(16, 10))
	s.Answers("Spend Luck")
	ann.IsAt(xy(15, 10))
}

// Covers: rerolls
func TestAQuestionAboutSeveralDiceShowsThemAllAfterOneHasChanged(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	s.luckPool(3, 3)
	s.applause(survivors, 1)
	s.survivorsAct()
	s.Rolls(3, 1, 6)
	ann.Does("Hand Weapon, all or nothing", z)
	s.Answers("Spend Luck")
	s.showsDice("rolled 3 and 6, hit")
}

// Covers: rerolls, audience-appreciation
func TestAShiftedDieOfSeveralShowsWhatItAloneAdds(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	s.luckPool(3, 3)
	s.applause(survivors, 1)
	s.survivorsAct()
	s.Rolls(3, 1)
	ann.Does("Hand Weapon, all or nothing", z)
	s.Answers("Spend 1")
	s.showsDice("rolled 3+1 and 1, hit")
}

func (s *story) showsDice(want string) {
	s.T.Helper()
	if got := s.Question().Roll.Line().String(); !strings.HasSuffix(got, want) {
		s.Fail("the question shows %q, want %q", got, want)
	}
}
