package render

import (
	"math"

	"deadair/physics"
)

const (
	fullTurn = 2 * math.Pi
	// goldenAngle spreads successive points evenly round a circle.
	goldenAngle = 2.39996
)

// Vec is a point or a step, in units of the window or inches of the table.
type Vec struct{ X, Y float64 }

// Add returns v moved by w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns the step from w to v.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Mul returns v scaled by k.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.dot(v)) }

func (v Vec) unit() Vec {
	if v == (Vec{}) {
		return Vec{1, 0}
	}
	return v.Mul(1 / v.Len())
}

func (v Vec) dot(w Vec) float64         { return v.X*w.X + v.Y*w.Y }
func (v Vec) cross(w Vec) float64       { return v.X*w.Y - v.Y*w.X }
func (v Vec) normal() Vec               { return Vec{-v.Y, v.X} }
func (v Vec) angle() float64            { return math.Atan2(v.Y, v.X) }
func (v Vec) lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Mul(t)) }
func (v Vec) point() physics.Point {
	return physics.Point{X: physics.Inches(v.X), Y: physics.Inches(v.Y)}
}

func inches(p physics.Point) Vec { return Vec{p.X.Inches(), p.Y.Inches()} }

func polar(angle, length float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{cos * length, sin * length}
}

// Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float64 }

// Span returns the rectangle with opposite corners a and b.
func Span(a, b Vec) Rect {
	return Rect{min(a.X, b.X), min(a.Y, b.Y), math.Abs(a.X - b.X), math.Abs(a.Y - b.Y)}
}

// Min returns the top left corner.
func (r Rect) Min() Vec { return Vec{r.X, r.Y} }

// Max returns the bottom right corner.
func (r Rect) Max() Vec { return Vec{r.X + r.W, r.Y + r.H} }

// Centre returns the middle.
func (r Rect) Centre() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

// Contains reports whether v is inside.
func (r Rect) Contains(v Vec) bool { return v.X >= r.X && v.X < r.X+r.W && v.Y >= r.Y && v.Y < r.Y+r.H }

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.X+s.W && s.X < r.X+r.W && r.Y < s.Y+s.H && s.Y < r.Y+r.H
}

// Clip returns the part of r that is inside s, which has no size if there is none.
func (r Rect) Clip(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(min(r.X+r.W, s.X+s.W)-x, 0), max(min(r.Y+r.H, s.Y+s.H)-y, 0)}
}

// Inset returns r with x taken off its left and right, and y off its top and bottom.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Centred returns a rectangle of the given size with the same centre.
func (r Rect) Centred(w, h float64) Rect { return r.Inset((r.W-w)/2, (r.H-h)/2) }

// CutTop takes a strip off the top of r and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom of r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Y + r.H, r.W, h}
}

// CutLeft takes a strip off the left of r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right of r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.X + r.W, r.Y, w, r.H}
}

// Cell returns cell i of a grid that fills r, row by row.
func (r Rect) Cell(i, columns, rows int, gap float64) Rect {
	w, h := (r.W+gap)/float64(columns), (r.H+gap)/float64(rows)
	return Rect{r.X + w*float64(i%columns), r.Y + h*float64(i/columns), w - gap, h - gap}
}

func clamp(v, lo, hi float64) float64 { return max(lo, min(hi, v)) }
