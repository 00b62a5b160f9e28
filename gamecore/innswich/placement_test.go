package innswich

import (
	"testing"

	"deadair/maps"
	"deadair/physics"
)

// Covers: set-up
func TestSoldiersStartAtTheCentreAndFourZombiesInEachCorner(t *testing.T) {
	s := opening(t)
	s.set.episode.Items = []maps.Item{{At: xy(10, 10)}}
	s.plays(living, openingStage, roundStage)
	anders := figurine{s, 1}
	anders.cannotGo("shaded", "Place", 27.3, 27.3)
	anders.goes("Place", 27.1, 27.1)
	s.Answers("Ready", "Ready")
	figurine{s, 5}.cannotGo("shaded", "Place", 3, 3)
	s.Answers("Ready", "Ready")
	s.hasZombies(firstZombies, 8)
	for i, z := range s.game().which(dead, nil) {
		if at := z.Base.At; at.Dist(s.set.cornerOf(cornerEntrance+entrance(i/4))) > corner || min(at.X, at.Y, 48*physics.Inch-max(at.X, at.Y)) != z.Base.Radius {
			s.Fail("zombie %d is at %v", i, at)
		}
	}
}
