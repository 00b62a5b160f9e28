package editor

import (
	"math"

	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/plane"
	"deadair/scenes/internal/ui"
)

// gridStep is what snapping rounds to.
const gridStep = physics.Inch / 2

// snap returns the spot of the table that the user means: while snapping is on,
// the corner of a wall or a fence close by, or else a crossing of the grid.
func (s *Scene) snap(p physics.Point) physics.Point {
	const fine = physics.Inch / 100
	e := s.episode()
	reach := min(s.camera.Length(8), physics.Inch)
	if s.canvas.snapOff {
		return draft.Table(e).Clamp(plane.OnGrid(p, fine))
	}
	best := plane.OnGrid(p, gridStep)
	for _, t := range e.Terrain {
		for _, corner := range t.Points {
			if isBuilt(t.Kind) && corner != plane.OnGrid(corner, gridStep) && corner.Dist(p) < reach {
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

// snapLength rounds a length while snapping is on.
func (s *Scene) snapLength(l physics.Length) physics.Length {
	if s.canvas.snapOff {
		return l
	}
	return plane.Round(l, gridStep/2)
}

// turnStep is what a key turns by, and what snapping rounds an angle to, in degrees.
const turnStep = 15

func (s *Scene) snapAngle(degrees float64) float64 {
	if s.canvas.snapOff {
		return math.Round(degrees)
	}
	return math.Round(degrees/turnStep) * turnStep
}

// turning returns the degrees that the keys have just asked for. Shift makes it a right angle.
func turning(f *ui.Frame) float64 {
	step := float64(turnStep)
	if f.Shift() {
		step = 90
	}
	switch {
	case f.Pressed(ui.TurnLeft):
		return -step
	case f.Pressed(ui.TurnRight):
		return step
	}
	return 0
}
