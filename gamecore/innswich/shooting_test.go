package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Covers: shooting
func TestAShotNeedsRangeAndSightButMayGoIntoCombat(t *testing.T) {
	s := newStory(t, maps.NewTerrain(physics.Wall, "", xy(5, 14), xy(15, 14)))
	anders := s.soldier(10, 10)
	near, far, hidden := anders.beside(270, 0), anders.beside(0, 16.1), anders.beside(90, 6)
	s.only(living, shootingStage)
	anders.cannot("range", "Fire Handgun", far)
	anders.cannot("sight", "Fire Handgun", hidden)
	s.Rolls(3)
	anders.does("Fire Handgun", near)
	s.asks(firstSoldiers, "paused")
}

// Covers: powder-bomb
func TestTheBombCatchesFriendAndFoeInsteadOfAShot(t *testing.T) {
	s := newStory(t)
	anders, kaspar := s.soldier(10, 10), s.soldier(17, 12)
	a, b, spared := s.zombie(16, 10), s.zombie(19, 10), s.zombie(20, 10)
	anders.unit().Kit.Bomb = true
	s.only(living, shootingStage)
	anders.cannotGo(`8"`, "Throw bomb", 19, 10)
	s.Rolls(3, 2, 6)
	anders.goes("Throw bomb", 17, 10)
	a.has(0, gamecore.Removed)
	b.has(1, gamecore.Standing)
	spared.has(1, gamecore.Standing)
	kaspar.has(2, gamecore.Standing)
	anders.cannot("already", "Fire Handgun", b)
}

// Covers: treachery
func TestOnlyTreacheryLetsASoldierShootAnotherPlayers(t *testing.T) {
	s := newStory(t).joinedBy("runaways")
	anders, _, gretl := s.soldier(10, 10), s.soldier(10, 14), s.add(rivals, deserter, xy(14, 10))
	if marks := anders.unit().marks(16 * physics.Inch); len(marks) > 0 {
		t.Errorf("he can aim at %d", len(marks))
	}
	if marks := s.with(treachery).set.unit(anders.id).marks(16 * physics.Inch); len(marks) != 1 {
		t.Errorf("he can aim at %d", len(marks))
	}
	s.only(living, shootingStage)
	s.Rolls(4, 3, 5)
	anders.does("Fire Handgun", gretl)
	gretl.has(2, gamecore.Standing)
}
