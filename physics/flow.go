package physics

import "slices"

// Tolls price a Roadmap's legs beyond their length.
type Tolls struct {
	// Rough is the percentage added on rough ground.
	Rough Length
	// Crossing is the price of each door, window or obstacle, by PieceID. A
	// negative one shuts the way. If it is nil, all are free.
	Crossing []Length
}

// extra returns what a hindrance adds to the length of a leg, or false if it is shut.
func (t *Tolls) extra(h *hindrance, length Length) (Length, bool) {
	var extra Length
	if h.rough {
		extra = length * t.Rough / 100
	}
	if t.Crossing == nil {
		return extra, true
	}
	for _, piece := range h.across {
		if t.Crossing[piece] < 0 {
			return 0, false
		}
		extra += t.Crossing[piece]
	}
	return extra, true
}

// Flow is the cheapest way from any stop of a Roadmap to the nearest of some
// goals. It searches outward from them only as far as it is asked about, so it is
// for one goroutine; what it answers does not depend on what was asked before.
type Flow struct {
	roadmap *Roadmap
	tolls   Tolls
	marks   []mark // by stop
	open    frontier
}

// mark is the best way known from a stop.
type mark struct {
	// rank is one more than its cost, or zero if there is none.
	rank Length
	// leg indexes the link by which the search came, or is none at a goal.
	leg int32
}

// beatenBy reports whether a rank is better than the mark's. Unsigned, no rank at all is the worst.
func (m mark) beatenBy(rank Length) bool { return uint32(rank) <= uint32(m.rank-1) }

// Flow starts a search from the goals. It keeps the tolls, which must not change.
func (m *Roadmap) Flow(goals []Stop, tolls Tolls) *Flow {
	f := &Flow{m, tolls, make([]mark, len(m.stops)), make(frontier, 0, 64)}
	for _, goal := range goals {
		f.marks[goal] = mark{1, none}
		f.open.push(1, goal)
	}
	return f
}

// settled reports whether every stop up to a rank has its best way.
func (f *Flow) settled(rank Length) bool { return len(f.open) == 0 || f.open.least() > rank }

func (f *Flow) spread(upTo Length) {
	m := f.roadmap
	for !f.settled(upTo) {
		rank, stop := f.open.pop()
		if rank > f.marks[stop].rank {
			continue
		}
		for i := m.first[stop]; i < m.first[stop+1]; i++ {
			l := &m.legs[i]
			known := &f.marks[l.to]
			total := rank + l.length
			if !known.beatenBy(total) {
				continue
			}
			if l.hindrance != 0 {
				extra, open := f.tolls.extra(&m.hindrances[l.hindrance], l.length)
				total += extra
				if !open || !known.beatenBy(total) {
					continue
				}
			}
			*known = mark{total, i}
			f.open.push(total, l.to)
		}
	}
}

// entry returns the stop in view of p from which the way is cheapest, and its cost.
func (f *Flow) entry(p Point) (Stop, Length, bool) {
	var room [24]neighbour
	stops := f.roadmap.around(room[:0], p)
	for len(stops) > 0 {
		best := none
		least := unlimited
		for i, s := range stops {
			if rank := f.marks[s.stop].rank; rank > 0 && rank+s.away < least {
				best = i
				least = rank + s.away
			}
		}
		switch {
		case !f.settled(least):
			f.spread(min(least, f.open.least()+longestLink))
		case best == none:
			return 0, 0, false
		case f.roadmap.inView(p, f.roadmap.stops[stops[best].stop]):
			return stops[best].stop, least - 1, true
		default:
			stops = slices.Delete(stops, best, best+1)
		}
	}
	return 0, 0, false
}

// Cost is the price of the way from p to a goal. It returns false if there is none.
func (f *Flow) Cost(p Point) (Length, bool) {
	_, cost, ok := f.entry(p)
	return cost, ok
}

// Waypoint is a turn on the way to a goal.
type Waypoint struct {
	At Point
	// Across lists the doors, windows and obstacles crossed in getting there, in
	// no order. It must not be changed.
	Across []PieceID
}

// Trail appends the way from p toward a goal, for at least the given length or
// to its end. It appends nothing if there is no way.
func (f *Flow) Trail(trail []Waypoint, p Point, length Length) []Waypoint {
	stop, _, ok := f.entry(p)
	if !ok {
		return trail
	}
	m := f.roadmap
	trail = append(trail, Waypoint{At: m.stops[stop]})
	for length -= p.Dist(m.stops[stop]); length > 0 && f.marks[stop].leg != none; {
		l := &m.legs[f.marks[stop].leg]
		trail = append(trail, Waypoint{m.stops[l.from], m.hindrances[l.hindrance].across})
		stop = l.from
		length -= l.length
	}
	return trail
}
