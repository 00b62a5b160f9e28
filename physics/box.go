package physics

import "iter"

// Box is an upright rectangle, edges included.
type Box struct {
	Lo Point `json:"lo"`
	Hi Point `json:"hi"`
}

// Around returns the least box that holds some points.
func Around(points ...Point) Box {
	lo, hi := Polygon(points).Bounds()
	return Box{lo, hi}
}

// boxOf returns the bounds of the segment a-b, grown by margin.
func boxOf(a, b Point, margin Length) Box {
	return Box{
		Point{min(a.X, b.X) - margin, min(a.Y, b.Y) - margin},
		Point{max(a.X, b.X) + margin, max(a.Y, b.Y) + margin},
	}
}

// Grown returns b with a margin.
func (b Box) Grown(margin Length) Box { return boxOf(b.Lo, b.Hi, margin) }

// Meets reports whether two boxes share a point. It tests four signs at once, since
// the processor would mispredict a branch for each.
func (b Box) Meets(c Box) bool {
	return (c.Hi.X-b.Lo.X)|(b.Hi.X-c.Lo.X)|(c.Hi.Y-b.Lo.Y)|(b.Hi.Y-c.Lo.Y) >= 0
}

// reaches reports whether b meets the bounds of a disc.
func (b Box) reaches(p Point, r Length) bool {
	return (p.X+r-b.Lo.X)|(b.Hi.X+r-p.X)|(p.Y+r-b.Lo.Y)|(b.Hi.Y+r-p.Y) >= 0
}

// nearLine is false only if b is more than margin from the endless line that runs from a in direction d.
func (b Box) nearLine(a, d Point, margin Length) bool {
	// All is doubled, to keep the middle whole.
	middle := b.Lo.Add(b.Hi).Sub(a).Sub(a)
	width, depth := int64(b.Hi.X-b.Lo.X+2*margin), int64(b.Hi.Y-b.Lo.Y+2*margin)
	return abs(d.cross(middle)) <= int64(abs(d.X))*depth+int64(abs(d.Y))*width
}

// With returns b stretched to hold p.
func (b Box) With(p Point) Box {
	return Box{Point{min(b.Lo.X, p.X), min(b.Lo.Y, p.Y)}, Point{max(b.Hi.X, p.X), max(b.Hi.Y, p.Y)}}
}

// Holds reports whether p is in b.
func (b Box) Holds(p Point) bool { return b.reaches(p, 0) }

// Clamp returns the point of b nearest to p.
func (b Box) Clamp(p Point) Point {
	return Point{min(max(p.X, b.Lo.X), b.Hi.X), min(max(p.Y, b.Lo.Y), b.Hi.Y)}
}

// Size returns the width and the depth.
func (b Box) Size() Point { return b.Hi.Sub(b.Lo) }

// Area is in square thousandths of an inch.
func (b Box) Area() int64 { return int64(b.Size().X) * int64(b.Size().Y) }

// Middle returns the centre.
func (b Box) Middle() Point { return b.Lo.midway(b.Hi) }

// Corners returns the corners, clockwise from the north-west.
func (b Box) Corners() []Point { return []Point{b.Lo, {b.Hi.X, b.Lo.Y}, b.Hi, {b.Lo.X, b.Hi.Y}} }

// Gap returns the distance from a base's rim to b, or zero if they meet.
func (b Box) Gap(base Base) Length { return Gap(base, Base{At: b.Clamp(base.At)}) }

// Lattice yields points across b, row by row, from its north-west corner.
func (b Box) Lattice(pitch Length) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := b.Lo.Y; y <= b.Hi.Y; y += pitch {
			for x := b.Lo.X; x <= b.Hi.X; x += pitch {
				if !yield(Point{x, y}) {
					return
				}
			}
		}
	}
}
