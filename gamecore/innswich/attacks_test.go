package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// bitten has the first zombie fight a soldier who has already fought.
func bitten(s *story, anders figurine, dice ...gamecore.Face) {
	s.T.Helper()
	for _, u := range append(s.set.which(dead, nil)[1:], anders.unit()) {
		u.ThisTurn.Fought = true
	}
	s.Rolls(dice...)
	s.only(dead, combatStage)
}

// Worked example 2.
// Covers: attacks, cover
func TestABiteIsSavedOnFourOnlyInCoverAndWithoutACharge(t *testing.T) {
	for _, c := range []struct {
		x       float64
		charged bool
		wounds  int
	}{{5, false, 2}, {12, false, 3}, {12, true, 2}, {10.2, false, 2}} {
		s := newStory(t, ruletest.Area(physics.Ruin, 10, 5, 20, 15))
		anders := s.soldier(c.x, 10)
		anders.unit().ThisTurn.Charged = c.charged
		anders.beside(0, 0)
		bitten(s, anders, 5, 5, 4)
		anders.Has(c.wounds, gamecore.Standing)
	}
}

// Covers: dragged-down
func TestThreeZombiesWithinAnInchHitAndWoundOnFours(t *testing.T) {
	for gap, dice := range map[float64][]gamecore.Face{0.9: {4, 4, 4}, 1.2: {4}} {
		s := newStory(t)
		anders := s.soldier(10, 10)
		anders.beside(0, 0)
		anders.beside(120, 0)
		anders.beside(240, gap)
		bitten(s, anders, dice...)
		anders.Has(3-len(dice)/3, gamecore.Standing)
	}
}

// Covers: attacks
func TestAOneAlwaysFailsAndNoSaveIsNeverRolled(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Ruin, 5, 5, 20, 15))
	anders, z := s.soldier(10, 10), s.zombie(16, 10)
	anders.unit().Kit.Save = 2
	s.only(living, shootingStage)
	s.Rolls(4, 3)
	anders.Does("Fire Handgun", z)
	z.Has(0, gamecore.Removed)

	s = newStory(t, ruletest.Area(physics.Ruin, 5, 5, 20, 15))
	anders = s.soldier(10, 10)
	anders.unit().Kit.Save = 2
	anders.beside(0, 0)
	bitten(s, anders, 5, 5, 1)
	anders.Has(2, gamecore.Standing)
}
