package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Worked example 1.
// Covers: movement, shooting, attacks
func TestADeserterWalksAndShootsAZombieDead(t *testing.T) {
	s := newStory(t)
	anders, z := s.soldier(10, 10), s.zombie(25+across, 10)
	s.soldiersMove()
	anders.goes("Move", 30, 10)
	anders.isFrom(z, 10)
	s.foretells(anders.order("Fire Handgun", z), "slain", 1.0/3)
	s.Rolls(4, 3)
	anders.does("Fire Handgun", z)
	z.has(0, gamecore.Removed)
}

// Covers: movement
func TestARunAddsADieAndRulesOutShootingAndCharging(t *testing.T) {
	s := newStory(t)
	anders, _ := s.soldier(10, 10), s.zombie(25, 10)
	s.soldiersMove()
	s.Rolls(3)
	anders.does("Run", nobody)
	anders.cannot("once", "Run", nobody)
	anders.goes("Move", 30, 10)
	anders.isAt(18, 10)
	s.asks(firstSoldiers, "paused")
}

// Covers: movement
func TestAMoveKeepsOutOfEveryZombiesZone(t *testing.T) {
	s := newStory(t)
	anders, z := s.soldier(10, 10), s.zombie(16, 10)
	s.soldiersMove()
	anders.goes("Move", 15, 10)
	anders.isFrom(z, 3)
	if anders.unit().engaged() {
		s.Fail("he is engaged")
	}
}

// Covers: movement
func TestALowWallCostsAnInch(t *testing.T) {
	s := newStory(t, maps.NewTerrain(physics.Obstacle, "", xy(12, 0), xy(12, 48)))
	anders := s.soldier(10, 10)
	s.soldiersMove()
	anders.goes("Move", 30, 10)
	anders.isAt(14, 10)
}

// Covers: movement
func TestSoldiersGoRoundEachOtherWithNoZone(t *testing.T) {
	s := newStory(t).joinedBy("runaways")
	anders, gretl := s.soldier(10, 10), s.add(rivals, deserter, xy(12, 10))
	s.soldiersMove()
	anders.goes("Move", 13, 10)
	anders.isFrom(gretl, 0)
	if left := anders.unit().ThisTurn.Left; left > 3*physics.Inch/2 {
		s.Fail("he has %v left, so he walked through her", left)
	}
}

// Covers: movement
func TestARetreatEndsClearAndRulesOutShooting(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(10, 10)
	anders.beside(0, 0.5)
	s.soldiersMove()
	anders.cannotGo(`more than 3"`, "Move", 9, 10)
	anders.cannot("trapped", "Break free", nobody)
	anders.goes("Move", 0, 10)
	anders.isAt(5, 10)
	s.asks(firstSoldiers, "paused")
}
