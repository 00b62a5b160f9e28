package plane

import (
	"math"
	"slices"

	"deadair/physics"
)

// Transform maps each spot of the table to another.
type Transform func(physics.Point) physics.Point

// Apply returns the transformed points.
func (m Transform) Apply(points []physics.Point) []physics.Point {
	moved := slices.Clone(points)
	for i, p := range moved {
		moved[i] = m(p)
	}
	return moved
}

// Shift moves by a step.
func Shift(by physics.Point) Transform { return by.Add }

// Turn turns clockwise about a spot. Right angles are exact.
func Turn(about physics.Point, degrees float64) Transform {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return func(p physics.Point) physics.Point {
		x, y := (p.X - about.X).Inches(), (p.Y - about.Y).Inches()
		return about.Add(point(x*cos-y*sin, x*sin+y*cos))
	}
}

// Scale stretches east to west and north to south, keeping a spot still. A
// factor of -1 is a mirror.
func Scale(about physics.Point, x, y float64) Transform {
	return func(p physics.Point) physics.Point {
		return about.Add(point((p.X-about.X).Inches()*x, (p.Y-about.Y).Inches()*y))
	}
}

func point(x, y float64) physics.Point {
	return physics.Point{X: physics.Inches(x), Y: physics.Inches(y)}
}

// Bearing returns the direction of a step, in degrees clockwise from east.
func Bearing(step physics.Point) float64 {
	return math.Atan2(step.Y.Inches(), step.X.Inches()) * 180 / math.Pi
}

// Round returns the nearest multiple of a step.
func Round(l, step physics.Length) physics.Length {
	return physics.Length(math.Round(float64(l)/float64(step))) * step
}

// OnGrid returns the nearest crossing of a grid.
func OnGrid(p physics.Point, step physics.Length) physics.Point {
	return physics.Point{X: Round(p.X, step), Y: Round(p.Y, step)}
}

// IsRectangle reports whether the points are the corners of one, at any angle.
func IsRectangle(p []physics.Point) bool {
	const slack = 10
	near := func(a, b physics.Length) bool { return max(a-b, b-a) <= slack }
	return len(p) == 4 && p[0].Dist(p[1]) > slack && p[1].Dist(p[2]) > slack &&
		near(p[0].Add(p[2]).Dist(p[1].Add(p[3])), 0) && near(p[0].Dist(p[2]), p[1].Dist(p[3]))
}

// PullCorner returns a rectangle with corner i at a spot, and the opposite one where it was.
func PullCorner(corners []physics.Point, i int, to physics.Point) []physics.Point {
	pulled := slices.Clone(corners)
	still := corners[(i+2)%4]
	next := (i + 1) % 4
	way := corners[next].Sub(still)
	k := dot(way, to.Sub(still)) / dot(way, way)
	side := point(way.X.Inches()*k, way.Y.Inches()*k)
	pulled[i], pulled[next], pulled[(i+3)%4] = to, still.Add(side), to.Sub(side)
	return pulled
}
