package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
	"deadair/physics"
)

// village is all that stays the same through a game.
type village struct {
	episode *maps.Episode
	layout  *maps.Layout
	terrain physics.Scene
	sides   []gamecore.SideInfo
	seats   [len(allSides)]gamecore.SeatID
	roads   []roadEnd
	centre  physics.Point
	// fountain is the piece that stands at the centre, if any.
	fountain physics.PieceID
}

// edge is one side of the table.
type edge uint8

const (
	north edge = iota
	east
	south
	west
	edges
)

func (e edge) String() string { return [...]string{"north", "east", "south", "west"}[e] }

// along is how far a spot lies along an edge, and depth how far in from it.
func (v *village) measure(e edge, p physics.Point) (along, depth physics.Length) {
	size := v.layout.Table.Size()
	return [...]physics.Length{p.X, p.Y, p.X, p.Y}[e], [...]physics.Length{p.Y, size.X - p.X, size.Y - p.Y, p.X}[e]
}

// touching is the spot, some way along an edge, at which a base touches it.
func (v *village) touching(e edge, along physics.Length) physics.Point {
	size := v.layout.Table.Size()
	return v.inside([...]physics.Point{{X: along}, {X: size.X, Y: along}, {X: along, Y: size.Y}, {Y: along}}[e])
}

func (v *village) inside(p physics.Point) physics.Point { return rulebook.Inside(v.layout.Table, p) }

// roadEnd is the stretch of an edge at which a road leaves the table.
type roadEnd struct {
	edge     edge
	from, to physics.Length
}

// mouth is the spot of a road end that is nearest to p.
func (v *village) mouth(r roadEnd, p physics.Point) physics.Point {
	along, _ := v.measure(r.edge, p)
	return v.touching(r.edge, min(max(along, r.from), r.to))
}

// surveyVillage finds the fountain and the road ends. A table that no road leaves has one at the middle of each edge.
func surveyVillage(e *maps.Episode, layout *maps.Layout) *village {
	const slack, usualWidth = physics.Inch / 2, 5 * physics.Inch
	size := layout.Table.Size()
	v := &village{episode: e, layout: layout, terrain: rulebook.OpenTable(layout), sides: rulesFor(e).Sides(), centre: physics.Point{X: size.X / 2, Y: size.Y / 2}}
	v.fountain = max(layout.Table.In(v.centre, physics.Prop), layout.Table.In(v.centre, physics.Rock))
	for _, piece := range layout.Pieces {
		for i := 0; piece.Kind == physics.Road && i < len(piece.Points); i++ {
			for side := range edges {
				a, aDepth := v.measure(side, piece.Points[i])
				b, bDepth := v.measure(side, piece.Points[(i+1)%len(piece.Points)])
				if max(aDepth, bDepth) <= slack && max(a-b, b-a) > slack {
					v.roads = append(v.roads, roadEnd{side, min(a, b), max(a, b)})
				}
			}
		}
	}
	if len(v.roads) == 0 {
		for side := range edges {
			middle, _ := v.measure(side, v.centre)
			v.roads = append(v.roads, roadEnd{side, middle - usualWidth/2, middle + usualWidth/2})
		}
	}
	slices.SortStableFunc(v.roads, func(a, b roadEnd) int { return int(a.edge) - int(b.edge) })
	return v
}

// lowWalls lists where a route crosses one, or a window.
func (v *village) lowWalls(r physics.Route) []physics.Crossing {
	if len(r.Points) < 2 {
		return nil
	}
	return v.layout.Table.Crossings(r, rulebook.OfKind(v.layout, physics.Obstacle, physics.Window))
}

// covers reports whether a base is wholly in a piece of terrain.
func (v *village) covers(b physics.Base) bool {
	return slices.ContainsFunc([]physics.Kind{physics.Building, physics.Ruin, physics.Wood, physics.Rough}, func(kind physics.Kind) bool {
		piece := v.layout.Table.In(b.At, kind)
		if piece == 0 {
			return false
		}
		outline := physics.Polygon(v.layout.Piece(piece).Points)
		return !slices.ContainsFunc(rulebook.Ring(b.At, b.Radius, 12), func(p physics.Point) bool { return !outline.Contains(p) })
	})
}

func (u unit) sees(v unit) bool { return u.g.terrain.Sight(u.Base, v.Base) != physics.Hidden }

// ahead is the spot to make for on the way to a goal.
func (u unit) ahead(goal physics.Point, distance physics.Length) physics.Point {
	if u.g.trails == nil {
		u.g.trails = rulebook.NewTrails(u.g.layout, 0, lowWall)
	}
	return u.g.trails.Ahead(u.Base, goal, distance)
}
