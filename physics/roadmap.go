package physics

import "slices"

// Roadmap is a coarse network of straight legs over the ground, for one size of
// base. It steers many movers at the cost of one search; the moves themselves
// are still judged exactly. It never changes.
type Roadmap struct {
	table  *Table
	radius Length
	stops  []Point
	// The legs from stop i are legs[first[i]:first[i+1]].
	first []int32
	legs  []link
	// cells lists the stops in each square of the lattice, row by row.
	cells   [][]Stop
	columns int
}

// Stop is a junction of a Roadmap.
type Stop int32

// link is a leg of a Roadmap.
type link struct {
	from, to Stop
	length   Length
	// across lists the doors, windows and obstacles that it crosses.
	across []PieceID
	rough  bool
}

const (
	roadPitch = 2 * Inch
	// longestLink takes in the diagonal of the lattice.
	longestLink = 3 * Inch
)

// Roadmap returns the table's network for bases of a radius, building it on first use.
func (t *Table) Roadmap(radius Length) *Roadmap {
	t.roadmapsLock.Lock()
	defer t.roadmapsLock.Unlock()
	if i := slices.IndexFunc(t.roadmaps, func(m *Roadmap) bool { return m.radius == radius }); i >= 0 {
		return t.roadmaps[i]
	}
	m := &Roadmap{table: t, radius: radius, columns: int(t.size.X/roadPitch) + 1}
	m.cells = make([][]Stop, m.columns*(int(t.size.Y/roadPitch)+1))
	m.layStops()
	m.layLegs()
	t.roadmaps = append(t.roadmaps, m)
	return m
}

// layStops puts stops on a lattice, and where a lattice would miss the way: on
// both sides of every door, window and obstacle, and off the corners of walls.
func (m *Roadmap) layStops() {
	scene := Scene{Table: m.table}
	add := func(p Point) {
		if scene.Fits(Base{At: p, Radius: m.radius}) {
			cell := int(p.Y/roadPitch)*m.columns + int(p.X/roadPitch)
			m.cells[cell] = append(m.cells[cell], Stop(len(m.stops)))
			m.stops = append(m.stops, p)
		}
	}
	for y := roadPitch / 2; y < m.table.size.Y; y += roadPitch {
		for x := roadPitch / 2; x < m.table.size.X; x += roadPitch {
			add(Point{x, y})
		}
	}
	for i, piece := range m.table.pieces {
		off := m.radius + piece.Thickness/2 + snug
		for _, span := range m.table.parts[i].spans {
			along := span[1].Sub(span[0]).heading()
			aside := along.left().times(off)
			if piece.Kind == Wall {
				for _, end := range []Point{span[0].Sub(along.times(off)), span[1].Add(along.times(off))} {
					add(end.Add(aside))
					add(end.Sub(aside))
				}
			} else if piece.Kind != Ladder && piece.Kind != Building {
				for _, middle := range slices.Compact([]Point{span[0].midway(span[1]), m.table.middleOfOpening(piece, span)}) {
					add(middle.Add(aside))
					add(middle.Sub(aside))
				}
			}
		}
	}
}

func (m *Roadmap) layLegs() {
	for from, a := range m.stops {
		m.first = append(m.first, int32(len(m.legs)))
		for _, to := range m.around(nil, a, longestLink) {
			if l, ok := m.judge(a, m.stops[to.stop]); ok && to.stop != Stop(from) {
				l.from, l.to = Stop(from), to.stop
				m.legs = append(m.legs, l)
			}
		}
	}
	m.first = append(m.first, int32(len(m.legs)))
}

// judge describes the leg a-b. One that meets anything fixed is no leg.
func (m *Roadmap) judge(a, b Point) (link, bool) {
	l := link{length: a.Dist(b)}
	leg := newSweep(a, b, m.radius)
	for o := range m.table.index.along(a, b, m.radius, crowding(0)|roleRough) {
		switch {
		case o.is(roleRough):
			l.rough = l.rough || o.shape.Contains(a) || leg.hits(o.shape)
		case !leg.hits(o.shape):
		case o.is(roleFixed):
			return l, false
		case !slices.Contains(l.across, o.piece):
			l.across = append(l.across, o.piece)
		}
	}
	return l, true
}

// neighbour is a stop, and its distance from some spot.
type neighbour struct {
	stop Stop
	away Length
}

// around appends the stops within reach of p.
func (m *Roadmap) around(found []neighbour, p Point, reach Length) []neighbour {
	rows := len(m.cells) / m.columns
	for y := max(int((p.Y-reach)/roadPitch), 0); y <= min(int((p.Y+reach)/roadPitch), rows-1); y++ {
		for x := max(int((p.X-reach)/roadPitch), 0); x <= min(int((p.X+reach)/roadPitch), m.columns-1); x++ {
			for _, stop := range m.cells[y*m.columns+x] {
				if far := p.dist2(m.stops[stop]); far <= square(reach) {
					found = append(found, neighbour{stop, root(far)})
				}
			}
		}
	}
	return found
}

// inView reports whether the line a-b crosses nothing that stops or hinders a base.
func (m *Roadmap) inView(a, b Point) bool {
	leg := newSweep(a, b, 1)
	for o := range m.table.index.along(a, b, 1, crowding(0)) {
		if leg.hits(o.shape) && !o.shape.Contains(a) {
			return false
		}
	}
	return true
}

// Nearest returns the stop closest to p that is in view of it.
func (m *Roadmap) Nearest(p Point) (Stop, bool) {
	var room [24]neighbour
	for stops := m.around(room[:0], p, longestLink); len(stops) > 0; {
		best := slices.MinFunc(stops, func(a, b neighbour) int { return int(a.away - b.away) })
		if m.inView(p, m.stops[best.stop]) {
			return best.stop, true
		}
		stops = slices.DeleteFunc(stops, func(n neighbour) bool { return n == best })
	}
	return 0, false
}
