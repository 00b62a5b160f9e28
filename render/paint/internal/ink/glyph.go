package ink

import "math"

// glyph is the outlines of one letter and of the holes in it, which may overlap.
type glyph []contour

type contour struct {
	Poly
	// winding is 1 or -1, by which way round it goes.
	winding int
}

func (g glyph) Bounds() Rect {
	r := g[0].Bounds()
	for _, c := range g[1:] {
		r = r.Join(c.Bounds())
	}
	return r
}

// Dist follows the non-zero rule, and leaves out edges that have ink on both sides.
func (g glyph) Dist(p Vec) float64 {
	winding := 0
	deepest := 0.0
	// These are the distances to the nearest edges past which the winding is one more, and one less.
	more, less := math.MaxFloat64, math.MaxFloat64
	for _, c := range g {
		d := c.Dist(p)
		change := c.winding
		if d < 0 {
			winding += c.winding
			deepest = min(deepest, d)
			change = -change
		}
		if change > 0 {
			more = min(more, math.Abs(d))
		} else {
			less = min(less, math.Abs(d))
		}
	}
	switch winding {
	case 0:
		return min(more, less)
	case 1:
		return -less
	case -1:
		return -more
	}
	return deepest
}

// transform moves each of the glyph's points.
func (g glyph) transform(move func(Vec) Vec) {
	for _, c := range g {
		for i := range c.Poly {
			c.Poly[i] = move(c.Poly[i])
		}
	}
}

// tracer is a [typeset.Pen] that makes polygons.
type tracer []Poly

func vec32(x, y float32) Vec { return Vec{float64(x), float64(y)} }

func (t *tracer) MoveTo(x, y float32) { *t = append(*t, Poly{vec32(x, y)}) }

func (t *tracer) LineTo(x, y float32) { t.curve(vec32(x, y)) }

func (t *tracer) QuadTo(bx, by, x, y float32) { t.curve(vec32(bx, by), vec32(x, y)) }

func (t *tracer) CubeTo(bx, by, cx, cy, x, y float32) {
	t.curve(vec32(bx, by), vec32(cx, cy), vec32(x, y))
}

// curve carries the last polygon on along a Bézier curve, in one, three or five steps by its degree.
func (t *tracer) curve(controls ...Vec) {
	if len(*t) == 0 {
		return
	}
	poly := &(*t)[len(*t)-1]
	from := (*poly)[len(*poly)-1]
	steps := 2*len(controls) - 1
	for step := range steps {
		points := [4]Vec{from}
		for n := copy(points[1:], controls); n > 0; n-- {
			for i := range n {
				points[i] = points[i].Lerp(points[i+1], float64(step+1)/float64(steps))
			}
		}
		*poly = append(*poly, points[0])
	}
}

// glyph returns what has been traced, without any contour that encloses nothing.
func (t tracer) glyph() (g glyph) {
	for _, poly := range t {
		area := 0.0
		for i, p := range poly {
			area += p.Perp().Dot(poly[(i+1)%len(poly)])
		}
		if area != 0 {
			g = append(g, contour{poly, int(math.Copysign(1, area))})
		}
	}
	return g
}
