package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// Covers: rerolls
func TestADieIsRerolledAtMostOnceAndTheSecondFaceStands(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	ann.armed("rifle")
	z.deaf()
	s.add("survivor", ann.west(1))
	s.luckPool(5, 5)
	s.survivorsAct()
	s.rolls(3, 1)
	ann.does("Fire Rifle", z)
	s.answers("Spend Luck")
	s.awaitsOrders(survivors)
	ann.holds(gamecore.Jammed)
}

// Covers: rerolls, jams
func TestARerolledOneDoesNotJam(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	ann.armed("rifle")
	z.deaf()
	s.luckPool(1, 1)
	s.survivorsAct()
	s.rolls(1, 2)
	ann.does("Fire Rifle", z)
	s.answers("Spend Luck")
	ann.lacks(gamecore.Jammed)
}

// Covers: rerolls, luck-pool
func TestLuckCanRerollAZombiesHitOrWound(t *testing.T) {
	s, ann, z := meleeWith(t, "brawl")
	s.add("survivor", ann.west(1))
	s.luckPool(2, 2)
	s.zombiesAct()
	s.rolls(6, 3)
	z.does("Claws and Bite", ann)
	s.asks(survivors, "is hit")
	s.answers("Spend Luck")
	s.rolls(6, 6, 4)
	z.does("Claws and Bite", ann)
	s.answers("Keep it", "Wound", "Spend Luck")
	ann.is(gamecore.Standing)
	s.counts(survivors, luckPool, 0)
}

// Covers: rerolls, rough-ground
func TestLuckCanRerollAShortMove(t *testing.T) {
	s := newStory(t, boxOf(physics.Rough, 0, 0, 48, 48))
	ann := s.add("survivor", xy(10, 10))
	s.add("zombie", xy(40, 40))
	s.luckPool(1, 1)
	s.survivorsAct()
	s.rolls(1, 5)
	ann.does("Move", xy(16, 10))
	s.answers("Spend Luck")
	ann.isAt(xy(15, 10))
}
