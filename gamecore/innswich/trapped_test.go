package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// cornered is a soldier in the table's corner with three zombies within an inch.
func cornered(t *testing.T, until stage) (*story, figurine) {
	s := newStory(t)
	anders := s.soldier(0.5, 0.5)
	anders.beside(0, 0.4)
	anders.beside(45, 0.4)
	anders.beside(90, 0.4)
	s.plays(living, turnStage, until)
	anders.Cannot(`more than 3"`, "Move", ruletest.At(5, 5))
	s.Foretells(anders.Order("Break free").Answer, "breaks free", 0.5)
	return s, anders
}

// Worked example 5.
// Covers: breaking-free
func TestFailingToBreakFreeLosesTheMoveAndEveryAttack(t *testing.T) {
	s, anders := cornered(t, turnStage)
	s.Rolls(3)
	anders.Does("Break free")
	anders.IsAt(ruletest.At(0.5, 0.5))
	s.Asks(firstZombies, askFighter)
}

// Covers: breaking-free
func TestBreakingFreePassesThroughOneZombie(t *testing.T) {
	s, anders := cornered(t, combatStage)
	s.Rolls(4)
	anders.Does("Break free")
	anders.Does("Move", ruletest.At(2.6, 2.6))
	anders.IsAt(ruletest.At(2.6, 2.6))
	if anders.unit().mayAttack() == "" {
		s.Fail("it did not count as a retreat")
	}
}

// Covers: breaking-free
func TestEachZombieAfterTheFirstMakesBreakingFreeHarder(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(10, 10)
	for i, want := range []gamecore.Face{2, 2, 3, 4, 5, 6, 6} {
		if got := anders.unit().breakRoll().Need; got != want {
			t.Errorf("with %d zombies he needs %d, want %d", i, got, want)
		}
		anders.beside(50*i, 0.9)
	}
}

// Covers: breaking-free
func TestASoldierWhoIsHeldDoesNotStrikeBackUntilTheNextRound(t *testing.T) {
	s, anders := cornered(t, rushStage)
	s.Rolls(3, 1, 1, 1) // he is held, and three bites miss
	anders.Does("Break free")
	s.ThenRolls(1, 3) // one more zombie, far to the south
	s.Answers("Fight", "Fight", "Ready")
	s.Rolls(1, 1, 1, 6, 1) // three more bites, and then the initiative
	s.Answers("Advance", "Fight", "Fight", "Go first")
	s.Rolls(4)
	anders.Does("Break free")
}

// Covers: breaking-free
func TestNobodyBreaksFreeInTheZombiesTurn(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(0.5, 0.5)
	anders.beside(0, 0.4)
	anders.beside(90, 0.4)
	s.zombie(30, 30)
	s.only(dead, stumbleStage)
	s.Refuses(gamecore.Answer{Verb: breakFree, Model: anders.ID}, "no orders")
}
