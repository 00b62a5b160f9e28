package draft_test

import (
	"testing"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// onTable returns a clip in the middle of a table 48 inches square.
func onTable(clip *maps.Episode) *maps.Episode {
	e := draft.Moved(clip, plane.Shift(prefabs.Points(24, 24)[0]))
	e.Table = maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch}
	return e
}

func TestEveryDoorOfTheTownIsInAWallAndLetsTheLargestBaseThrough(t *testing.T) {
	const largest = 788
	for _, name := range prefabs.Town() {
		e := onTable(prefabs.Building(name))
		if problems := e.Check(); len(problems) > 0 {
			t.Fatalf("%s: %v", name, problems)
		}
		scene := physics.Scene{Table: e.Layout().Table}
		for _, piece := range e.Terrain {
			if _, inWall := draft.Host(e, &piece); draft.IsFitting(piece.Kind) && !inWall {
				t.Errorf("the %s has a loose %+v", name, piece)
			}
			if piece.Kind != physics.Door {
				continue
			}
			middle, along := physics.Polygon(piece.Points).Centre(), piece.Points[1].Sub(piece.Points[0])
			for _, side := range []physics.Point{{X: along.Y, Y: -along.X}, {X: -along.Y, Y: along.X}} {
				beyond := middle.Toward(middle.Add(side), physics.Inch)
				if _, ok := scene.Route(physics.Base{At: prefabs.Points(2, 2)[0], Radius: largest}, beyond, physics.Gait{AvoidObstacles: true}, 0); !ok {
					t.Errorf("in the %s there is no way to %v, beside a door", name, beyond)
				}
			}
		}
	}
}
