package maps

import (
	"cmp"
	"slices"

	"deadair/physics"
)

// The table's edges, as [Zone.Near] names them.
const (
	North ID = "north"
	East  ID = "east"
	South ID = "south"
	West  ID = "west"
)

func edges() []ID { return []ID{North, East, South, West} }

// largestRadius is that of a 40 mm base.
const largestRadius physics.Length = 788

// Region is a zone laid out on its table. Heights play no part in it.
type Region struct {
	Zone
	table  *physics.Table
	edges  []physics.Edge
	pieces []physics.PieceID
	centre physics.Point
}

func (l *Layout) region(z Zone) *Region {
	z.detach()
	r := &Region{Zone: z, table: l.Table}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(z.Near))) {
		switch {
		case slices.Contains(edges(), name):
			edge, _ := physics.EdgeNamed(string(name))
			r.edges = append(r.edges, edge)
		case l.byID[name] != nil:
			r.pieces = append(r.pieces, l.byID[name]...)
		default:
			r.pieces = append(r.pieces, l.byStyle[Style(name)]...)
		}
	}
	slices.Sort(r.pieces)
	r.pieces = slices.Compact(r.pieces)
	r.centre = r.findCentre()
	return r
}

// Pieces returns the pieces that Near names, read-only.
func (r *Region) Pieces() []physics.PieceID { return r.pieces }

// Strips returns the parts of the zone that lie along the table's edges.
func (r *Region) Strips() (strips []physics.Box) {
	for _, edge := range r.edges {
		strips = append(strips, r.table.Strip(edge, r.Within))
	}
	return strips
}

// Holds reports whether a base is in the zone.
func (r *Region) Holds(b physics.Base) bool {
	switch {
	case len(r.Points) > 0:
		return r.Points.Contains(b.At)
	case r.At != nil:
		return physics.Within(physics.Base{At: *r.At}, b, r.Within)
	}
	return slices.ContainsFunc(r.edges, func(edge physics.Edge) bool { return r.table.Strip(edge, r.Within+b.Radius).Holds(b.At) }) ||
		slices.ContainsFunc(r.pieces, func(id physics.PieceID) bool { return r.table.GapTo(b, id) <= r.Within })
}

// Bounds returns a box on the table that holds the centre of any base in the
// zone, up to 40 mm across.
func (r *Region) Bounds() (lo, hi physics.Point) {
	var corners physics.Polygon
	for _, part := range r.parts(r.Within + largestRadius) {
		corners = append(corners, part.Lo, part.Hi)
	}
	if corners == nil {
		return lo, hi
	}
	lo, hi = corners.Bounds()
	return r.table.Area().Clamp(lo), r.table.Area().Clamp(hi)
}

// Centre returns the middle of the zone, or of the most central of its parts.
// It may lie on a piece that the zone surrounds.
func (r *Region) Centre() physics.Point { return r.centre }

func (r *Region) findCentre() physics.Point {
	if len(r.Points) > 0 {
		return r.table.Area().Clamp(r.Points.Centre())
	}
	lo, hi := r.Bounds()
	whole := physics.Around(lo, hi).Middle()
	parts := r.parts(r.Within)
	if len(parts) == 0 {
		return whole
	}
	nearest := slices.MinFunc(parts, func(a, b physics.Box) int {
		return cmp.Compare(a.Middle().Dist(whole), b.Middle().Dist(whole))
	})
	return r.table.Area().Clamp(nearest.Middle())
}

// parts boxes each separate stretch of the zone, were its reach as given.
func (r *Region) parts(reach physics.Length) []physics.Box {
	switch {
	case len(r.Points) > 0:
		return []physics.Box{physics.Around(r.Points...)}
	case r.At != nil:
		return []physics.Box{physics.Around(*r.At).Grown(reach)}
	}
	var parts []physics.Box
	for _, edge := range r.edges {
		parts = append(parts, r.table.Strip(edge, reach))
	}
	for _, id := range r.pieces {
		piece := r.table.Piece(id)
		parts = append(parts, physics.Around(piece.Points...).Grown(reach+piece.Thickness))
	}
	return parts
}
