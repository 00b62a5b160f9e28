package innswich

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// Covers: set-up
func TestSoldiersStartAtTheCentreAndFourZombiesInEachCorner(t *testing.T) {
	s := opening(t)
	s.set.Episode.Items = []maps.Item{{At: ruletest.XY(10, 10)}}
	s.plays(living, openingStage, roundStage)
	anders := s.figurine(1)
	anders.Cannot("shaded", "Place", ruletest.At(27.3, 27.3))
	anders.Does("Place", ruletest.At(27.1, 27.1))
	s.Answers("Ready", "Ready")
	s.figurine(5).Cannot("shaded", "Place", ruletest.At(3, 3))
	s.Answers("Ready", "Ready")
	s.hasZombies(firstZombies, 8)
	for i, z := range s.game().which(dead, nil) {
		if at := z.Base.At; at.Dist(s.set.table.Area().Corners()[i/4]) > corner || min(at.X, at.Y, 48*physics.Inch-max(at.X, at.Y)) != z.Base.Radius {
			s.Fail("zombie %d is at %v", i, at)
		}
	}
}
