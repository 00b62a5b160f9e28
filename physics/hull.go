package physics

// hull is the way round one thing: the corners at which a shortest path that
// skirts it may turn. It serves for bases of every radius.
type hull struct {
	id      int32
	corners []corner
	// A circle that holds every corner's pivot.
	centre Point
	radius Length
}

// corner is a vertex of a polygon drawn round the arc that a base's centre
// follows as its rim rolls about pivot.
type corner struct {
	pivot Point
	// out leads from the pivot to the vertex, for each unit of radius.
	out heading
	// before and after are the outward normals of the two sides that meet here.
	before, after heading
}

const (
	// widestTurn is the cosine of 23 degrees, the most that one corner turns.
	// A path is then at most 1.4% longer than the arc that it stands for.
	widestTurn = unit * 9205 / 10000
	// clearance keeps a turning point clear of what it skirts despite rounding.
	clearance Length = 3
)

// roundHull is the hull of a point, and so of any round body.
var roundHull = func() (h hull) {
	east := heading{unit, 0}
	h.turn(Point{}, east, east.back())
	h.turn(Point{}, east.back(), east)
	return h
}()

// turn adds the corners that swing clockwise from one normal to another.
func (h *hull) turn(pivot Point, before, after heading) {
	if before.cos(after) >= widestTurn {
		h.corners = append(h.corners, corner{pivot, before.mitre(after), before, after})
		return
	}
	middle := before.halfway(after)
	h.turn(pivot, before, middle)
	h.turn(pivot, middle, after)
}

// skirt adds the corners on the left of p's edges: the outside, if p is
// clockwise.
func (h *hull) skirt(p Polygon) {
	for i, next := range p {
		previous, pivot := p.edge((i + len(p) - 1) % len(p))
		in, out := pivot.Sub(previous), next.Sub(pivot)
		if turn := in.cross(out); turn > 0 || turn == 0 && in.dot(out) < 0 {
			h.turn(pivot, in.heading().left(), out.heading().left())
		}
	}
}

// enclose sets the circle once every corner is in.
func (h *hull) enclose() {
	pivots := make(Polygon, len(h.corners))
	for i, c := range h.corners {
		pivots[i] = c.pivot
	}
	lo, hi := pivots.Bounds()
	h.centre = lo.midway(hi)
	for _, p := range pivots {
		h.radius = max(h.radius, p.Dist(h.centre)+1)
	}
}
