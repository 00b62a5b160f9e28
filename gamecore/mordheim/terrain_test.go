package mordheim

import (
	"testing"

	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

// Covers: woods
func TestSightReachesTwoInchesIntoAWoodAndNeverThroughOne(t *testing.T) {
	s := newStory(t, area(physics.Wood, 12, 0, 17, 20), area(physics.Wood, 5, 0, 6, 20))
	ann := s.add("captain", 10, 10)
	for x, want := range map[float64]physics.Sight{14.3: physics.Cover, 14.8: physics.Hidden, 18: physics.Hidden, 4: physics.Hidden, 8.8: physics.Clear, 8.3: physics.Cover} {
		if got := ann.unit().sight(rulebook.BaseAt(xy(x, 10))); got != want {
			t.Errorf("a base at %v is %v, want %v", x, got, want)
		}
	}
}
