// Package plane is the geometry that drawing terrain needs: outlines, shapes and transforms.
package plane

import (
	"cmp"
	"iter"
	"math"

	"deadair/physics"
)

// Outline is a line through some points, and back to the first if Closed.
type Outline struct {
	Points []physics.Point
	Closed bool
}

// Edge is one straight run of an outline.
type Edge struct{ A, B physics.Point }

// Edges yields each edge with the index of the point that it starts on. A lone
// point is an edge of no length.
func (o Outline) Edges() iter.Seq2[int, Edge] {
	return func(yield func(int, Edge) bool) {
		n := len(o.Points)
		for i := range n {
			if i == n-1 && n > 1 && !o.Closed || !yield(i, o.Edge(i)) {
				return
			}
		}
	}
}

// Edge returns the edge that starts on point i.
func (o Outline) Edge(i int) Edge { return Edge{o.Points[i], o.Points[(i+1)%len(o.Points)]} }

// Nearest returns the edge nearest to p, and how far off it is.
func (o Outline) Nearest(p physics.Point) (edge int, gap physics.Length) {
	gap = math.MaxInt32
	for i, e := range o.Edges() {
		if d := e.Gap(p); d < gap {
			edge = i
			gap = d
		}
	}
	return edge, gap
}

// Gap returns the distance to p, which is zero inside a closed outline.
func (o Outline) Gap(p physics.Point) physics.Length {
	if o.Closed && len(o.Points) > 2 && physics.Polygon(o.Points).Contains(p) {
		return 0
	}
	_, gap := o.Nearest(p)
	return gap
}

// Length returns the distance from end to end.
func (e Edge) Length() physics.Length { return e.A.Dist(e.B) }

// Middle returns the spot half way along.
func (e Edge) Middle() physics.Point {
	return physics.Point{X: (e.A.X + e.B.X) / 2, Y: (e.A.Y + e.B.Y) / 2}
}

// At returns the spot that is d along the edge.
func (e Edge) At(d physics.Length) physics.Point { return e.A.Toward(e.B, d) }

// Along returns how far along the edge its nearest spot to p is.
func (e Edge) Along(p physics.Point) physics.Length {
	length := e.Length()
	if length == 0 {
		return 0
	}
	return min(max(physics.Length(math.Round(dot(e.B.Sub(e.A), p.Sub(e.A))/float64(length))), 0), length)
}

// Gap returns the distance to p.
func (e Edge) Gap(p physics.Point) physics.Length { return e.At(e.Along(p)).Dist(p) }

// Overlaps reports whether two edges share a stretch, and not just an end.
func (e Edge) Overlaps(o Edge) bool {
	const slack = 100
	from, to := e.Along(o.A), e.Along(o.B)
	return max(to-from, from-to) > slack && o.Gap(e.At((from+to)/2)) <= slack
}

// Across returns a step of length d, square to the edge.
func (e Edge) Across(d physics.Length) physics.Point {
	step := e.B.Sub(e.A)
	return physics.Point{}.Toward(physics.Point{X: -step.Y, Y: step.X}, d)
}

// Stretch returns a part of the edge, as near to a width and a middle as fits.
func (e Edge) Stretch(middle, width physics.Length) []physics.Point {
	width = min(width, e.Length())
	from := min(max(middle-width/2, 0), e.Length()-width)
	return []physics.Point{e.At(from), e.At(from + width)}
}

// Bend is the sign of the turn from a through b to c, and 0 if they are in line.
func Bend(a, b, c physics.Point) int {
	u, v := b.Sub(a), c.Sub(a)
	return cmp.Compare(int64(u.X)*int64(v.Y), int64(u.Y)*int64(v.X))
}

func dot(u, v physics.Point) float64 { return float64(int64(u.X)*int64(v.X) + int64(u.Y)*int64(v.Y)) }
