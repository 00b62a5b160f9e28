package rulebook

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// Stretch is part of a route, by distance along it.
type Stretch struct{ From, To physics.Length }

// Stretches lists the parts of a route that lie in ground of some kinds.
func Stretches(layout *maps.Layout, r physics.Route, kinds ...physics.Kind) (parts []Stretch) {
	var in []physics.PieceID
	for i := range layout.Pieces {
		if piece := &layout.Pieces[i]; slices.Contains(kinds, piece.Kind) && physics.Polygon(piece.Points).Contains(r.Points[0]) {
			in = append(in, physics.PieceID(i+1))
		}
	}
	var from physics.Length
	for _, c := range layout.Table.Crossings(r, OfKind(layout, kinds...)) {
		if len(in) == 0 {
			from = c.Along
		}
		if at := slices.Index(in, c.Piece); at < 0 {
			in = append(in, c.Piece)
		} else {
			in = slices.Delete(in, at, at+1)
		}
		if len(in) == 0 {
			parts = append(parts, Stretch{from, c.Along})
		}
	}
	if len(in) > 0 {
		parts = append(parts, Stretch{from, r.Length})
	}
	return parts
}

// Trails steers any number of 25 mm bases round the terrain, at the cost of one
// search for each goal. It is for one goroutine, and what it answers does not
// depend on what it was asked before.
type Trails struct {
	terrain physics.Scene
	tolls   physics.Tolls
	flows   map[physics.Point]*physics.Flow
}

// NewTrails prices rough ground at a percentage more, and each obstacle or window at a toll.
func NewTrails(layout *maps.Layout, rough, toll physics.Length) *Trails {
	t := &Trails{OpenTable(layout), physics.Tolls{Rough: rough, Crossing: make([]physics.Length, len(layout.Pieces)+1)}, map[physics.Point]*physics.Flow{}}
	for i, piece := range layout.Pieces {
		if piece.Locked {
			t.tolls.Crossing[i+1] = -1
		} else if piece.Kind != physics.Door {
			t.tolls.Crossing[i+1] = toll
		}
	}
	return t
}

// Ahead returns the spot to make for on the way to a goal: the goal itself if
// nothing is in the way, or else one that is some distance along.
func (t *Trails) Ahead(from physics.Base, goal physics.Point, distance physics.Length) physics.Point {
	const kept = 64
	if t.terrain.Straight(from, goal, physics.Gait{}) {
		return goal
	}
	if t.flows[goal] == nil {
		roadmap := t.terrain.Table.Roadmap(physics.StandardRadius)
		stop, ok := roadmap.Nearest(goal)
		if !ok {
			return goal
		}
		if len(t.flows) == kept {
			clear(t.flows)
		}
		t.flows[goal] = roadmap.Flow([]physics.Stop{stop}, t.tolls)
	}
	trail := t.flows[goal].Trail(nil, from.At, distance)
	if len(trail) == 0 || t.terrain.Straight(BaseAt(trail[len(trail)-1].At), goal, physics.Gait{}) && from.At.Dist(goal) < distance {
		return goal
	}
	return trail[len(trail)-1].At
}
