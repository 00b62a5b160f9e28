package ink

import "math"

// Shape is an area to paint.
type Shape interface {
	// Dist is the distance to the edge, negative inside. It may be too small outside, but must
	// never be more than twice the true distance.
	Dist(Vec) float64
	Bounds() Rect
}

// Facing says, from -1 to 1, how squarely the edge of s nearest p faces along a
// step. The longer the step, the more it rounds off corners.
func Facing(s Shape, p, step Vec) float64 {
	return (s.Dist(p.Add(step)) - s.Dist(p.Sub(step))) / (2 * step.Len())
}

type oval struct{ at, radii Vec }

// Oval returns an upright ellipse.
func Oval(at Vec, rx, ry float64) Shape { return oval{at, Vec{rx, ry}} }

func (o oval) Bounds() Rect { return Rect{o.at.Sub(o.radii), o.at.Add(o.radii)} }
func (o oval) Dist(p Vec) float64 {
	u := Vec{(p.X - o.at.X) / o.radii.X, (p.Y - o.at.Y) / o.radii.Y}
	k, slope := u.Len(), Vec{u.X / o.radii.X, u.Y / o.radii.Y}.Len()
	if slope == 0 {
		return -min(o.radii.X, o.radii.Y)
	}
	return (k - 1) * k / slope
}

type disc struct {
	at     Vec
	radius float64
}

// Disc returns a circle.
func Disc(at Vec, radius float64) Shape { return disc{at, radius} }

func (d disc) Bounds() Rect       { return Rect{d.at, d.at}.Grow(d.radius) }
func (d disc) Dist(p Vec) float64 { return p.Sub(d.at).Len() - d.radius }

type limb struct {
	from, step      Vec
	radius, flaring float64
	perLen2         float64
}

// Limb returns a rod with round ends, of radius ra at a and rb at b.
func Limb(a, b Vec, ra, rb float64) Shape { return newLimb(a, b, ra, rb) }

func newLimb(a, b Vec, ra, rb float64) limb {
	step := b.Sub(a)
	return limb{a, step, ra, rb - ra, 1 / (step.Dot(step) + 1e-12)}
}

func (l limb) Bounds() Rect {
	return disc{l.from, l.radius}.Bounds().Join(disc{l.from.Add(l.step), l.radius + l.flaring}.Bounds())
}

func (l limb) Dist(p Vec) float64 {
	p = p.Sub(l.from)
	t := Clamp(p.Dot(l.step) * l.perLen2)
	return p.Sub(l.step.Mul(t)).Len() - l.radius - l.flaring*t
}

type box struct {
	at, axis, half Vec
	round          float64
}

// Box returns an upright rectangle of the given half size, with round corners.
func Box(at Vec, hx, hy, round float64) Shape {
	return box{at, Vec{1, 0}, Vec{hx, hy}, min(round, hx, hy)}
}

// Bar returns a plank from a to b with square ends.
func Bar(a, b Vec, width float64) Shape {
	step := b.Sub(a)
	return box{a.Lerp(b, .5), Polar(step.Angle(), 1), Vec{step.Len() / 2, width / 2}, 0}
}

func (b box) Bounds() Rect {
	c, s := math.Abs(b.axis.X), math.Abs(b.axis.Y)
	reach := Vec{c*b.half.X + s*b.half.Y, s*b.half.X + c*b.half.Y}
	return Rect{b.at.Sub(reach), b.at.Add(reach)}
}

func (b box) Dist(p Vec) float64 {
	p = p.Sub(b.at).unturned(b.axis)
	x, y := math.Abs(p.X)-b.half.X+b.round, math.Abs(p.Y)-b.half.Y+b.round
	switch {
	case x > 0 && y > 0:
		return Vec{x, y}.Len() - b.round
	case x > y:
		return x - b.round
	}
	return y - b.round
}

// asBox returns a box, or a polygon that is a rectangle, as a box, which is several times quicker to paint.
func asBox(s Shape) (box, bool) {
	const slack = 1e-6
	g, isPoly := s.(Poly)
	if !isPoly || len(g) != 4 {
		b, ok := s.(box)
		return b, ok
	}
	along, across := g[1].Sub(g[0]), g[3].Sub(g[0])
	b := box{g[0].Lerp(g[2], .5), along.Unit(), Vec{along.Len() / 2, across.Len() / 2}, 0}
	return b, b.half.X > 0 && math.Abs(b.axis.Dot(across)) < slack && g[1].Add(across).Sub(g[2]).Len() < slack
}

// Poly is a polygon of at least one point, in either winding.
type Poly []Vec

// Bounds implements [Shape].
func (g Poly) Bounds() Rect {
	r := Rect{g[0], g[0]}
	for _, p := range g[1:] {
		r = r.Join(Rect{p, p})
	}
	return r
}

// Dist implements [Shape].
func (g Poly) Dist(p Vec) float64 {
	nearest, sign := math.MaxFloat64, 1.0
	a := g[len(g)-1]
	for _, b := range g {
		edge, w := b.Sub(a), p.Sub(a)
		if (a.Y > p.Y) != (b.Y > p.Y) && (edge.X*w.Y > edge.Y*w.X) == (edge.Y > 0) {
			sign = -sign
		}
		if along, whole := w.Dot(edge), edge.Dot(edge); along >= whole {
			w = w.Sub(edge)
		} else if along > 0 {
			w = w.Sub(edge.Mul(along / whole))
		}
		if d := w.Dot(w); d < nearest {
			nearest = d
		}
		a = b
	}
	return sign * math.Sqrt(nearest)
}

// Star returns a polygon whose corners lie at the two radii by turns.
func Star(at Vec, points int, outer, inner float64) Poly {
	g := make(Poly, 0, 2*points)
	for i := range points {
		a := Turn * (float64(i)/float64(points) - .25)
		g = append(g, at.Add(Polar(a, outer)), at.Add(Polar(a+Turn/2/float64(points), inner)))
	}
	return g
}

// Everywhere is a shape larger than any picture.
var Everywhere = Box(Vec{}, 1e5, 1e5, 0)
