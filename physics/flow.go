package physics

// Tolls price a Roadmap's legs beyond their length.
type Tolls struct {
	// Rough is the percentage added on rough ground.
	Rough Length
	// Crossing is the price of each door, window or obstacle, by PieceID. A
	// negative one shuts the way.
	Crossing []Length
}

// Flow is the cheapest way from every stop of a Roadmap to the nearest of some
// goals. It never changes.
type Flow struct {
	roadmap *Roadmap
	cost    []Length
	// next indexes the leg by which the search came to each stop, and from is
	// where that leg starts: so from is one step nearer a goal.
	next []int32
	from []Stop
}

const unreached Length = -1

// Flow searches outward from the goals.
func (m *Roadmap) Flow(goals []Stop, tolls Tolls) *Flow {
	f := &Flow{m, make([]Length, len(m.stops)), make([]int32, len(m.stops)), make([]Stop, len(m.stops))}
	for i := range f.cost {
		f.cost[i] = unreached
	}
	open := make(frontier, 0, 256)
	for _, goal := range goals {
		f.cost[goal], f.from[goal] = 0, goal
		open.push(0, goal)
	}
	for len(open) > 0 {
		cost, stop := open.pop()
		if cost > f.cost[stop] {
			continue
		}
		for i := m.first[stop]; i < m.first[stop+1]; i++ {
			l := &m.legs[i]
			total := cost + l.length
			if l.rough {
				total += l.length * tolls.Rough / 100
			}
			if l.across != 0 {
				if tolls.Crossing[l.across] < 0 {
					continue
				}
				total += tolls.Crossing[l.across]
			}
			if known := f.cost[l.to]; known == unreached || total < known {
				f.cost[l.to], f.next[l.to], f.from[l.to] = total, i, stop
				open.push(total, l.to)
			}
		}
	}
	return f
}

func (f *Flow) entry(p Point) (Stop, Length, bool) {
	return f.roadmap.cheapest(p, func(s Stop) Length {
		if f.cost[s] == unreached {
			return unreached
		}
		return f.cost[s] + p.Dist(f.roadmap.stops[s])
	})
}

// Cost is the price of the way from p to a goal. It returns false if there is none.
func (f *Flow) Cost(p Point) (Length, bool) {
	_, cost, ok := f.entry(p)
	return cost, ok
}

// Waypoint is a turn on the way to a goal.
type Waypoint struct {
	At Point
	// Across is the door, window or obstacle crossed in getting there, if any.
	Across PieceID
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
	for length -= p.Dist(m.stops[stop]); length > 0 && f.from[stop] != stop; stop = f.from[stop] {
		l := &m.legs[f.next[stop]]
		trail = append(trail, Waypoint{m.stops[f.from[stop]], l.across})
		length -= l.length
	}
	return trail
}

// Straight reports whether a base can walk to a spot in one straight line.
func (s *Scene) Straight(from Base, to Point, gait Gait) bool {
	w, ok := s.walker(from, gait)
	return ok && w.passable(to) && w.clear(from.At, to)
}

// frontier is a heap of stops by cost, each packed into one number.
type frontier []uint64

func (h *frontier) push(cost Length, stop Stop) {
	entry := uint64(cost)<<32 | uint64(stop)
	*h = append(*h, entry)
	q, i := *h, len(*h)-1
	for ; i > 0 && q[(i-1)/2] > entry; i = (i - 1) / 2 {
		q[i] = q[(i-1)/2]
	}
	q[i] = entry
}

func (h *frontier) pop() (Length, Stop) {
	q := *h
	top, last := q[0], q[len(q)-1]
	q = q[:len(q)-1]
	i := 0
	for child := 1; child < len(q); child = 2*i + 1 {
		if child+1 < len(q) && q[child+1] < q[child] {
			child++
		}
		if q[child] >= last {
			break
		}
		q[i], i = q[child], child
	}
	if len(q) > 0 {
		q[i] = last
	}
	*h = q
	return Length(top >> 32), Stop(uint32(top))
}
