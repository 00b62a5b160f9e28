package zombietv

import (
	"strings"
	"testing"

	"deadair/gamecore"
)

// Covers: audience-appreciation
func TestTwoAppreciationBuyAnActivation(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	ann.idle()
	bob := s.add("survivor", xy(5, 9)).idle()
	s.applause(survivors, 3)
	s.survivorsAct()
	ann.Does("Buy a token")
	ann.HasActions(2)
	s.counts(survivors, appreciation, 1)
	bob.Cannot("costs 2", "Buy a token")
}

// Covers: audience-appreciation
func TestAppreciationIsNotLostWithoutAWord(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	ann.idle()
	s.applause(survivors, 2)
	s.survivorsAct()
	s.Prompts(survivors, "2 Audience Appreciation is lost when the phase ends. Select a model")
	s.Answers("End phase")
	if !strings.Contains(s.Log(), "2 Audience Appreciation goes unspent") {
		s.Fail("the log does not say so")
	}
}

// Covers: audience-appreciation
func TestEachAppreciationShiftsARollByOne(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	s.applause(survivors, 3)
	s.survivorsAct()
	s.Rolls(2, 2, 4)
	ann.Does("Fire Crossbow", z)
	s.Answers("Spend 2 Audience Appreciation: +2", "Spend 1 Audience Appreciation: +1")
	z.Is(gamecore.Removed)
	s.counts(survivors, appreciation, 0)
}

// Covers: audience-appreciation, shooting
func TestAppreciationCannotSaveAOneToHit(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	s.applause(survivors, 3)
	s.survivorsAct()
	s.Rolls(1)
	ann.Does("Fire Crossbow", z)
	s.AwaitsOrders(survivors)
	s.counts(survivors, appreciation, 3)
}

// Covers: audience-appreciation
func TestAppreciationCanLowerAWoundRollOnAFriend(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("shotgun")
	z := s.add("zombie", ann.East(3)).deaf()
	bob := s.add("survivor", z.East(0.5))
	s.applause(survivors, 1)
	s.survivorsAct()
	s.Rolls(6, 1, 4)
	ann.Does("Fire Shotgun", z)
	s.Answers("Spend 1 Audience Appreciation: -1")
	bob.HasHits(1)
}

// Covers: audience-appreciation
func TestAppreciationServesOnlyInItsSidesOwnPhase(t *testing.T) {
	s := newStory(t)
	cop := s.add("cop", xy(10, 10))
	z := s.add("zombie", cop.East(0))
	s.applause(survivors, 3)
	s.applause(zombies, 1)
	s.zombiesAct()
	s.Rolls(4, 4, 2) // a hit, Body Armour one short, and no wound
	z.Does("Claws and Bite", cop)
	s.Answers("Wound")
	s.AwaitsOrders(zombies)
	s.Answers("End phase")
	s.counts(zombies, appreciation, 0)
	s.counts(survivors, appreciation, 3)
}

// Covers: audience-appreciation, rerolls
func TestAppreciationComesAfterTheReroll(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	s.applause(survivors, 1)
	s.luckPool(1, 1)
	s.survivorsAct()
	s.Rolls(2, 3, 1)
	ann.Does("Fire Crossbow", z)
	s.Answers("Spend Luck", "Spend 1 Audience Appreciation: +1")
	s.Logs("rolled 2, missed", "rolled 3, missed", "rolled 3, hit")
}
