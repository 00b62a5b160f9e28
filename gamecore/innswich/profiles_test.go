package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// Covers: profiles, weapons
func TestEachWeaponHitsAndWoundsOnItsNumbers(t *testing.T) {
	for id, c := range map[maps.WeaponID]struct {
		gap  float64
		dice []gamecore.Face
	}{
		// One attack misses by a pip, and the other does just enough. The beast's save of 6 stands only without Rend.
		sword: {1, []gamecore.Face{3, 4, 4, 5}}, greatBlade: {1, []gamecore.Face{2, 3, 3}}, halberd: {2, []gamecore.Face{3, 4, 3}},
	} {
		s := newStory(t)
		anders := s.soldier(10, 10)
		anders.unit().Kit.Melee = id
		it := s.add(firstZombies, beast, ruletest.XY(10+ruletest.Across+c.gap, 10))
		it.unit().ThisTurn.Fought = true
		s.Rolls(c.dice...)
		s.only(living, combatStage)
		s.Answers("Strike from here")
		anders.IsAt(ruletest.At(10, 10))
		it.Has(1, gamecore.Standing)
	}
}

// Covers: profiles
func TestTheBeastMovesSixAndClawsTwice(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(10, 10)
	it := s.add(firstZombies, beast, ruletest.XY(20+ruletest.Across, 10))
	anders.unit().ThisTurn.Fought = true
	s.plays(dead, stumbleStage, turnStage)
	s.Rolls(2, 2, 4, 4, 4, 4, 4, 4)
	s.Answers("Advance")
	it.IsFrom(anders, 0)
	anders.Has(1, gamecore.Standing)
}
