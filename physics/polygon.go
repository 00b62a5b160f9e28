package physics

import "slices"

// Polygon is a simple outline, convex or not, in either winding.
type Polygon []Point

// Contains reports whether q lies inside p or on its outline.
func (p Polygon) Contains(q Point) bool {
	if len(p) == 0 {
		return false
	}
	inside := false
	a := p[len(p)-1]
	for _, b := range p {
		if q.Y >= min(a.Y, b.Y) && q.Y <= max(a.Y, b.Y) {
			turn := side(a, b, q)
			if turn == 0 && q.X >= min(a.X, b.X) && q.X <= max(a.X, b.X) {
				return true
			}
			if (a.Y > q.Y) != (b.Y > q.Y) && (turn > 0) == (b.Y > a.Y) {
				inside = !inside
			}
		}
		a = b
	}
	return inside
}

// Centre returns the centre of p's area, which a concave outline may not
// contain. For an outline with no area it is the middle of the bounds.
func (p Polygon) Centre() Point {
	var area, x, y int64
	for i := 2; i < len(p); i++ {
		a, b := p[i-1].Sub(p[0]), p[i].Sub(p[0])
		weight := a.cross(b)
		area += weight
		x += weight * int64(a.X+b.X)
		y += weight * int64(a.Y+b.Y)
	}
	if area == 0 {
		lo, hi := p.Bounds()
		return lo.midway(hi)
	}
	return p[0].Add(Point{share(1, x, 3*area), share(1, y, 3*area)})
}

// Bounds returns the corners of the least upright rectangle that holds p.
func (p Polygon) Bounds() (lo, hi Point) {
	if len(p) == 0 {
		return lo, hi
	}
	b := Box{p[0], p[0]}
	for _, q := range p[1:] {
		b = b.With(q)
	}
	return b.Lo, b.Hi
}

// edge returns the side of p that ends at its i'th point.
func (p Polygon) edge(i int) (a, b Point) {
	if i == 0 {
		return p[len(p)-1], p[0]
	}
	return p[i-1], p[i]
}

// nearest returns the point of p's outline nearest to q.
func (p Polygon) nearest(q Point) Point {
	_, on := p.nearestSide(q)
	return on
}

// GapTo returns the distance from a point to p's outline.
func (p Polygon) GapTo(q Point) Length { return q.Dist(p.nearest(q)) }

// nearestSide returns the edge of p nearest to q, and its nearest point.
func (p Polygon) nearestSide(q Point) (side int, best Point) {
	for i := range p {
		if on := q.onto(p.edge(i)); i == 0 || on.dist2(q) < best.dist2(q) {
			side = i
			best = on
		}
	}
	return side, best
}

// clockwise returns a copy of p that repeats no point and runs clockwise on
// screen, so that the outside is to the left of every edge.
func (p Polygon) clockwise() Polygon {
	p = slices.Compact(slices.Clone(p))
	if n := len(p); n > 1 && p[0] == p[n-1] {
		p = p[:n-1]
	}
	var area int64
	for i := range p {
		a, b := p.edge(i)
		area += a.cross(b)
	}
	if area < 0 {
		slices.Reverse(p)
	}
	return p
}
