package physics

import (
	"cmp"
	"slices"
)

// Route is the line that a base's centre walks. Points[0] is the start.
type Route struct {
	Points []Point
	Length Length
}

// newRoute keeps the rounding of many legs from beating the straight line.
func newRoute(points []Point, length Length) Route {
	return Route{points, max(length, points[0].Dist(points[len(points)-1]))}
}

// End returns where r ends. The zero Route ends at the origin.
func (r Route) End() Point {
	if len(r.Points) == 0 {
		return Point{}
	}
	return r.Points[len(r.Points)-1]
}

// Enters returns how far along r the walker's centre first comes within radius
// of a spot.
func (r Route) Enters(centre Point, radius Length) (Length, bool) {
	for i, a := range r.Points {
		if noFurther(a, centre, radius) {
			return r.lengthTo(i), true
		}
		b := r.Points[min(i+1, len(r.Points)-1)]
		if near(a, b, centre, radius) {
			ahead := b.Sub(a).heading()
			d := centre.Sub(a)
			half := root(max(0, square(radius)-square(ahead.left().along(d))))
			return r.lengthTo(i) + min(max(0, ahead.along(d)-half), a.Dist(b)), true
		}
	}
	return 0, false
}

// lengthTo is how far along r one of its points is.
func (r Route) lengthTo(point int) (walked Length) {
	for i := range point {
		walked += r.Points[i].Dist(r.Points[i+1])
	}
	return walked
}

// at returns the spot d along r, and how many of r's points come before it.
func (r Route) at(d Length) (Point, int) {
	for i := 1; i < len(r.Points); i++ {
		a, b := r.Points[i-1], r.Points[i]
		length := a.Dist(b)
		if d < length {
			return a.Toward(b, d), i
		}
		d -= length
	}
	return r.End(), len(r.Points) - 1
}

// Halt returns the longest start of r, at most limit long, at whose end b Fits.
// It may be just the first point.
func (s *Scene) Halt(b Base, r Route, limit Length) Route {
	if len(r.Points) < 2 {
		return r
	}
	for d, tries := min(limit, r.Length), Length(0); d > 0; tries++ {
		end, before := r.at(d)
		b.At = end
		depth := s.intrusion(b)
		switch {
		case depth > 0:
			// Longer strides bound the work of backing out of a long graze.
			d -= max(depth, tries/8)
		case d == r.Length && end == r.End():
			return r
		case !noFurther(r.Points[0], end, limit):
			d--
		default:
			return newRoute(slices.Compact(append(r.Points[:before:before], end)), d)
		}
	}
	return Route{Points: r.Points[:1:1]}
}

// Going is what a route passes over.
type Going struct {
	// Rough and Obstacle are set if any part of the base is ever on rough
	// ground, or on an obstacle or window.
	Rough, Obstacle bool
	// Doors holds those that the centre passes or the base ends on, open or
	// not, in the order met.
	Doors []PieceID
}

// Going returns what b passes over on a route.
func (s *Scene) Going(b Base, r Route) Going {
	var g Going
	if b.Level > 0 {
		return g
	}
	for i := range max(len(r.Points)-1, min(len(r.Points), 1)) {
		from, to := r.Points[i], r.Points[min(i+1, len(r.Points)-1)]
		leg := newSweep(from, to, b.Radius)
		earlier := len(g.Doors)
		for o := range s.Table.index.along(from, to, b.Radius, roleRough|roleHurdle|roleDoor) {
			switch {
			case o.is(roleRough):
				g.Rough = g.Rough || o.shape.Contains(from) || leg.hits(o.shape)
			case o.is(roleHurdle):
				g.Obstacle = g.Obstacle || leg.hits(o.shape)
			case slices.Contains(g.Doors, o.piece):
			case o.shape.cutBy(from, to) || to == r.End() && o.shape.overlaps(to, b.Radius):
				g.Doors = append(g.Doors, o.piece)
			}
		}
		slices.SortStableFunc(g.Doors[earlier:], func(p, q PieceID) int {
			return cmp.Compare(s.Table.Nearest(from, p).dist2(from), s.Table.Nearest(from, q).dist2(from))
		})
	}
	return g
}

// Push returns where b stops when pushed up to d in a direction. Walls, shut
// doors, obstacles, any body, a roof's rim and the table's edge all stop it.
func (s *Scene) Push(b Base, direction Point, d Length) Point {
	w, ok := s.walker(b, Gait{AvoidObstacles: true})
	if !ok || d <= 0 {
		return b.At
	}
	w.pushed = true
	ahead := direction.heading()
	return furthest(b.At, ahead, d, func(p Point) bool { return w.passable(p) && w.clear(b.At, p) })
}

// furthest returns the last spot, up to d ahead of a start, that ok accepts. It
// supposes that ok accepts everything before that spot.
func furthest(start Point, ahead heading, d Length, ok func(Point) bool) Point {
	good, bad := Length(0), d+1
	for try := d; good+1 < bad; try = (good + bad) / 2 {
		if ok(start.Add(ahead.times(try))) {
			good = try
		} else {
			bad = try
		}
	}
	return start.Add(ahead.times(good))
}

// Beeline is the straight route between two spots.
func Beeline(from, to Point) Route { return Route{[]Point{from, to}, from.Dist(to)} }
