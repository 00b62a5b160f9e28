// Package ink is the brush that all the art is painted with. Shapes are signed
// distances, which gives smooth edges, soft shadows and bevels at any size.
// A pixel's colour depends only on where it lies, never on the bounds of the
// image, so pictures painted in tiles join exactly.
package ink

import "math"

// Turn is a whole circle in radians.
const Turn = 2 * math.Pi

// Vec is a point or a step in a pen's own units, with y down.
type Vec struct{ X, Y float64 }

// V returns the vector (x, y).
func V(x, y float64) Vec { return Vec{x, y} }

// Polar returns the step of the given length, clockwise from east.
func Polar(angle, length float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{cos * length, sin * length}
}

// Add returns v moved by w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns the step from w to v.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Mul returns v scaled by k.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Len returns v's length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Angle returns v's direction, clockwise from east.
func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Perp returns v turned a quarter clockwise.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Lerp returns the point a fraction t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Mul(t)) }

// Unit returns v's direction, or zero if it has none.
func (v Vec) Unit() Vec {
	if l := v.Len(); l > 0 {
		return v.Mul(1 / l)
	}
	return Vec{}
}

// turned rotates v by the angle of the unit vector axis; unturned undoes it.
func (v Vec) turned(axis Vec) Vec   { return Vec{v.X*axis.X - v.Y*axis.Y, v.X*axis.Y + v.Y*axis.X} }
func (v Vec) unturned(axis Vec) Vec { return Vec{v.X*axis.X + v.Y*axis.Y, v.Y*axis.X - v.X*axis.Y} }

// Rect is an upright rectangle.
type Rect struct{ Lo, Hi Vec }

// Grow returns r with a margin all round.
func (r Rect) Grow(by float64) Rect { return Rect{r.Lo.Sub(Vec{by, by}), r.Hi.Add(Vec{by, by})} }

// Join returns the least rectangle that holds both.
func (r Rect) Join(s Rect) Rect {
	return Rect{Vec{min(r.Lo.X, s.Lo.X), min(r.Lo.Y, s.Lo.Y)}, Vec{max(r.Hi.X, s.Hi.X), max(r.Hi.Y, s.Hi.Y)}}
}

// Centre returns the middle of r.
func (r Rect) Centre() Vec { return r.Lo.Lerp(r.Hi, .5) }

// Half returns half of r's size.
func (r Rect) Half() Vec { return r.Hi.Sub(r.Lo).Mul(.5) }

// Clamp limits t to between 0 and 1.
func Clamp(t float64) float64 {
	if t > 1 {
		return 1
	}
	if t > 0 {
		return t
	}
	return 0
}

// Ramp eases from 0 where t is from to 1 where t is to.
func Ramp(from, to, t float64) float64 {
	t = Clamp((t - from) / (to - from))
	return t * t * (3 - 2*t)
}

// Frac returns how far t is past the whole number below it.
func Frac(t float64) float64 { return t - math.Floor(t) }
