package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: dodge
func TestDodgeTurnsOneMeleeHitATurnIntoAMissOnAnAgilityTest(t *testing.T) {
	for roll, dodged := range map[gamecore.Face]bool{2: false, 3: true} { // Agi 4
		s, jock, z := bitten(t, "jock")
		s.zombiesAct()
		s.rolls(4, roll)
		z.does("Claws and Bite", jock)
		s.asks(survivors, "dodge")
		s.answers("Dodge")
		if !dodged {
			s.rolls(1)
			s.answers("Wound")
		}
		s.rolls(4)
		z.does("Claws and Bite", jock)
		s.asks(zombies, "What does the blow do")
	}
}

// Covers: dodge
func TestADodgeCanBeSavedAndServesInTheModelsOwnPhase(t *testing.T) {
	s, jock, z := bitten(t, "jock")
	jock.without(aGoodOffense)
	s.survivorsAct()
	s.rolls(2, 2, 4, 1)
	jock.does("Brawl, all or nothing", z)
	s.answers("Take the hit", "Wound")
	s.rolls(2, 2, 4, 3)
	jock.does("Brawl, all or nothing", z)
	s.answers("Dodge")
	s.awaitsOrders(survivors)
}

// Covers: dodge
func TestAStunnedModelCannotDodge(t *testing.T) {
	s, jock, z := bitten(t, "jock")
	jock.stunned()
	s.zombiesAct()
	s.rolls(2)
	z.does("Claws and Bite", jock)
	s.asks(zombies, "What does the blow do")
}

// Covers: great-strength
func TestGreatStrengthIsFiveForTheRestOfTheTurn(t *testing.T) {
	s, ann, z := bitten(t, "cavey")
	s.lasts(2)
	z.stat(defence, 4)
	s.survivorsAct()
	ann.does("Great Strength")
	s.rolls(4, 1)
	ann.does("Hand Weapon", z)
	s.answers("Wound on 3+")
	ann.hasActions(0)
	s.rolls(4, 3, 4, 1)
	s.endsTurn()
	ann.does("Hand Weapon", z)
	s.answers("Wound on 5+")
}

// Covers: fast, profile-zombie-dog, profile-rager
func TestAFastZombieMovesTwiceOnlyWithAToken(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(5, 20))
	dog, rager, stray := s.add("zombie-dog", xy(30, 20)), s.add("rager", ann.south(20)), s.add("zombie-dog", ann.north(15)).idle()
	s.zombiesAct()
	for _, z := range []figurine{dog, dog, rager, rager, stray} {
		z.does("Close in", ann)
	}
	dog.isAt(xy(22, 20))
	rager.isFrom(ann, 10)
	stray.cannot("no actions left", "Close in", ann)
}

// Covers: small
func TestAShotAtASmallTargetIsAtMinusOne(t *testing.T) {
	s := newStory(t)
	hick := s.add("hick", xy(10, 10))
	dog := s.add("zombie-dog", hick.east(5))
	s.survivorsAct()
	s.rolls(4)
	hick.does("Fire Crossbow", dog)
	s.logs("small target", "missed")
}
