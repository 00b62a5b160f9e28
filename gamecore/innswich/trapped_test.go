package innswich

import (
	"testing"

	"deadair/gamecore"
)

// cornered is a soldier in the table's corner with three zombies within an inch.
func cornered(t *testing.T, until stage) (*story, figurine) {
	s := newStory(t)
	anders := s.soldier(0.5, 0.5)
	anders.beside(0, 0.4)
	anders.beside(45, 0.4)
	anders.beside(90, 0.4)
	s.plays(living, turnStage, until)
	anders.cannotGo(`more than 3"`, "Move", 5, 5)
	s.foretells(anders.order("Break free", nobody), "breaks free", 0.5)
	return s, anders
}

// Worked example 5.
// Covers: breaking-free
func TestFailingToBreakFreeLosesTheMoveAndEveryAttack(t *testing.T) {
	s, anders := cornered(t, turnStage)
	s.Rolls(3)
	anders.does("Break free", nobody)
	anders.isAt(0.5, 0.5)
	s.asks(firstZombies, askFighter)
}

// Covers: breaking-free
func TestBreakingFreePassesThroughOneZombie(t *testing.T) {
	s, anders := cornered(t, combatStage)
	s.Rolls(4)
	anders.does("Break free", nobody)
	anders.goes("Move", 2.6, 2.6)
	anders.isAt(2.6, 2.6)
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
	anders.does("Break free", nobody)
	s.Rolls(1, 3) // one more zombie, far to the south
	s.Answers("Fight", "Fight", "Ready")
	s.Rolls(1, 1, 1, 6, 1) // three more bites, and then the initiative
	s.Answers("Advance", "Fight", "Fight", "Go first")
	s.Rolls(4)
	anders.does("Break free", nobody)
}

// Covers: breaking-free
func TestNobodyBreaksFreeInTheZombiesTurn(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(0.5, 0.5)
	anders.beside(0, 0.4)
	anders.beside(90, 0.4)
	s.zombie(30, 30)
	s.only(dead, stumbleStage)
	s.Refuses(gamecore.Option{Refusal: s.Game.Check(gamecore.Answer{Verb: breakFree, Model: anders.id})}, "no such order")
}
