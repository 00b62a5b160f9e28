package exchange

import (
	"math"

	"deadair/physics"
)

// vec is a point or a step that has not yet been rounded to the table.
type vec struct{ x, y float64 }

func (v vec) add(w vec) vec       { return vec{v.x + w.x, v.y + w.y} }
func (v vec) sub(w vec) vec       { return vec{v.x - w.x, v.y - w.y} }
func (v vec) mul(k float64) vec   { return vec{v.x * k, v.y * k} }
func (v vec) dot(w vec) float64   { return v.x*w.x + v.y*w.y }
func (v vec) cross(w vec) float64 { return v.x*w.y - v.y*w.x }
func (v vec) dist(w vec) float64  { return math.Sqrt(v.sub(w).dot(v.sub(w))) }

func (v vec) lerp(w vec, t float64) vec { return v.add(w.sub(v).mul(t)) }

// toward returns a step of one from v to w, or none if they are the same.
func (v vec) toward(w vec) vec {
	if v.dist(w) == 0 {
		return vec{}
	}
	return w.sub(v).mul(1 / v.dist(w))
}

// right returns v turned a quarter clockwise.
func (v vec) right() vec { return vec{-v.y, v.x} }

// onto returns the point of the segment a-b nearest to v.
func (v vec) onto(a, b vec) vec {
	step := b.sub(a)
	if step.dot(step) == 0 {
		return a
	}
	return a.lerp(b, max(0, min(1, v.sub(a).dot(step)/step.dot(step))))
}

// point rounds inches to the table's units.
func (v vec) point() physics.Point {
	return physics.Point{X: physics.Inches(v.x), Y: physics.Inches(v.y)}
}

func inches(p physics.Point) vec { return vec{p.X.Inches(), p.Y.Inches()} }

func mapped[T, U any](list []T, f func(T) U) []U {
	out := make([]U, len(list))
	for i, v := range list {
		out[i] = f(v)
	}
	return out
}

// bounds needs at least one point.
func bounds(points []vec) (lo, hi vec) {
	lo, hi = points[0], points[0]
	for _, p := range points {
		lo, hi = vec{min(lo.x, p.x), min(lo.y, p.y)}, vec{max(hi.x, p.x), max(hi.y, p.y)}
	}
	return lo, hi
}

// area is that of a simple polygon, in either winding.
func area(ring []vec) float64 {
	twice := 0.0
	for i, p := range ring {
		twice += p.sub(ring[0]).cross(ring[(i+1)%len(ring)].sub(ring[0]))
	}
	return math.Abs(twice) / 2
}

// flat reports whether points, in squares, lie so nearly in line that they enclose nothing.
func flat(points []vec) bool {
	if len(points) < 3 {
		return true
	}
	far := points[0]
	for _, p := range points {
		if p.dist(points[0]) > far.dist(points[0]) {
			far = p
		}
	}
	for _, p := range points {
		if math.Abs(far.sub(points[0]).cross(p.sub(points[0]))) > detail*far.dist(points[0]) {
			return false
		}
	}
	return true
}
