package canvas

import (
	"math"

	"deadair/maps/plane"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// GridStep is what snapping rounds to.
const GridStep = physics.Inch / 2

// Snap returns the spot that the user means: while snapping is on, a nearby corner of a wall
// or a fence, or else a point of the grid.
func (c *Canvas) Snap(p physics.Point) physics.Point {
	const fine = physics.Inch / 100
	e := c.workspace.Episode()
	reach := min(c.Camera.Length(8), physics.Inch)
	if c.SnapOff {
		return draft.Table(e).Clamp(plane.OnGrid(p, fine))
	}
	best := plane.OnGrid(p, GridStep)
	for _, t := range e.Terrain {
		for _, corner := range t.Points {
			if isBuilt(t.Kind) && corner != plane.OnGrid(corner, GridStep) && corner.Dist(p) < reach {
				best = corner
				reach = corner.Dist(p)
			}
		}
	}
	return draft.Table(e).Clamp(best)
}

func isBuilt(k physics.Kind) bool {
	return k == physics.Wall || k == physics.Building || k == physics.Obstacle
}

// SnapLength rounds a length while snapping is on.
func (c *Canvas) SnapLength(l physics.Length) physics.Length {
	if c.SnapOff {
		return l
	}
	return plane.Round(l, GridStep/2)
}

// TurnStep is what a key turns by, and what snapping rounds an angle to, in degrees.
const TurnStep = 15

// SnapAngle rounds an angle in degrees: to a [TurnStep] while snapping is on, and otherwise to a degree.
func (c *Canvas) SnapAngle(degrees float64) float64 {
	if c.SnapOff {
		return math.Round(degrees)
	}
	return math.Round(degrees/TurnStep) * TurnStep
}
