package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// withDeadPile has a survivor at (10, 10), and two Zombies and a Tank that have been removed.
func withDeadPile(t *testing.T, card gamecore.RuleID) (s *story, dead []figurine) {
	s = newStory(t)
	s.add("survivor", xy(10, 10))
	s.add("zombie", xy(40, 30))
	dead = append(s.file("zombie", 2, 30), s.add("tank", xy(30, 40)))
	for _, z := range dead {
		z.posed(gamecore.Removed).hitsLeft(0)
	}
	s.deals(zombies, card)
	return s, dead
}

// Covers: the-restless-dead
func TestTheRestlessDeadReturnsExtrasNearASpotTwelveInchesFromTheLiving(t *testing.T) {
	s, dead := withDeadPile(t, "the-restless-dead")
	s.zombiesAct()
	s.refusesSpot("12\"", "The Restless Dead", xy(22.4, 10))
	s.Rolls(3)
	s.Give(s.onSpot("The Restless Dead", xy(22.6, 10)))
	dead[0].Cannot("outside", "Place", xy(22.6, 12.6))
	dead[0].Does("Place", xy(22.6, 12.4))
	s.Answers("Ready")
	dead[0].HasHits(1)
	dead[1].Is(gamecore.Standing)
	dead[2].Is(gamecore.Removed)
}

// Covers: the-wandering-dead
func TestTheWanderingDeadReturnsExtrasAtAnyEdges(t *testing.T) {
	s, dead := withDeadPile(t, "the-wandering-dead")
	s.zombiesAct()
	s.Rolls(2)
	s.Answers("The Wandering Dead")
	dead[0].Cannot("outside", "Place", xy(24, 2.6))
	dead[0].Does("Place", xy(24, 2.4))
	dead[1].Does("Place", xy(47, 40))
	s.Answers("Ready")
	dead[0].IsAt(xy(24, 2.4))
	dead[1].IsAt(xy(47, 40))
}

// Covers: the-restless-dead, the-wandering-dead
func TestTheDeadPileHoldsNeitherBodiesNorCoStars(t *testing.T) {
	s, dead := withDeadPile(t, "the-wandering-dead")
	s.deals(zombies, "the-restless-dead")
	dead[0].posed(gamecore.Body)
	dead[1].posed(gamecore.Body)
	s.zombiesAct()
	s.refuses("dead pile is empty", "The Wandering Dead")
	s.refusesSpot("dead pile is empty", "The Restless Dead", xy(30, 30))
}

// Covers: the-wandering-dead
func TestOneOfASeasonsDeadWhoIsLaidToRestDoesNotComeBack(t *testing.T) {
	s, dead := withDeadPile(t, "the-wandering-dead")
	dead[0].unit().Actor = 1
	dead[1].unit().Actor = 2
	s.zombiesAct()
	s.refuses("dead pile is empty", "The Wandering Dead")
}

// Covers: the-wandering-dead
func TestAZombieDestroyedInItsOwnActivationComesBackWithAFreshOne(t *testing.T) {
	s, dead := withDeadPile(t, "the-wandering-dead")
	s.set.Stack = []activation{{Model: dead[0].ID}}
	s.zombiesAct()
	s.Rolls(1)
	s.Answers("The Wandering Dead", "Ready")
	dead[0].HasActions(1)
}
