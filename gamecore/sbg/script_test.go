package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

func TestTheComputerWorksThroughAStory(t *testing.T) {
	ruletest.CheckErrandsInTheOpen(t, Rules(), []maps.Member{{Profile: captain, Count: 2}, {Profile: swordsman, Count: 3}})
}

func TestALargeCompanySendsAWingToEachOpenPit(t *testing.T) {
	s := newStory(t)
	for i := range 22 {
		s.man(halberdier, float64(2+2*i), 44)
	}
	pits := map[gamecore.ModelID]bool{s.pit(6, 20).ID: true, s.pit(42, 20).ID: true}
	for _, w := range s.set.wings() {
		delete(pits, w.aim.Model)
	}
	if len(pits) > 0 {
		t.Errorf("nobody is sent to %v", pits)
	}
}
