package physics

// curve is a line on which a base's centre just touches something: a circle
// about a if it has a radius, and otherwise the segment a-b.
type curve struct {
	a, b   Point
	radius Length
}

func circle(centre Point, radius Length) curve { return curve{centre, centre, radius} }

func (c curve) bounds() Box { return boxOf(c.a, c.b, c.radius) }

// nearest returns the point of c nearest to p.
func (c curve) nearest(p Point) Point {
	switch {
	case c.radius == 0:
		return p.onto(c.a, c.b)
	case p == c.a:
		return p.Add(Point{X: c.radius})
	}
	return c.a.Toward(p, c.radius)
}

// mayCross is false of two circles that lie apart.
func (c *curve) mayCross(d *curve) bool {
	x, y, reach := int64(c.a.X-d.a.X), int64(c.a.Y-d.a.Y), int64(c.radius+d.radius)
	return x*x+y*y <= reach*(reach+1) || c.radius == 0 || d.radius == 0
}

// crossings appends the points that c and d share, to within a few units.
func (c curve) crossings(points []Point, d curve) []Point {
	if c.radius == 0 {
		c, d = d, c
	}
	switch {
	case !c.mayCross(&d), !c.bounds().Meets(d.bounds()):
	case d.radius > 0:
		apart := c.a.Dist(d.a)
		if apart == 0 || apart < abs(c.radius-d.radius) {
			break
		}
		ahead := d.a.Sub(c.a).heading()
		along := share(1, square(apart)+square(c.radius)-square(d.radius), 2*int64(apart))
		foot := c.a.Add(ahead.times(along))
		aside := ahead.left().times(root(max(0, square(c.radius)-square(along))))
		points = append(points, foot.Add(aside), foot.Sub(aside))
	case c.radius > 0:
		ahead := d.b.Sub(d.a).heading()
		centre := c.a.Sub(d.a)
		along, off := ahead.along(centre), abs(ahead.left().along(centre))
		if off > c.radius {
			break
		}
		half := root(square(c.radius) - square(off))
		for _, t := range [2]Length{along - half, along + half} {
			if t >= 0 && square(t) <= d.a.dist2(d.b) {
				points = append(points, d.a.Add(ahead.times(t)))
			}
		}
	case touches(c.a, c.b, d.a, d.b):
		points = append(points, crossing(c.a, c.b, d.a, d.b))
	}
	return points
}

// crossing returns the point of the segment c-d that lies on the line a-b,
// which it must not parallel.
func crossing(a, b, c, d Point) Point {
	first, second := side(a, b, c), side(a, b, d)
	return c.Add(Point{share(d.X-c.X, first, first-second), share(d.Y-c.Y, first, first-second)})
}

// offset appends those curves at distance r outside the clockwise polygon p
// that may enter an area.
func (p Polygon) offset(curves []curve, r Length, area Box) []curve {
	area = area.Grown(r)
	for i := range p {
		a, b := p.edge(i)
		if !area.Meets(boxOf(a, b, 0)) {
			continue
		}
		out := b.Sub(a).heading().left().times(r)
		curves = append(curves, curve{a: a.Add(out), b: b.Add(out)})
		if area.Holds(b) {
			curves = append(curves, circle(b, r))
		}
	}
	return curves
}

// elbowRoom keeps a spot on a fence clear of what it touches despite rounding.
const elbowRoom Length = 4

// fences appends the curves near c that bound where the mover can rest.
func (w *walker) fences(curves []curve, c curve) []curve {
	r := w.mover.Radius + elbowRoom
	level := w.mover.Level
	area := c.bounds()
	for i := range w.Bodies {
		if b := &w.Bodies[i]; area.reaches(b.At, r+b.Radius) && b.Level == level && near(c.a, c.b, b.At, c.radius+r+b.Radius) {
			curves = append(curves, circle(b.At, r+b.Radius))
		}
	}
	for o := range w.Table.index.along(c.a, c.b, c.radius+r, w.roles) {
		if w.crowds(o, level) || w.stops(o) {
			curves = o.shape.offset(curves, r, area)
		}
	}
	if w.roof != nil {
		for i := range w.roof.shape {
			a, b := w.roof.shape.edge(i)
			in := b.Sub(a).heading().right().times(elbowRoom)
			curves = append(curves, curve{a: a.Add(in), b: b.Add(in)})
		}
	}
	if t := w.Table; !t.holds(area.Lo, r) || !t.holds(area.Hi, r) {
		lo, hi := Point{r, r}, t.size.Sub(Point{r, r})
		ne, sw := Point{hi.X, lo.Y}, Point{lo.X, hi.Y}
		curves = append(curves, curve{a: lo, b: ne}, curve{a: ne, b: hi}, curve{a: hi, b: sw}, curve{a: sw, b: lo})
	}
	return curves
}
