package move

import (
	"slices"

	"deadair/physics"
)

// Flows keeps the distance fields that were searched lately, so that many movers
// share one search. What it answers does not depend on what it was asked before.
// It is for one goroutine.
type Flows struct{ recent []keptFlow }

// keptFlow is a flow and all that it was made from.
type keptFlow struct {
	roadmap *physics.Roadmap
	spots   []physics.Point
	goals   []physics.Stop
	tolls   physics.Tolls
	flow    *physics.Flow
}

// To returns the flow to the nearest of some spots. It keeps the tolls, which must not change.
func (f *Flows) To(roadmap *physics.Roadmap, spots []physics.Point, tolls physics.Tolls) *physics.Flow {
	const most = 64
	// Stops are dear to find, so the very same spots are looked for first.
	if old := f.find(roadmap, &tolls, func(old *keptFlow) bool { return slices.Equal(old.spots, spots) }); old != nil {
		return old.flow
	}
	goals := make([]physics.Stop, 0, len(spots))
	for _, at := range spots {
		if stop, ok := roadmap.Nearest(at); ok {
			goals = append(goals, stop)
		}
	}
	if old := f.find(roadmap, &tolls, func(old *keptFlow) bool { return slices.Equal(old.goals, goals) }); old != nil {
		old.spots = append(old.spots[:0], spots...)
		return old.flow
	}
	if len(f.recent) == most {
		f.recent = slices.Delete(f.recent, 0, most/2)
	}
	flow := roadmap.Flow(goals, tolls)
	f.recent = append(f.recent, keptFlow{roadmap, slices.Clone(spots), goals, tolls, flow})
	return flow
}

// find returns the latest flow over a roadmap, at some tolls, that matches. It is nil if none does.
func (f *Flows) find(roadmap *physics.Roadmap, tolls *physics.Tolls, matches func(*keptFlow) bool) *keptFlow {
	for i := len(f.recent) - 1; i >= 0; i-- {
		if old := &f.recent[i]; matches(old) && old.roadmap == roadmap && old.tolls.Rough == tolls.Rough && slices.Equal(old.tolls.Crossing, tolls.Crossing) {
			return old
		}
	}
	return nil
}

// Prices make difficult ground a percentage dearer, and put a toll on each obstacle or window.
type Prices struct{ Rough, Hurdle physics.Length }

// Tolls applies them to some terrain. What that bars is shut.
func (p Prices) Tolls(terrain *physics.Scene) physics.Tolls {
	tolls := physics.Tolls{Rough: p.Rough, Crossing: make([]physics.Length, terrain.Table.Len()+1)}
	for id := physics.PieceID(1); int(id) < len(tolls.Crossing); id++ {
		if terrain.Barred.Has(id) {
			tolls.Crossing[id] = -1
		} else if terrain.Table.Piece(id).Kind != physics.Door {
			tolls.Crossing[id] = p.Hurdle
		}
	}
	return tolls
}
