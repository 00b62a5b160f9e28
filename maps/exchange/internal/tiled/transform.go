package tiled

import "math"

// Point is a place or a size.
type Point struct{ X, Y float64 }

func (p Point) add(q Point) Point   { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) times(q Point) Point { return Point{p.X * q.X, p.Y * q.Y} }
func (p Point) over(q Point) Point  { return Point{p.X / q.X, p.Y / q.Y} }
func (p Point) mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Transform is an affine one: where it takes a step east, a step south, and the origin.
type Transform struct{ east, south, origin Point }

var identity = scaling(Point{1, 1})

func scaling(by Point) Transform { return Transform{east: Point{by.X, 0}, south: Point{0, by.Y}} }

// turning is clockwise, about the origin.
func turning(degrees float64) Transform {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Transform{east: Point{cos, sin}, south: Point{-sin, cos}}
}

// Apply returns where a point goes.
func (t Transform) Apply(p Point) Point { return t.step(p).add(t.origin) }

func (t Transform) step(p Point) Point { return t.east.mul(p.X).add(t.south.mul(p.Y)) }

// Then returns t followed by u.
func (t Transform) Then(u Transform) Transform {
	return Transform{u.step(t.east), u.step(t.south), u.Apply(t.origin)}
}

// Moved returns t followed by a move.
func (t Transform) Moved(by Point) Transform {
	t.origin = t.origin.add(by)
	return t
}

func (t Transform) inverse() Transform {
	k := 1 / (t.east.X*t.south.Y - t.east.Y*t.south.X)
	back := Transform{east: Point{t.south.Y, -t.east.Y}.mul(k), south: Point{-t.south.X, t.east.X}.mul(k)}
	return back.Moved(back.step(t.origin).mul(-1))
}

// bounds returns the corners of the upright box round where a box at the origin goes.
func (t Transform) bounds(size Point) (lo, hi Point) {
	across := t.east.mul(size.X)
	down := t.south.mul(size.Y)
	lo = Point{min(across.X, 0) + min(down.X, 0), min(across.Y, 0) + min(down.Y, 0)}
	hi = Point{max(across.X, 0) + max(down.X, 0), max(across.Y, 0) + max(down.Y, 0)}
	return lo.add(t.origin), hi.add(t.origin)
}
