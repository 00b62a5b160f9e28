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
	edges  []ID
	pieces []physics.PieceID
}

func (l *Layout) region(z Zone) *Region {
	z.detach()
	r := &Region{Zone: z, table: l.Table}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(z.Near))) {
		switch {
		case slices.Contains(edges(), name):
			r.edges = append(r.edges, name)
		case l.byID[name] != nil:
			r.pieces = append(r.pieces, l.byID[name]...)
		default:
			r.pieces = append(r.pieces, l.byStyle[Style(name)]...)
		}
	}
	slices.Sort(r.pieces)
	r.pieces = slices.Compact(r.pieces)
	return r
}

// Pieces returns the pieces that Near names, read-only.
func (r *Region) Pieces() []physics.PieceID { return r.pieces }

// Holds reports whether a base is in the zone.
func (r *Region) Holds(b physics.Base) bool {
	switch {
	case len(r.Points) > 0:
		return r.Points.Contains(b.At)
	case r.At != nil:
		return physics.Within(physics.Base{At: *r.At}, b, r.Within)
	}
	return slices.ContainsFunc(r.edges, func(edge ID) bool { return r.strip(edge, r.Within+b.Radius).holds(b.At) }) ||
		slices.ContainsFunc(r.pieces, func(id physics.PieceID) bool { return r.table.GapTo(b, id) <= r.Within })
}

// Bounds returns a box on the table that holds the centre of any base in the
// zone, up to 40 mm across.
func (r *Region) Bounds() (lo, hi physics.Point) {
	var corners physics.Polygon
	for _, part := range r.parts(r.Within + largestRadius) {
		corners = append(corners, part.lo, part.hi)
	}
	if corners == nil {
		return lo, hi
	}
	lo, hi = corners.Bounds()
	return r.clip(lo), r.clip(hi)
}

// Centre returns the middle of the zone, or of the most central of its parts.
// It may lie on a piece that the zone surrounds.
func (r *Region) Centre() physics.Point {
	if len(r.Points) > 0 {
		return r.clip(r.Points.Centre())
	}
	lo, hi := r.Bounds()
	whole := box{lo, hi}.middle()
	parts := r.parts(r.Within)
	if len(parts) == 0 {
		return whole
	}
	nearest := slices.MinFunc(parts, func(a, b box) int {
		return cmp.Compare(a.middle().Dist(whole), b.middle().Dist(whole))
	})
	return r.clip(nearest.middle())
}

// parts boxes each separate stretch of the zone, were its reach as given.
func (r *Region) parts(reach physics.Length) []box {
	switch {
	case len(r.Points) > 0:
		return []box{around(r.Points, 0)}
	case r.At != nil:
		return []box{around(physics.Polygon{*r.At}, reach)}
	}
	var parts []box
	for _, edge := range r.edges {
		parts = append(parts, r.strip(edge, reach))
	}
	for _, id := range r.pieces {
		piece := r.table.Piece(id)
		parts = append(parts, around(piece.Points, reach+piece.Thickness))
	}
	return parts
}

// strip is the part of the table that lies along an edge.
func (r *Region) strip(edge ID, width physics.Length) box {
	b := box{hi: r.table.Size()}
	switch edge {
	case North:
		b.hi.Y = width
	case East:
		b.lo.X = b.hi.X - width
	case South:
		b.lo.Y = b.hi.Y - width
	case West:
		b.hi.X = width
	}
	return b
}

func (r *Region) clip(p physics.Point) physics.Point {
	size := r.table.Size()
	return physics.Point{X: min(max(p.X, 0), size.X), Y: min(max(p.Y, 0), size.Y)}
}
