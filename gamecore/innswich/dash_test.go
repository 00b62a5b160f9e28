package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// lane is 2" wide, so that a zombie in it blocks the way.
func lane(t *testing.T) *story {
	return newStory(t, maps.NewTerrain(physics.Wall, "", ruletest.XY(0, 8), ruletest.XY(48, 8)), maps.NewTerrain(physics.Wall, "", ruletest.XY(0, 12), ruletest.XY(48, 12)))
}

// Worked example 3.
// Covers: dash
func TestAFailedDashStopsThreeInchesShortForTheRound(t *testing.T) {
	s := lane(t)
	anders, z := s.soldier(10.5, 8.7), s.zombie(14.2, 11.3)
	s.soldiersMove()
	s.Rolls(3, 4)
	anders.Does("Run")
	s.Foretells(anders.Order("Dash", ruletest.At(30, 8.7)).Answer, "slips past", 1.0/3)
	anders.Does("Dash", ruletest.At(30, 8.7))
	anders.IsFrom(z, 3)
	if !anders.unit().Balked || anders.unit().mayMove() == "" || chargeOrder.May(anders.unit()) == "" {
		s.Fail("he can still move")
	}
}

// Covers: dash
func TestADashOnFivePassesOneZombieOnceInAMove(t *testing.T) {
	s := lane(t)
	anders := s.soldier(10.5, 8.7)
	s.zombie(14.2, 11.3)
	s.soldiersMove()
	s.Rolls(3, 5)
	anders.Does("Run")
	anders.Cannot("must pass one zombie", "Dash", ruletest.At(14, 8.7))
	anders.Does("Dash", ruletest.At(17.5, 8.7))
	anders.IsAt(ruletest.At(17.5, 8.7))
	anders.Cannot("once in a move", "Dash")
}

// Covers: dash
func TestADashDoesNotPassTwoZombies(t *testing.T) {
	s := lane(t)
	anders := s.soldier(10.5, 8.7)
	s.zombie(14.2, 11.3)
	s.zombie(15.4, 11.3)
	s.soldiersMove()
	s.Rolls(6)
	anders.Does("Run")
	anders.Cannot("must pass one zombie", "Dash", ruletest.At(21, 8.7))
}

// Worked example 4.
// Covers: adrenaline-rush, combat
func TestSlayingTheOnlyZombieNearGivesARush(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(10, 10)
	z := anders.beside(0, 0)
	s.Rolls(4, 2, 5, 3)
	s.only(living, combatStage)
	z.Has(0, gamecore.Removed)
	anders.Does("Move", ruletest.At(10, 30))
	anders.IsAt(ruletest.At(10, 13))
	s.Asks(firstSoldiers, "paused")
}

// Covers: adrenaline-rush
func TestThereIsNoRushThatCannotEndClear(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(10, 10)
	anders.beside(0, 0)
	anders.beside(180, 0.1).unit().ThisTurn.Fought = true
	s.only(living, combatStage)
	s.Rolls(4, 2, 5, 1)
	s.Answers("Strike")
	s.Logs("nowhere to go")
}

// Covers: adrenaline-rush, dash
func TestARushCanDashEvenInTheZombiesTurn(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(10, 10)
	anders.beside(180, 0)
	s.zombie(12, 13.7)
	s.Rolls(1, 4, 4, 4, 4, 6, 5)
	s.only(dead, combatStage)
	anders.Does("Dash", ruletest.At(14, 10))
	anders.IsAt(ruletest.At(14, 10))
}

// Covers: dash, adrenaline-rush
func TestAfterAFailedDashHeStrikesButNeitherPilesInNorRushes(t *testing.T) {
	for gap, dice := range map[float64][]gamecore.Face{0: {4, 2, 5}, 2: nil} {
		s := newStory(t)
		anders := s.soldier(10, 10)
		anders.beside(0, gap).unit().ThisTurn.Fought = true
		anders.unit().Balked = true
		s.Rolls(dice...)
		s.only(living, combatStage)
		s.Asks(firstSoldiers, "paused")
	}
}
