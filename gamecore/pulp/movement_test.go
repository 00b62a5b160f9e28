package pulp

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// Covers: movement
func TestAMoveIsTwelveInchesLessTwoForEachFence(t *testing.T) {
	for fences, want := range []float64{22, 20, 18} {
		s := newStory(t, []maps.Terrain{fence(12), fence(15)}[:fences]...)
		ann := s.add("drifter", 10, 10)
		s.begins()
		ann.Moves(30, 10)
		ann.IsAt(ruletest.At(want, 10))
	}
}

// Covers: movement
func TestAMoveKeepsAnInchFromEnemies(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("drifter", 10, 10), s.add("zombie", 16, 10)
	s.begins()
	ann.Moves(15, 10)
	ann.IsFrom(z, 1)
}

// Covers: movement, perilous-areas
func TestAMoveTakesTheBridgeIfItCan(t *testing.T) {
	north, south := stream(14, 17), stream(14, 17)
	north.Points, south.Points = ruletest.Area(physics.Water, 14, 0, 17, 11).Points, ruletest.Area(physics.Water, 14, 14, 17, 48).Points
	s := newStory(t, north, south)
	ann := s.add("hunter", 12, 10)
	s.begins()
	ann.Moves(19, 10)
	ann.IsAt(ruletest.At(19, 10))
}
