package sbg

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// Covers: terror, courage, charges
func TestExample1ASwordsmanMustDareToCharge(t *testing.T) {
	s := newStory(t)
	timid, bold, z := s.man(swordsman, 22, 24), s.man(swordsman, 26, 24), s.zombie(24, 20)
	s.plays(rallyStage)
	s.Foretells(timid.Order("Charge", z).Answer, "dares to charge", 21.0/36)
	timid.does("Charge", z, 2, 4)
	timid.IsAt(ruletest.At(22, 24))
	timid.Cannot("no move left", "Move")
	z.isEngaged(false)
	bold.does("Charge", z, 3, 4)
	bold.IsFrom(z, 0)
	bold.isEngaged(true)
	z.isEngaged(true)
	s.deadMove()
	z.IsAt(ruletest.At(24, 20))
}

// Covers: charges
func TestAChargeNeedsSightReachAndAWholeMove(t *testing.T) {
	s := newStory(t, maps.NewTerrain(physics.Wall, "", ruletest.XY(22, 22), ruletest.XY(26, 22)))
	man := s.man(swordsman, 24, 24)
	unseen, far, near := s.zombie(24, 21), man.beside(zombie, 0, 6.2), man.beside(zombie, 90, 5.9)
	s.plays(rallyStage)
	man.Cannot("line of sight", "Charge", unseen)
	man.Cannot("cannot get there", "Charge", far)
	if refusal := s.Game.Check(man.Order("Charge", near).Answer); refusal != "" {
		s.Fail("the charge is refused: %s", refusal)
	}
	man.Moves(24, 25)
	man.Cannot("whole of its move", "Charge", near)
}

// Covers: control-zones
func TestAChargeCannotCrossAnotherControlZone(t *testing.T) {
	// The guard stands against the wall of a passage that his zone fills, and his base does not.
	passage := []maps.Terrain{maps.NewTerrain(physics.Wall, "", ruletest.XY(23.2, 0), ruletest.XY(23.2, 48)), maps.NewTerrain(physics.Wall, "", ruletest.XY(26, 0), ruletest.XY(26, 48))}
	for name, c := range map[string]struct {
		guard   float64
		engaged bool
		allowed bool
	}{
		"the guard's zone comes first":  {21.5, false, false},
		"the target's zone comes first": {19.4, false, true},
		"the target has no zone":        {19.4, true, false},
		"he starts in the guard's zone": {22.8, false, false},
		"he leaves the guard's zone":    {25, false, true},
	} {
		s := newStory(t, passage...)
		man, target := s.man(swordsman, 24, 24), s.zombie(24, 19)
		s.zombie(25.3, c.guard)
		target.unit().ThisTurn.Engaged = c.engaged
		s.plays(rallyStage)
		if refusal := s.Game.Check(man.Order("Charge", target).Answer); (refusal == "") != c.allowed {
			t.Errorf("%s: the refusal is %q", name, refusal)
		}
	}
}

// Covers: charges
func TestAZombieEngagesAllThatItTouches(t *testing.T) {
	s := newStory(t)
	left := s.man(archer, 24, 24)
	right := left.beside(archer, 0, 0)
	z := left.beside(zombie, 300, 0)
	s.plays(spawnStage)
	s.Foretells(z.Order("Charge", left).Answer, "wins the fight, 1 against 2", 55.0/216)
	z.Does("Charge", left)
	right.isEngaged(true)
}
