package sbg

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
)

// Covers: wandering
func TestExample6ThreeOfFiveWanderThreeInches(t *testing.T) {
	s := newStory(t)
	s.reserves(1)
	var group []figurine
	for i := range 5 {
		group = append(group, s.zombie(10+2*float64(i), 10))
	}
	s.deadMove(3, 1)
	for i, x := range []float64{10, 12, 17, 19, 21} {
		group[i].IsAt(ruletest.At(x, 10))
	}
}

// Covers: wandering
func TestEachChainRollsAndMayOutrunItsMove(t *testing.T) {
	s := newStory(t)
	s.reserves(1)
	first := s.zombie(10, 10)
	linked := first.beside(zombie, 0, 1.9)
	apart := linked.beside(zombie, 0, 2.1)
	s.deadMove(6, 3, 1, 7)
	first.IsAt(ruletest.At(10, 16))
	linked.IsAt(ruletest.At(11.9+ruletest.Across, 16))
	apart.IsAt(ruletest.At(14+2*ruletest.Across, 9))
}
