package physics

// Edge is one side of the table.
type Edge uint8

// The edges, clockwise. Saves hold the numbers.
const (
	North Edge = iota
	East
	South
	West
	// Edges is how many there are.
	Edges
)

// String returns the edge's name, in lower case.
func (e Edge) String() string { return [...]string{"north", "east", "south", "west"}[e] }

// EdgeNamed returns the edge whose String is name.
func EdgeNamed(name string) (Edge, bool) {
	for e := range Edges {
		if e.String() == name {
			return e, true
		}
	}
	return 0, false
}

// Area returns the whole table.
func (t *Table) Area() Box { return Box{Hi: t.size} }

// Strip returns the part of the table within some depth of an edge.
func (t *Table) Strip(e Edge, depth Length) Box {
	b := t.Area()
	switch e {
	case North:
		b.Hi.Y = depth
	case East:
		b.Lo.X = b.Hi.X - depth
	case South:
		b.Lo.Y = b.Hi.Y - depth
	default:
		b.Hi.X = depth
	}
	return b
}

// Inside returns the spot nearest to a base's at which it is wholly on the table.
func (t *Table) Inside(b Base) Point { return t.Area().Grown(-b.Radius).Clamp(b.At) }

// Against returns the spot nearest to a base's at which it touches an edge.
func (t *Table) Against(e Edge, b Base) Point {
	b.At = t.Strip(e, 0).Clamp(b.At)
	return t.Inside(b)
}

// NearestEdge returns the edge closest to a point. Of two, it is the first.
func (t *Table) NearestEdge(p Point) (nearest Edge) {
	for e := range Edges {
		if p.dist2(t.Strip(e, 0).Clamp(p)) < p.dist2(t.Strip(nearest, 0).Clamp(p)) {
			nearest = e
		}
	}
	return nearest
}
