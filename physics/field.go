package physics

import (
	"cmp"
	"slices"
)

// Field knows the walking distance from one base to every spot within a limit.
// It keeps nothing of the Scene that made it, and is safe to share.
type Field struct {
	walker walker
	crowd  crowd
	limit  Length
	// turns holds every spot at which a shortest path turns, nearest first.
	turns []node
}

// Field measures the walks of a base. A limit of zero is no limit.
func (s *Scene) Field(from Base, gait Gait, limit Length) *Field {
	own := Scene{s.Table, s.Open.Clone(), s.Barred.Clone(), nil}
	limit = bound(limit)
	for _, b := range s.Bodies {
		if b.Solid && Within(from, b.Base, limit) {
			own.Bodies = append(own.Bodies, b)
		}
	}
	w, ok := own.walker(from, gait)
	if !ok {
		return &Field{limit: none}
	}
	f := &Field{walker: w, limit: limit}

	f.walker.muster(&f.crowd)

	memory := s.Table.spareMemory()
	defer s.Table.searches.Put(memory)
	flood := &memory.out
	flood.reset(&f.walker, limit)
	flood.begin(from.At)
	flood.addFlanks(from.At)
	for i := range w.bodiesIn(s.Table.Area()) {
		flood.learn(w.bodyBlocker(i))
	}
	if w.roof != nil {
		flood.learn(w.rimBlocker())
	}
	for o := range s.Table.index.around(from.At, limit+from.Radius, w.roles) {
		if w.stops(o) && !flood.known[o.hull.id] {
			flood.learn(w.solidBlocker(o))
		}
	}
	for flood.step() {
		continue
	}
	f.turns = make([]node, 0, len(flood.reached))
	for _, i := range flood.reached[1:] {
		f.turns = append(f.turns, flood.nodes[i])
	}
	return f
}

// Distance returns the length of the Route to p, or false if there is none
// within the limit.
func (f *Field) Distance(p Point) (Length, bool) {
	w := &f.walker
	start := w.mover.At
	switch {
	case !noFurther(start, p, f.limit):
		return 0, false
	case p == start:
		return 0, true
	case !w.passable(p):
		return 0, false
	}
	best := f.direct(p, f.limit+1)
	if straight := start.Dist(p); best <= straight {
		return straight, true
	}
	var room [8]Point
	for _, flank := range w.flanks(room[:0], p) {
		if w.Table.holds(flank, w.mover.Radius) && w.clear(p, flank) {
			last := flank.Dist(p)
			best = f.direct(flank, best-last) + last
		}
	}
	if best > f.limit {
		return 0, false
	}
	return best, true
}

// direct returns the length of the shortest walk that comes to p straight from
// the start or a turn, or else toBeat if none is shorter than that.
func (f *Field) direct(p Point, toBeat Length) Length {
	w := &f.walker
	if w.clear(w.mover.At, p) {
		return min(w.mover.At.Dist(p), toBeat)
	}
	var room [64]leg
	legs := room[:0]
	for i := range f.turns {
		if n := &f.turns[i]; n.leadsTo(p) {
			if total := n.cost + n.at.Dist(p); total < toBeat {
				legs = append(legs, leg{estimate: total, from: int32(i)})
			}
		}
	}
	slices.SortFunc(legs, func(a, b leg) int { return cmp.Compare(a.estimate, b.estimate) })
	for _, l := range legs {
		if w.clear(f.turns[l.from].at, p) {
			return l.estimate
		}
	}
	return toBeat
}
