package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// atAGap puts a model at (19, 15), on a crag two storeys high that ends at x = 20.
// Another starts at x = 22.
func atAGap(t *testing.T, profile maps.ProfileID, far physics.Storeys) (*story, figurine) {
	s := newStory(t, crag(10, 2), crag(22, far))
	f := s.add(profile, xy(19, 15)).onStorey(2)
	s.survivorsAct()
	return s, f
}

// Covers: gaps
func TestAGapIsClearedOnlyIfADieOfInchesReachesTheFarRoof(t *testing.T) {
	s, ann := atAGap(t, "survivor", 2)
	ann.Cannot("within 6\"", "Leap", xy(25.1, 15))
	s.Rolls(4)
	ann.Does("Leap", xy(23, 15))
	ann.IsAt(xy(23, 15))
	ann.isOnStorey(2)
	ann.HasActions(1)

	s, ann = atAGap(t, "survivor", 2)
	s.Rolls(2, 4) // a fall of two storeys needs a 5
	ann.Does("Leap", xy(23, 15))
	ann.IsAt(xy(21, 15))
	ann.isOnStorey(0)
	ann.Holds(gamecore.Stunned)
}

// Covers: gaps, falls
func TestALeapCannotGoUpAndIsAFallIfItGoesDown(t *testing.T) {
	_, ann := atAGap(t, "survivor", 3)
	ann.Cannot("no higher", "Leap", xy(23, 15))

	s, ann := atAGap(t, "survivor", 1)
	s.Rolls(4, 4)
	ann.Does("Leap", xy(23, 15))
	ann.isOnStorey(1)
	ann.Is(gamecore.Standing)
	ann.HasActions(0)
}

// Covers: daring-leap, gaps
func TestDaringLeapAddsADieToAJump(t *testing.T) {
	s, deeDee := atAGap(t, "dee-dee", 2)
	s.Rolls(3, 5)
	deeDee.Does("Leap", xy(27, 15))
	deeDee.IsAt(xy(27, 15))
	deeDee.isOnStorey(2)
}

// Covers: daring-leap
func TestDaringLeapAddsADieToAMoveOverAnObstacleAndToNoOther(t *testing.T) {
	s := newStory(t, ruletest.Outline(physics.Obstacle, 12, 0, 12, 48))
	deeDee := s.add("dee-dee", xy(10, 10))
	s.survivorsAct()
	s.Rolls(4, 5)
	deeDee.Does("Move", xy(40, 10))
	deeDee.IsAt(xy(19, 10))
	deeDee.Does("Move", xy(40, 10))
	deeDee.IsAt(xy(25, 10))
}
