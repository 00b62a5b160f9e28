package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// Covers: random-edge, solo, the-wandering-dead
func TestSoloZombiesArriveInARandomSixthOfARandomEdgeAsNearAsTheyCan(t *testing.T) {
	// The survivor is at (6, 20), so the west edge is the closest.
	for dice, want := range map[[2]gamecore.Face]where{
		{1, 1}: xy(6, 2), {1, 6}: xy(40, 2),
		{2, 2}: xy(46, 16), {3, 3}: xy(16, 46), {4, 6}: xy(2, 40),
		{5, 1}: xy(2, 8), {6, 4}: xy(2, 24),
	} {
		s := newStory(t)
		s.goesSolo()
		s.set.Scenario.Gateway = physics.Point(xy(48, 28)) // which does not draw them
		s.add("survivor", xy(6, 20))
		s.add("zombie", xy(30, 30))
		z := s.add("zombie", xy(30, 35)).posed(gamecore.Removed)
		s.deals(zombies, "the-wandering-dead")
		s.zombiesAct()
		s.Rolls(1, dice[0], dice[1])
		s.Answers("The Wandering Dead")
		z.Is(gamecore.Standing)
		z.LacksOrder("Place")
		if at := z.unit().Base.At; at.Dist(physics.Point(want)) > physics.Inch {
			s.Fail("on %v it arrives at %v, want about %v", dice, at, want)
		}
	}
}
