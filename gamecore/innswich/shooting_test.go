package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// Covers: shooting
func TestAShotNeedsRangeAndSightButMayGoIntoCombat(t *testing.T) {
	s := newStory(t, maps.NewTerrain(physics.Wall, "", ruletest.XY(5, 14), ruletest.XY(15, 14)))
	anders := s.soldier(10, 10)
	near, far, hidden := anders.beside(270, 0), anders.beside(0, 16.1), anders.beside(90, 6)
	s.only(living, shootingStage)
	anders.Cannot("range", "Fire Handgun", far)
	anders.Cannot("sight", "Fire Handgun", hidden)
	s.Rolls(3)
	anders.Does("Fire Handgun", near)
	s.Asks(firstSoldiers, "paused")
}

// Covers: powder-bomb
func TestTheBombCatchesFriendAndFoeInsteadOfAShot(t *testing.T) {
	s := newStory(t)
	anders, kaspar := s.soldier(10, 10), s.soldier(17, 12)
	a, b, spared := s.zombie(16, 10), s.zombie(19, 10), s.zombie(20, 10)
	anders.unit().Kit.Bomb = true
	s.only(living, shootingStage)
	anders.Cannot(`8"`, "Throw bomb", ruletest.At(19, 10))
	s.Rolls(3, 2, 6)
	anders.Does("Throw bomb", ruletest.At(17, 10))
	a.Has(0, gamecore.Removed)
	b.Has(1, gamecore.Standing)
	spared.Has(1, gamecore.Standing)
	kaspar.Has(2, gamecore.Standing)
	anders.Cannot("already", "Fire Handgun", b)
}

// Covers: treachery
func TestOnlyTreacheryLetsASoldierShootAnotherPlayers(t *testing.T) {
	s := newStory(t).joinedBy("runaways")
	anders, _, gretl := s.soldier(10, 10), s.soldier(10, 14), s.add(rivals, deserter, ruletest.XY(14, 10))
	if marks := anders.unit().marks(16 * physics.Inch); len(marks) > 0 {
		t.Errorf("he can aim at %d", len(marks))
	}
	if marks := s.with(treachery).set.Unit(anders.ID).marks(16 * physics.Inch); len(marks) != 1 {
		t.Errorf("he can aim at %d", len(marks))
	}
	s.only(living, shootingStage)
	s.Rolls(4, 3, 5)
	anders.Does("Fire Handgun", gretl)
	gretl.Has(2, gamecore.Standing)
}
