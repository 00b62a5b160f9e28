package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// Covers: movement
func TestDifficultGroundCountsDouble(t *testing.T) {
	for _, kind := range []physics.Kind{physics.Wood, physics.Rough, physics.Ruin, physics.Water} {
		s := newStory(t, ruletest.Area(kind, 0, 10, 48, 22))
		man := s.man(swordsman, 24, 24)
		s.plays(rallyStage)
		man.Moves(24, 12)
		man.IsAt(ruletest.At(24, 20))
	}
}

// corridor runs north and south along x = 24, and is wide enough for one.
func corridor() []maps.Terrain {
	return []maps.Terrain{maps.NewTerrain(physics.Wall, "", ruletest.XY(23.2, 0), ruletest.XY(23.2, 48)), maps.NewTerrain(physics.Wall, "", ruletest.XY(24.8, 0), ruletest.XY(24.8, 48))}
}

// Covers: movement
func TestNobodyMovesThroughAFriend(t *testing.T) {
	s := newStory(t, corridor()...)
	man, friend := s.man(swordsman, 24, 24), s.man(swordsman, 24, 21)
	s.plays(rallyStage)
	man.Moves(24, 18.5)
	man.IsFrom(friend, 0)
	man.IsAt(ruletest.At(24, 22))
}

// Covers: control-zones, prone
func TestOnlyAFreeStandingEnemyHasAControlZone(t *testing.T) {
	for _, c := range []struct {
		posture gamecore.Posture
		engaged bool
		gap     float64
	}{{gamecore.Standing, false, 1}, {gamecore.Standing, true, 0.2}, {gamecore.Prone, false, 0.2}} {
		s := newStory(t)
		man, z := s.man(swordsman, 24, 24), s.zombie(24, 20)
		z.unit().Posture, z.unit().ThisTurn.Engaged = c.posture, c.engaged
		s.plays(rallyStage)
		man.Moves(24, 20.2+ruletest.Across)
		man.IsFrom(z, c.gap)
		man.isEngaged(false)
	}
}
