package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// lane is 2" wide, so that a zombie in it blocks the way.
func lane(t *testing.T) *story {
	return newStory(t, maps.NewTerrain(physics.Wall, "", xy(0, 8), xy(48, 8)), maps.NewTerrain(physics.Wall, "", xy(0, 12), xy(48, 12)))
}

// Worked example 3.
// Covers: dash
func TestAFailedDashStopsThreeInchesShortForTheRound(t *testing.T) {
	s := lane(t)
	anders, z := s.soldier(10.5, 8.7), s.zombie(14.2, 11.3)
	s.soldiersMove()
	s.Rolls(3, 4)
	anders.does("Run", nobody)
	s.foretells(anders.orderTo("Dash", 30, 8.7), "slips past", 1.0/3)
	anders.goes("Dash", 30, 8.7)
	anders.isFrom(z, 3)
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
	anders.does("Run", nobody)
	anders.cannotGo("must pass one zombie", "Dash", 14, 8.7)
	anders.goes("Dash", 17.5, 8.7)
	anders.isAt(17.5, 8.7)
	anders.cannot("once in a move", "Dash", nobody)
}

// Covers: dash
func TestADashDoesNotPassTwoZombies(t *testing.T) {
	s := lane(t)
	anders := s.soldier(10.5, 8.7)
	s.zombie(14.2, 11.3)
	s.zombie(15.4, 11.3)
	s.soldiersMove()
	s.Rolls(6)
	anders.does("Run", nobody)
	anders.cannotGo("must pass one zombie", "Dash", 21, 8.7)
}

// Worked example 4.
// Covers: adrenaline-rush, combat
func TestSlayingTheOnlyZombieNearGivesARush(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(10, 10)
	z := anders.beside(0, 0)
	s.Rolls(4, 2, 5, 3)
	s.only(living, combatStage)
	z.has(0, gamecore.Removed)
	anders.goes("Move", 10, 30)
	anders.isAt(10, 13)
	s.asks(firstSoldiers, "paused")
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
	anders.goes("Dash", 14, 10)
	anders.isAt(14, 10)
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
		s.asks(firstSoldiers, "paused")
	}
}
