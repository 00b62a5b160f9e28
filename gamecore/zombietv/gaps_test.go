package zombietv

import (
	"testing"

	"deadair/gamecore"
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
	ann.cannot("within 6\"", "Leap", xy(25.1, 15))
	s.rolls(4)
	ann.does("Leap", xy(23, 15))
	ann.isAt(xy(23, 15))
	ann.isOnStorey(2)
	ann.hasActions(1)

	s, ann = atAGap(t, "survivor", 2)
	s.rolls(2, 4) // a fall of two storeys needs a 5
	ann.does("Leap", xy(23, 15))
	ann.isAt(xy(21, 15))
	ann.isOnStorey(0)
	ann.holds(gamecore.Stunned)
}

// Covers: gaps, falls
func TestALeapCannotGoUpAndIsAFallIfItGoesDown(t *testing.T) {
	_, ann := atAGap(t, "survivor", 3)
	ann.cannot("no higher", "Leap", xy(23, 15))

	s, ann := atAGap(t, "survivor", 1)
	s.rolls(4, 4)
	ann.does("Leap", xy(23, 15))
	ann.isOnStorey(1)
	ann.is(gamecore.Standing)
	ann.hasActions(0)
}

// Covers: daring-leap, gaps
func TestDaringLeapAddsADieToAJump(t *testing.T) {
	s, deeDee := atAGap(t, "dee-dee", 2)
	s.rolls(3, 5)
	deeDee.does("Leap", xy(27, 15))
	deeDee.isAt(xy(27, 15))
	deeDee.isOnStorey(2)
}

// Covers: daring-leap
func TestDaringLeapAddsADieToAMoveOverAnObstacleAndToNoOther(t *testing.T) {
	s := newStory(t, pieceOf(physics.Obstacle, 12, 0, 12, 48))
	deeDee := s.add("dee-dee", xy(10, 10))
	s.survivorsAct()
	s.rolls(4, 5)
	deeDee.does("Move", xy(40, 10))
	deeDee.isAt(xy(19, 10))
	deeDee.does("Move", xy(40, 10))
	deeDee.isAt(xy(25, 10))
}
