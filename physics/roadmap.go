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
	// hindrances starts with that of a plain leg.
	hindrances []hindrance
	// filed lists the stops square by square of the lattice, row by row. Those of square i are filed[squares[i]:squares[i+1]].
	filed         []filedStop
	squares       []int32
	columns, rows Length
}

// Stop is a junction of a Roadmap.
type Stop int32

// link is a leg of a Roadmap.
type link struct {
	from, to Stop
	length   Length
	// hindrance is an index, which keeps the legs small enough to stay in the processor's cache.
	hindrance int32
}

type filedStop struct {
	at   Point
	stop Stop
}

// hindrance is what lies on a leg.
type hindrance struct {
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
	m := &Roadmap{table: t, radius: radius, columns: t.size.X/roadPitch + 1, rows: t.size.Y/roadPitch + 1}
	m.layStops()
	m.fileStops()
	m.layLegs()
	m.layAlleys()
	t.roadmaps = append(t.roadmaps, m)
	return m
}

// layStops puts stops on a lattice, and where a lattice would miss the way: on
// both sides of every door, window and obstacle, and off the corners of walls.
func (m *Roadmap) layStops() {
	scene := Scene{Table: m.table}
	add := func(p Point) {
		if scene.Fits(Base{At: p, Radius: m.radius}) {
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

func (m *Roadmap) fileStops() {
	squares := make([][]filedStop, m.columns*m.rows)
	for stop, at := range m.stops {
		i := at.Y/roadPitch*m.columns + at.X/roadPitch
		squares[i] = append(squares[i], filedStop{at, Stop(stop)})
	}
	m.filed = nil
	m.squares = []int32{0}
	for _, stops := range squares {
		m.filed = append(m.filed, stops...)
		m.squares = append(m.squares, int32(len(m.filed)))
	}
}

func (m *Roadmap) layLegs() {
	m.first = nil
	m.legs = nil
	m.hindrances = make([]hindrance, 1)
	var near []neighbour
	for from, a := range m.stops {
		m.first = append(m.first, int32(len(m.legs)))
		near = m.around(near[:0], a)
		for _, to := range near {
			h, ok := m.judge(a, m.stops[to.stop])
			if !ok || to.stop == Stop(from) {
				continue
			}
			l := link{from: Stop(from), to: to.stop, length: to.away}
			if h.rough || h.across != nil {
				l.hindrance = int32(len(m.hindrances))
				m.hindrances = append(m.hindrances, h)
			}
			m.legs = append(m.legs, l)
		}
	}
	m.first = append(m.first, int32(len(m.legs)))
}

// judge describes the leg a-b. One that meets anything fixed is no leg.
func (m *Roadmap) judge(a, b Point) (hindrance, bool) {
	var h hindrance
	leg := newSweep(a, b, m.radius)
	for o := range m.table.index.along(a, b, m.radius, crowding(0)|roleRough) {
		switch {
		case o.is(roleRough):
			h.rough = h.rough || o.shape.Contains(a) || leg.hits(o.shape)
		case !leg.hits(o.shape):
		case o.is(roleFixed):
			return h, false
		case !slices.Contains(h.across, o.piece):
			h.across = append(h.across, o.piece)
		}
	}
	return h, true
}

// neighbour is a stop, and its distance from some spot.
type neighbour struct {
	stop Stop
	away Length
}

// around appends the stops within a link of p.
func (m *Roadmap) around(found []neighbour, p Point) []neighbour {
	const reach = longestLink
	west, east := max((p.X-reach)/roadPitch, 0), min((p.X+reach)/roadPitch, m.columns-1)
	for y := max((p.Y-reach)/roadPitch, 0); y <= min((p.Y+reach)/roadPitch, m.rows-1) && west <= east; y++ {
		for _, s := range m.filed[m.squares[y*m.columns+west]:m.squares[y*m.columns+east+1]] {
			// About half are too far. To add them all and drop those again needs no branch.
			far := p.dist2(s.at)
			found = append(found, neighbour{s.stop, root(far)})
			found = found[:len(found)-lesser(far, square(reach))]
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
	for stops := m.around(room[:0], p); len(stops) > 0; {
		best := slices.MinFunc(stops, func(a, b neighbour) int { return int(a.away - b.away) })
		if m.inView(p, m.stops[best.stop]) {
			return best.stop, true
		}
		stops = slices.DeleteFunc(stops, func(n neighbour) bool { return n == best })
	}
	return 0, false
}
