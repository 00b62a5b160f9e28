package physics

// box is an upright rectangle, edges included.
type box struct{ lo, hi Point }

func (p Polygon) box() box { lo, hi := p.Bounds(); return box{lo, hi} }

// boxOf returns the bounds of the segment a-b, grown by margin.
func boxOf(a, b Point, margin Length) box {
	return box{
		Point{min(a.X, b.X) - margin, min(a.Y, b.Y) - margin},
		Point{max(a.X, b.X) + margin, max(a.Y, b.Y) + margin},
	}
}

func (b box) grown(margin Length) box { return boxOf(b.lo, b.hi, margin) }

func (b box) meets(c box) bool {
	return b.lo.X <= c.hi.X && c.lo.X <= b.hi.X && b.lo.Y <= c.hi.Y && c.lo.Y <= b.hi.Y
}

// reaches reports whether b meets the bounds of a disc.
func (b box) reaches(p Point, r Length) bool {
	return p.X+r >= b.lo.X && p.X-r <= b.hi.X && p.Y+r >= b.lo.Y && p.Y-r <= b.hi.Y
}

// with returns b stretched to hold p.
func (b box) with(p Point) box {
	return box{Point{min(b.lo.X, p.X), min(b.lo.Y, p.Y)}, Point{max(b.hi.X, p.X), max(b.hi.Y, p.Y)}}
}

func (b box) holds(p Point) bool { return b.reaches(p, 0) }

// clamp returns the point of b nearest to p.
func (b box) clamp(p Point) Point {
	return Point{min(max(p.X, b.lo.X), b.hi.X), min(max(p.Y, b.lo.Y), b.hi.Y)}
}
