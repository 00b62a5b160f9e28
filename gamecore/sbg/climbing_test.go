package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// atTheFoot stands a model against the south face of a rock one storey high.
func atTheFoot(t *testing.T, id maps.ProfileID) (*story, figurine) {
	s := newStory(t, ruletest.Area(physics.Rock, 20, 16, 28, 22))
	f := s.man(id, 24, 22+ruletest.Across/2+0.005)
	s.reserves(1)
	return s, f
}

func (f figurine) isOn(level physics.Storeys) {
	f.s.T.Helper()
	if got := f.unit().Base.Level; got != level {
		f.s.Fail("it is on level %d, want %d", got, level)
	}
}

// Covers: climbing
func TestClimbingCostsDouble(t *testing.T) {
	for face, left := range map[gamecore.Face]float64{2: 0, 5: 0, 6: 2} {
		s, man := atTheFoot(t, swordsman)
		s.plays(rallyStage)
		man.does("Climb", ruletest.Piece(1), face)
		man.isOn(1)
		man.hasLeft(left)
	}
}

// Covers: climbing, prone
func TestAFallDealsAHitForEachInch(t *testing.T) {
	s, man := atTheFoot(t, archer)
	s.plays(rallyStage)
	man.does("Climb", ruletest.Piece(1), 1, 4)
	man.isOn(0)
	man.Has(1, gamecore.Prone)

	s, man = atTheFoot(t, archer)
	s.plays(rallyStage)
	man.does("Climb", ruletest.Piece(1), 2)
	s.nextTurn()
	s.plays(rallyStage)
	man.does("Climb", ruletest.Piece(1), 1, 4, 5)
	man.isOn(0)
	man.isSlain()
}

// Covers: shambling, climbing
func TestAZombieClimbsAfterItsPrey(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rock, 20, 16, 28, 22))
	s.man(archer, 21, 21.4).unit().Base.Level = 1
	z := s.zombie(27, 22+ruletest.Across/2+0.005)
	s.deadMove(6, 2)
	z.isOn(1)
}
