package mordheim

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Covers: woods
func TestSightReachesTwoInchesIntoAWoodAndNeverThroughOne(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Wood, 12, 0, 17, 20), ruletest.Area(physics.Wood, 5, 0, 6, 20))
	ann := s.add("captain", 10, 10)
	for x, want := range map[float64]physics.Sight{14.3: physics.Cover, 14.8: physics.Hidden, 18: physics.Hidden, 4: physics.Hidden, 8.8: physics.Clear, 8.3: physics.Cover} {
		if got := ann.unit().sight(physics.StandardBase(ruletest.XY(x, 10))); got != want {
			t.Errorf("a base at %v is %v, want %v", x, got, want)
		}
	}
}
