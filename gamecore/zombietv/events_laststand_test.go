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
	z := s.add("zombie", ann.East(11.9))
	s.deals(survivors, "desperate-last-stand")
	s.survivorsAct()
	s.Answers("Desperate Last Stand")
	s.Picks(ann)
	s.Prompts(zombies, "up to 12\"")
	s.refusesSpot("toward a zombie", "Move", xy(8, 10))
	s.refusesSpot("twice its Move", "Move", xy(22, 13))
	s.Give(s.onSpot("Move", z.West(0)))
	s.OffersInAnyOrder("Hand Weapon at Zombie 1", "Brawl at Zombie 1", "No attack")
	s.Answers("Hand Weapon at")
	s.Rolls(3, 5)
	s.Answers("Wound on 3+")
	z.Is(gamecore.Removed)
}

// Covers: desperate-last-stand
func TestALastStandsShotIsNotTheTurnsShot(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("crossbow")
	z := s.add("zombie", ann.East(20))
	s.deals(survivors, "desperate-last-stand")
	s.survivorsAct()
	s.Answers("Desperate Last Stand", "Leave it there")
	s.Rolls(1)
	s.Answers("Crossbow at")
	s.Logs("cannot miss", "unharmed")
	s.Rolls(2)
	ann.Does("Fire Crossbow", z)
}

// Covers: desperate-last-stand, crossbow
func TestACrossbowCannotFireOnceALastStandHasMovedItsUser(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("crossbow")
	z := s.add("zombie", ann.East(20))
	s.deals(survivors, "desperate-last-stand")
	s.survivorsAct()
	s.Answers("Desperate Last Stand")
	s.Give(s.onSpot("Move", xy(14, 10)))
	s.AwaitsOrders(survivors) // it has no attack to make
	ann.Cannot("has moved", "Fire Crossbow", z)
}
