package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// Covers: dodge
func TestDodgeTurnsOneMeleeHitATurnIntoAMissOnAnAgilityTest(t *testing.T) {
	for roll, dodged := range map[gamecore.Face]bool{2: false, 3: true} { // Agi 4
		s, jock, z := bitten(t, "jock")
		s.zombiesAct()
		s.Rolls(4, roll)
		z.Does("Claws and Bite", jock)
		s.Prompts(survivors, "dodge")
		s.Answers("Dodge")
		s.Logs("Dodge, Agi 4 test")
		if !dodged {
			s.Rolls(1)
			s.Answers("Wound")
		}
		s.Rolls(4)
		z.Does("Claws and Bite", jock)
		s.Prompts(zombies, "What does the blow do")
	}
}

// Covers: dodge
func TestADodgeCanBeSavedAndServesInTheModelsOwnPhase(t *testing.T) {
	s, jock, z := bitten(t, "jock")
	jock.without(aGoodOffense)
	s.survivorsAct()
	s.Rolls(2, 2, 4, 1)
	jock.Does("Brawl, all or nothing", z)
	s.Answers("Take the hit", "Wound")
	s.Rolls(2, 2, 4, 3)
	jock.Does("Brawl, all or nothing", z)
	s.Answers("Dodge")
	s.AwaitsOrders(survivors)
}

// Covers: dodge
func TestAStunnedModelCannotDodge(t *testing.T) {
	s, jock, z := bitten(t, "jock")
	jock.stunned()
	s.zombiesAct()
	s.Rolls(2)
	z.Does("Claws and Bite", jock)
	s.Prompts(zombies, "What does the blow do")
}

// Covers: great-strength
func TestGreatStrengthIsFiveForTheRestOfTheTurn(t *testing.T) {
	s, ann, z := bitten(t, "cavey")
	s.lasts(2)
	z.stat(catalogue.Defence, 4)
	s.survivorsAct()
	ann.Does("Great Strength")
	s.Rolls(4, 1)
	ann.Does("Hand Weapon", z)
	s.Answers("Wound on 3+")
	ann.HasActions(0)
	s.Rolls(4, 3, 4, 1)
	s.endsTurn()
	ann.Does("Hand Weapon", z)
	s.Answers("Wound on 5+")
}

// Covers: fast, profile-zombie-dog, profile-rager
func TestAFastZombieMovesTwiceOnlyWithAToken(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(5, 20))
	dog, rager, stray := s.add("zombie-dog", xy(30, 20)), s.add("rager", ann.South(20)), s.add("zombie-dog", ann.North(15)).idle()
	s.zombiesAct()
	for _, z := range []figurine{dog, dog, rager, rager, stray} {
		z.Does("Close in", ann)
	}
	dog.IsAt(xy(22, 20))
	rager.IsFrom(ann, 10)
	stray.Cannot("no actions left", "Close in", ann)
}

// Covers: small
func TestAShotAtASmallTargetIsAtMinusOne(t *testing.T) {
	s := newStory(t)
	hick := s.add("hick", xy(10, 10))
	dog := s.add("zombie-dog", hick.East(5))
	s.survivorsAct()
	s.Rolls(4)
	hick.Does("Fire Crossbow", dog)
	s.Logs("small target", "missed")
}
