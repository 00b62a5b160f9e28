package physics

import "math"

// Point is a spot on the table, or the step from one spot to another.
type Point struct {
	X Length `json:"x"`
	Y Length `json:"y"`
}

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Dist returns the distance from p to q, rounded.
func (p Point) Dist(q Point) Length { return root(p.dist2(q)) }

// Toward returns the point d along the line from p to q. The distance may be
// negative or run past q. If q is p, so is the result.
func (p Point) Toward(q Point, d Length) Point { return p.Add(q.Sub(p).heading().times(d)) }

func (p Point) dot(q Point) int64 { return int64(p.X)*int64(q.X) + int64(p.Y)*int64(q.Y) }

// cross is positive when q points to the right of p, as seen on screen.
func (p Point) cross(q Point) int64 { return int64(p.X)*int64(q.Y) - int64(p.Y)*int64(q.X) }

func (p Point) dist2(q Point) int64 { d := p.Sub(q); return d.dot(d) }

func (p Point) midway(q Point) Point { return Point{(p.X + q.X) / 2, (p.Y + q.Y) / 2} }

// onto returns the point of the segment a-b nearest to p.
func (p Point) onto(a, b Point) Point {
	d := b.Sub(a)
	along, whole := d.dot(p.Sub(a)), d.dot(d)
	switch {
	case along <= 0:
		return a
	case along >= whole:
		return b
	}
	return a.Add(Point{share(d.X, along, whole), share(d.Y, along, whole)})
}

// The floating-point steps below are square roots, quotients and lone
// products. IEEE 754 fixes each to the bit, and none can be fused.

// root returns the square root of n, rounded.
func root(n int64) Length { return Length(math.Sqrt(float64(n)) + 0.5) }

// share returns l*part/whole, rounded.
func share(l Length, part, whole int64) Length {
	x := float64(l) * float64(part) / float64(whole)
	return Length(x + math.Copysign(0.5, x))
}

func square(l Length) int64 { return int64(l) * int64(l) }

func abs[T Length | int64](x T) T { return max(x, -x) }
