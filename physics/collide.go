package physics

import (
	"math/bits"

	"github.com/solarlune/resolv"
)

// Every yes-or-no question about collision comes down to the tests in this
// file. They give resolv whole numbers, whose products stay below 2^53 and so
// are exact whether or not the processor fuses them.

func vector(p Point) resolv.Vector { return resolv.Vector{X: float64(p.X), Y: float64(p.Y)} }

// closer reports whether a and b are less than d apart.
func closer(a, b Point, d Length) bool {
	return vector(a).DistanceSquared(vector(b)) < float64(square(d))
}

// circleOf returns a resolv circle about the origin that belongs to no Space. Unlike
// a new one it takes no id, so any goroutine can make it.
func circleOf(radius float64) (c resolv.Circle) {
	c.SetRadius(radius)
	return c
}

// noFurther reports whether a.Dist(b) <= d.
func noFurther(a, b Point, d Length) bool {
	return d >= 0 && vector(a).DistanceSquared(vector(b)) <= float64(square(d)+int64(d))
}

// covers reports whether a circle covers p. It is noFurther, so half a unit allows for rounding.
func covers(centre Point, radius Length, p Point) bool {
	c := circleOf(float64(radius) + 0.5)
	return vector(p.Sub(centre)).IsInside(&c)
}

// side is positive if p lies to the right of the line from a to b, as seen on
// screen, and negative if to the left. Its size is distance times length.
func side(a, b, p Point) int64 {
	return int64(vector(b.Sub(a)).Perp().Dot(vector(p.Sub(a))))
}

// near reports whether p is less than r from the segment a-b: whether a circle
// of that radius, swept from a to b, covers it.
//
// The point of the sweep that is nearest to p rounds differently on different
// processors, so resolv decides only what is a whole unit clear of the tangent.
func near(a, b, p Point, r Length) bool {
	switch {
	case !boxOf(a, b, r).Holds(p):
		return false
	case closer(a, p, r), closer(b, p, r):
		return true
	}
	way, toP := vector(b.Sub(a)), vector(p.Sub(a))
	along, whole := way.Dot(toP), way.Dot(way)
	if along <= 0 || along >= whole {
		return false
	}
	off := toP.Sub(way.Scale(along / whole))
	if off.MagnitudeSquared() > float64(square(r+1)) {
		return false
	}
	c := circleOf(float64(r - 1))
	return r > 1 && off.IsInside(&c) || grazes(a, b, p, r)
}

// grazes reports, in exact integers, whether p is less than r from the line through a and b.
func grazes(a, b, p Point, r Length) bool {
	d := b.Sub(a)
	// The squares need 128 bits.
	off := uint64(abs(d.cross(p.Sub(a))))
	offHi, offLo := bits.Mul64(off, off)
	maxHi, maxLo := bits.Mul64(uint64(square(r)), uint64(d.dot(d)))
	return offHi < maxHi || offHi == maxHi && offLo < maxLo
}

// blankEdge is only ever copied: resolv does not export the type of an edge.
var blankEdge = resolv.NewLine(0, 0, 2, 2).Lines()[0]

// meets is resolv's crossing test, which counts a graze in one direction only.
// Doubling the coordinates cancels the margin that it adds.
func meets(a, b, c, d Point) bool {
	first, second := blankEdge, blankEdge
	first.Start, first.End = vector(a.Add(a)), vector(b.Add(b))
	second.Start, second.End = vector(c.Add(c)), vector(d.Add(d))
	_, hit := first.IntersectionPointsLine(second)
	return hit
}

// crosses reports whether the segments a-b and c-d pass strictly through each
// other.
func crosses(a, b, c, d Point) bool { return meets(a, b, c, d) && meets(b, a, d, c) }

// touches reports whether the segments a-b and c-d share a point and are not
// parallel.
func touches(a, b, c, d Point) bool {
	if s, t := side(a, b, c), side(a, b, d); s > 0 && t > 0 || s < 0 && t < 0 {
		return false
	}
	return meets(a, b, c, d) || meets(b, a, c, d) || meets(a, b, d, c) || meets(b, a, d, c)
}

// cutBy reports whether the segment a-b touches p's outline.
func (p Polygon) cutBy(a, b Point) bool {
	for i := range p {
		if u, v := p.edge(i); touches(a, b, u, v) {
			return true
		}
	}
	return false
}

// overlaps reports whether a disc overlaps p or lies within it.
func (p Polygon) overlaps(at Point, r Length) bool {
	disc := boxOf(at, at, r)
	for i := range p {
		if u, v := p.edge(i); disc.Meets(boxOf(u, v, 0)) && near(u, v, at, r) {
			return true
		}
	}
	return p.Contains(at)
}

// sweep is a disc's straight move.
type sweep struct {
	from, to Point
	radius   Length
	bounds   Box
	// band is a little over the radius, in the units of side.
	band int64
}

func newSweep(from, to Point, radius Length) sweep {
	return sweep{from, to, radius, boxOf(from, to, radius), int64(radius) * int64(from.Dist(to)+1)}
}

// hits reports whether the disc overlaps p's outline anywhere on its way.
func (s *sweep) hits(p Polygon) bool {
	u := p[len(p)-1]
	uSide := side(s.from, s.to, u)
	for _, v := range p {
		vSide := side(s.from, s.to, v)
		if min(uSide, vSide) <= s.band && max(uSide, vSide) >= -s.band && s.bounds.Meets(boxOf(u, v, 0)) {
			if near(s.from, s.to, v, s.radius) || crosses(s.from, s.to, u, v) ||
				near(u, v, s.to, s.radius) || near(u, v, s.from, s.radius) {
				return true
			}
		}
		u = v
		uSide = vSide
	}
	return false
}
