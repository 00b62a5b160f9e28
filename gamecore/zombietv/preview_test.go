package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

func TestAMoveEndsWhereItsPreviewSays(t *testing.T) {
	for _, to := range []where{xy(13, 7), xy(16, 10), xy(30, 30), xy(-5, 10), xy(10, 13)} {
		s := newStory(t, ruletest.Area(physics.Rock, 12, 9, 14, 11))
		ann := s.add("survivor", xy(10, 10))
		s.add("survivor", xy(10, 13))
		s.add("zombie", xy(40, 40))
		s.survivorsAct()
		ghost := ann.Previews("Move", to).Moves[0]
		ann.Does("Move", to)
		if end := ghost.Path[len(ghost.Path)-1]; where(end) != ann.Spot() || ghost.Facing != ann.unit().Facing || ghost.Length > 6*physics.Inch || ghost.Risky {
			t.Errorf("toward %v: the preview is %+v, and the move ends at %v", to, ghost, ann.Spot())
		}
	}
}

// Covers: blast
func TestATemplateCatchesABaseAtAnyAngleExactlyAsPreviewed(t *testing.T) {
	const touching = 1500 + 492
	for degrees := 0; degrees < 360; degrees += 7 {
		for distance, caught := range map[physics.Length]bool{touching - 10: true, touching + 10: false} {
			s := newStory(t)
			ann := s.add("survivor", xy(16, 20)).armed("shotgun")
			z := s.add("zombie", xy(20, 20)).deaf()
			centre := physics.Point(z.Spot())
			// It lies prone so as not to hide the target.
			other := s.add("zombie", where(centre.Toward(centre.Add(physics.Bearing(degrees)), distance))).deaf().posed(gamecore.Prone)
			s.survivorsAct()
			if under := ann.Previews("Fire Shotgun", z).Template.Under; slices.Contains(under, other.ID) != caught {
				t.Errorf("%v away at %d°: the template holds %v", distance, degrees, under)
			}
			s.Rolls(6, 1)
			if caught {
				s.ThenRolls(1)
			}
			ann.Does("Fire Shotgun", z)
		}
	}
}
