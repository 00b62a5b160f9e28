package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// Worked example 1.
// Covers: movement, shooting, attacks
func TestADeserterWalksAndShootsAZombieDead(t *testing.T) {
	s := newStory(t)
	anders, z := s.soldier(10, 10), s.zombie(25+ruletest.Across, 10)
	s.soldiersMove()
	anders.Does("Move", ruletest.At(30, 10))
	anders.IsFrom(z, 10)
	s.Foretells(anders.Order("Fire Handgun", z).Answer, "slain", 1.0/3)
	s.Rolls(4, 3)
	anders.Does("Fire Handgun", z)
	z.Has(0, gamecore.Removed)
}

// Covers: movement
func TestARunAddsADieAndRulesOutShootingAndCharging(t *testing.T) {
	s := newStory(t)
	anders, _ := s.soldier(10, 10), s.zombie(25, 10)
	s.soldiersMove()
	s.Rolls(3)
	anders.Does("Run")
	anders.Cannot("once", "Run")
	anders.Does("Move", ruletest.At(30, 10))
	anders.IsAt(ruletest.At(18, 10))
	s.Asks(firstSoldiers, "paused")
}

// Covers: movement
func TestAMoveKeepsOutOfEveryZombiesZone(t *testing.T) {
	s := newStory(t)
	anders, z := s.soldier(10, 10), s.zombie(16, 10)
	s.soldiersMove()
	anders.Does("Move", ruletest.At(15, 10))
	anders.IsFrom(z, 3)
	if anders.unit().engaged() {
		s.Fail("he is engaged")
	}
}

// Covers: movement
func TestALowWallCostsAnInch(t *testing.T) {
	s := newStory(t, maps.NewTerrain(physics.Obstacle, "", ruletest.XY(12, 0), ruletest.XY(12, 48)))
	anders := s.soldier(10, 10)
	s.soldiersMove()
	anders.Does("Move", ruletest.At(30, 10))
	anders.IsAt(ruletest.At(14, 10))
}

// Covers: movement
func TestSoldiersGoRoundEachOtherWithNoZone(t *testing.T) {
	s := newStory(t).joinedBy("runaways")
	anders, gretl := s.soldier(10, 10), s.add(rivals, deserter, ruletest.XY(12, 10))
	s.soldiersMove()
	anders.Does("Move", ruletest.At(13, 10))
	anders.IsFrom(gretl, 0)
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
	anders.Cannot(`more than 3"`, "Move", ruletest.At(9, 10))
	anders.Cannot("trapped", "Break free")
	anders.Does("Move", ruletest.At(0, 10))
	anders.IsAt(ruletest.At(5, 10))
	s.Asks(firstSoldiers, "paused")
}
