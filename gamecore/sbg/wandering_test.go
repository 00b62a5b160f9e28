package sbg

import (
	"testing"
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
		group[i].isAt(x, 10)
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
	first.isAt(10, 16)
	linked.isAt(11.9+across, 16)
	apart.isAt(14+2*across, 9)
}
