package ink

import "math"

// derived is a shape made from others.
type derived struct {
	bounds Rect
	dist   func(Vec) float64
}

func (d derived) Bounds() Rect       { return d.bounds }
func (d derived) Dist(p Vec) float64 { return d.dist(p) }

// Grown returns s with a margin, which may be negative.
func Grown(s Shape, by float64) Shape {
	if b, ok := asBox(s); ok {
		return box{b.at, b.axis, b.half.Add(Vec{by, by}), max(b.round+by, 0)}
	}
	return derived{s.Bounds().Grow(by), func(p Vec) float64 { return s.Dist(p) - by }}
}

// Moved returns s shifted by a step.
func Moved(s Shape, by Vec) Shape {
	if b, ok := asBox(s); ok {
		b.at = b.at.Add(by)
		return b
	}
	b := s.Bounds()
	return derived{Rect{b.Lo.Add(by), b.Hi.Add(by)}, func(p Vec) float64 { return s.Dist(p.Sub(by)) }}
}

// Edge returns a band of the given width along the outline of s.
func Edge(s Shape, width float64) Shape {
	return derived{s.Bounds().Grow(width / 2), func(p Vec) float64 { return math.Abs(s.Dist(p)) - width/2 }}
}

// Ragged returns s with an edge that wanders by up to depth, in bites of about
// the given size. The depth should be under half the size.
func Ragged(s Shape, depth, size float64) Shape {
	return derived{s.Bounds().Grow(depth), func(p Vec) float64 {
		return s.Dist(p) + depth*Cloud(p, 1/size)
	}}
}

// Union returns the area inside any of the shapes.
func Union(first Shape, rest ...Shape) Shape {
	bounds := first.Bounds()
	for _, s := range rest {
		bounds = bounds.Join(s.Bounds())
	}
	return derived{bounds, func(p Vec) float64 {
		d := first.Dist(p)
		for _, s := range rest {
			d = min(d, s.Dist(p))
		}
		return d
	}}
}

// Within returns the part of s that is inside clip.
func Within(s, clip Shape) Shape {
	return derived{s.Bounds(), func(p Vec) float64 { return max(s.Dist(p), clip.Dist(p)) }}
}

// Without returns the part of s that is outside hole.
func Without(s, hole Shape) Shape {
	return derived{s.Bounds(), func(p Vec) float64 { return max(s.Dist(p), -hole.Dist(p)) }}
}
