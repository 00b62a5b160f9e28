package rulebook

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Anywhere is a distance that takes in any table.
const Anywhere = 1000 * physics.Inch

// Inches is a whole number of them.
func Inches(n int) physics.Length { return physics.Length(n) * physics.Inch }

// SureWhere shades the spots of a box that are allowed.
func SureWhere(lo, hi physics.Point, allowed func(physics.Point) bool) gamecore.Reach {
	return gamecore.Reach{Area: physics.Box{Lo: lo, Hi: hi}, Grade: func(at physics.Point) gamecore.Grade {
		if allowed(at) {
			return gamecore.Sure
		}
		return gamecore.Beyond
	}}
}

// BaseAt is a 25 mm base on the ground.
func BaseAt(at physics.Point) physics.Base {
	return physics.Base{At: at, Radius: physics.StandardRadius}
}

// Beeline is the straight route between two spots.
func Beeline(from, to physics.Point) physics.Route {
	return physics.Route{Points: []physics.Point{from, to}, Length: from.Dist(to)}
}

// Inside returns the nearest spot at which such a base is wholly on a table.
func Inside(t *physics.Table, p physics.Point) physics.Point {
	size := t.Size()
	r := physics.StandardRadius
	return physics.Point{X: min(max(p.X, r), size.X-r), Y: min(max(p.Y, r), size.Y-r)}
}

// NearestEdge returns the closest spot at which it touches the table's edge.
func NearestEdge(t *physics.Table, p physics.Point) physics.Point {
	size := t.Size()
	edges := []physics.Point{{X: p.X}, {X: size.X, Y: p.Y}, {X: p.X, Y: size.Y}, {Y: p.Y}}
	return Inside(t, slices.MinFunc(edges, func(a, b physics.Point) int { return int(a.Dist(p) - b.Dist(p)) }))
}

// Lattice lists spots all over a table, the lowest rank first.
func Lattice(t *physics.Table, rank func(physics.Point) physics.Length) []physics.Point {
	const pitch = 3 * physics.Inch / 2
	var spots []physics.Point
	for size, y := t.Size(), pitch/2; y < size.Y; y += pitch {
		for x := pitch / 2; x < size.X; x += pitch {
			spots = append(spots, physics.Point{X: x, Y: y})
		}
	}
	return Ranked(spots, rank)
}

// Ranked sorts a list in place, the lowest rank first. It works each rank out once.
func Ranked[T any](list []T, rank func(T) physics.Length) []T {
	type entry struct {
		index int
		rank  physics.Length
	}
	entries := make([]entry, len(list))
	before := slices.Clone(list)
	for i, v := range list {
		entries[i] = entry{i, rank(v)}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(cmp.Compare(a.rank, b.rank), a.index-b.index) })
	for i, e := range entries {
		list[i] = before[e.index]
	}
	return list
}

// Ring lists evenly spaced spots at a distance from a centre, clockwise from the east.
func Ring(centre physics.Point, radius physics.Length, n int) []physics.Point {
	spots := make([]physics.Point, n)
	for i := range spots {
		spots[i] = centre.Toward(centre.Add(physics.Bearing(360*i/n)), radius)
	}
	return spots
}

// OpenDoors puts a table's doors and windows on the board, with every door open that is not locked.
func OpenDoors(step *gamecore.Step, layout *maps.Layout) {
	for i, piece := range layout.Pieces {
		if piece.Kind == physics.Door || piece.Kind == physics.Window {
			gate := gamecore.Gate{Piece: physics.PieceID(i + 1), Open: piece.Kind == physics.Door && !piece.Locked}
			step.Emit(gamecore.Event{Kind: gamecore.GateChanged, Gate: &gate})
		}
	}
}

// OpenTable is the scene that goes with OpenDoors, with no models in it.
func OpenTable(layout *maps.Layout) physics.Scene {
	s := physics.Scene{Table: layout.Table}
	for i, piece := range layout.Pieces {
		if piece.Locked {
			s.Barred.Add(physics.PieceID(i + 1))
		} else if piece.Kind == physics.Door {
			s.Open.Add(physics.PieceID(i + 1))
		}
	}
	return s
}

// OfKind tells the pieces of some kinds.
func OfKind(layout *maps.Layout, kinds ...physics.Kind) func(physics.PieceID) bool {
	return func(id physics.PieceID) bool { return slices.Contains(kinds, layout.Piece(id).Kind) }
}

// InZones reports whether a 25 mm base on a spot is in one of some zones.
func InZones(layout *maps.Layout, zones []maps.ID, at physics.Point) bool {
	return slices.ContainsFunc(zones, func(id maps.ID) bool { return layout.Zone(id).Holds(BaseAt(at)) })
}
