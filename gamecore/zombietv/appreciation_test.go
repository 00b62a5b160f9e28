package zombietv

import (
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
	ann.does("Buy a token")
	ann.hasActions(2)
	s.counts(survivors, appreciation, 1)
	bob.cannot("costs 2", "Buy a token")
}

// Covers: audience-appreciation
func TestEachAppreciationShiftsARollByOne(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	s.applause(survivors, 3)
	s.survivorsAct()
	s.rolls(2, 2, 4)
	ann.does("Fire Crossbow", z)
	s.answers("Spend 2 for +2", "Spend 1 for +1")
	z.is(gamecore.Removed)
	s.counts(survivors, appreciation, 0)
}

// Covers: audience-appreciation, shooting
func TestAppreciationCannotSaveAOneToHit(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	s.applause(survivors, 3)
	s.survivorsAct()
	s.rolls(1)
	ann.does("Fire Crossbow", z)
	s.awaitsOrders(survivors)
	s.counts(survivors, appreciation, 3)
}

// Covers: audience-appreciation
func TestAppreciationCanLowerAWoundRollOnAFriend(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("shotgun")
	z := s.add("zombie", ann.east(3)).deaf()
	bob := s.add("survivor", z.east(0.5))
	s.applause(survivors, 1)
	s.survivorsAct()
	s.rolls(6, 1, 4)
	ann.does("Fire Shotgun", z)
	s.answers("Spend 1 for -1")
	bob.hasHits(1)
}

// Covers: audience-appreciation
func TestAppreciationServesOnlyInItsSidesOwnPhase(t *testing.T) {
	s := newStory(t)
	cop := s.add("cop", xy(10, 10))
	z := s.add("zombie", cop.east(0))
	s.applause(survivors, 3)
	s.applause(zombies, 1)
	s.zombiesAct()
	s.rolls(4, 4, 2) // a hit, Body Armour one short, and no wound
	z.does("Claws and Bite", cop)
	s.answers("Wound")
	s.awaitsOrders(zombies)
	s.answers("End phase")
	s.counts(zombies, appreciation, 0)
	s.counts(survivors, appreciation, 3)
}

// Covers: audience-appreciation, rerolls
func TestAppreciationComesAfterTheReroll(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	s.applause(survivors, 1)
	s.luckPool(1, 1)
	s.survivorsAct()
	s.rolls(2, 3, 1)
	ann.does("Fire Crossbow", z)
	s.answers("Spend Luck", "Spend 1 for +1")
	s.logs("rolled 2, missed", "rolled 3, missed", "rolled 3, hit")
}
