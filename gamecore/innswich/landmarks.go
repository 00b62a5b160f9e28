package innswich

import (
	"slices"

	"deadair/gamecore/internal/move"
	"deadair/maps"
	"deadair/physics"
)

// landmarks are what the rules find on a table. They never change.
type landmarks struct {
	table *physics.Table
	roads []roadEnd
	// fountain is the piece that stands at the centre, if any.
	fountain physics.PieceID
}

// measure says how far a spot lies along an edge, and how far in from it.
func (l *landmarks) measure(e physics.Edge, p physics.Point) (along, depth physics.Length) {
	size := l.table.Size()
	return [...]physics.Length{p.X, p.Y, p.X, p.Y}[e], [...]physics.Length{p.Y, size.X - p.X, size.Y - p.Y, p.X}[e]
}

// onEdge is the spot, some way along an edge, at which a base touches it.
func (l *landmarks) onEdge(e physics.Edge, along physics.Length) physics.Point {
	return l.table.Against(e, physics.StandardBase(physics.Point{X: along, Y: along}))
}

// roadEnd is the stretch of an edge at which a road leaves the table.
type roadEnd struct {
	edge     physics.Edge
	from, to physics.Length
}

// mouth is the spot of a road end that is nearest to p.
func (l *landmarks) mouth(r roadEnd, p physics.Point) physics.Point {
	along, _ := l.measure(r.edge, p)
	return l.onEdge(r.edge, min(max(along, r.from), r.to))
}

// findLandmarks finds the fountain and the road ends. A table that no road leaves has one at the middle of each edge.
func findLandmarks(layout *maps.Layout) *landmarks {
	const slack, usualWidth = physics.Inch / 2, 5 * physics.Inch
	centre := layout.Table.Area().Middle()
	l := &landmarks{table: layout.Table, fountain: max(layout.Table.In(centre, physics.Prop), layout.Table.In(centre, physics.Rock))}
	for _, piece := range layout.Pieces {
		for i := 0; piece.Kind == physics.Road && i < len(piece.Points); i++ {
			for e := range physics.Edges {
				a, aDepth := l.measure(e, piece.Points[i])
				b, bDepth := l.measure(e, piece.Points[(i+1)%len(piece.Points)])
				if max(aDepth, bDepth) <= slack && max(a-b, b-a) > slack {
					l.roads = append(l.roads, roadEnd{e, min(a, b), max(a, b)})
				}
			}
		}
	}
	if len(l.roads) == 0 {
		for e := range physics.Edges {
			middle, _ := l.measure(e, centre)
			l.roads = append(l.roads, roadEnd{e, middle - usualWidth/2, middle + usualWidth/2})
		}
	}
	slices.SortStableFunc(l.roads, func(a, b roadEnd) int { return int(a.edge) - int(b.edge) })
	return l
}

// covers reports whether a base is wholly in a piece of terrain.
func (g *game) covers(b physics.Base) bool {
	return slices.ContainsFunc([]physics.Kind{physics.Building, physics.Ruin, physics.Wood, physics.Rough}, func(kind physics.Kind) bool {
		piece := g.Layout.Table.In(b.At, kind)
		if piece == 0 {
			return false
		}
		outline := physics.Polygon(g.Layout.Piece(piece).Points)
		return !slices.ContainsFunc(move.Ring(b.At, b.Radius, 12), func(p physics.Point) bool { return !outline.Contains(p) })
	})
}

func (u unit) sees(v unit) bool { return u.g.Terrain().Sight(u.Base, v.Base) != physics.Hidden }
