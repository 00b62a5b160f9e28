package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: desperate-last-stand
func TestInALastStandTheZombiesMoveASurvivorWhoThenCannotMiss(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("hand-weapon").idle()
	s.add("survivor", xy(10, 30))
	z := s.add("zombie", ann.east(11.9))
	s.deals(survivors, "desperate-last-stand")
	s.survivorsAct()
	s.answers("Desperate Last Stand")
	s.picks(ann)
	s.asks(zombies, "up to 12\"")
	s.refusesSpot("toward a zombie", "Move", xy(8, 10))
	s.refusesSpot("twice its Move", "Move", xy(22, 13))
	s.give(s.onSpot("Move", z.west(0)))
	s.offers("Hand Weapon at Zombie 1", "Brawl at Zombie 1", "No attack")
	s.answers("Hand Weapon at")
	s.rolls(3, 5)
	s.answers("Wound on 3+")
	z.is(gamecore.Removed)
}

// Covers: desperate-last-stand
func TestALastStandsShotIsNotTheTurnsShot(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("crossbow")
	z := s.add("zombie", ann.east(20))
	s.deals(survivors, "desperate-last-stand")
	s.survivorsAct()
	s.answers("Desperate Last Stand", "Leave it there")
	s.rolls(1)
	s.answers("Crossbow at")
	s.logs("cannot miss", "unharmed")
	s.rolls(2)
	ann.does("Fire Crossbow", z)
}

// Covers: desperate-last-stand, crossbow
func TestACrossbowCannotFireOnceALastStandHasMovedItsUser(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("crossbow")
	z := s.add("zombie", ann.east(20))
	s.deals(survivors, "desperate-last-stand")
	s.survivorsAct()
	s.answers("Desperate Last Stand")
	s.give(s.onSpot("Move", xy(14, 10)))
	s.awaitsOrders(survivors) // it has no attack to make
	ann.cannot("has moved", "Fire Crossbow", z)
}
