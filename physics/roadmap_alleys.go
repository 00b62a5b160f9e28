package physics

import "slices"

// layAlleys joins the parts of a network that only a long, narrow corridor links, by stops
// along its walls and rocks.
func (m *Roadmap) layAlleys() {
	parts, count := m.parts()
	if count < 2 {
		return
	}
	var added, row []Point
	for i := range m.table.parts {
		for _, s := range m.table.parts[i].solids {
			for k := 0; k < len(s.shape) && s.is(roleWall|roleRock); k++ {
				a, b := s.shape.edge(k)
				// The stops off its corners serve a short wall.
				if s.is(roleWall) && closer(a, b, longestLink/2) || !m.isAlley(a, b) {
					continue
				}
				row = m.beside(row[:0], a, b)
				if m.leadsOut(row, parts) {
					added = append(added, row...)
				}
			}
		}
	}
	if len(added) == 0 {
		return
	}
	wider := *m
	wider.stops = slices.Concat(m.stops, added)
	wider.fileStops()
	wider.layLegs()
	// More stops cost time at every search, which a mere nook is not worth.
	const nook = 10
	if joined, _ := wider.parts(); gained(parts, joined) > nook {
		*m = wider
	}
}

// gained returns the most stops that any part of a network has gained, over the largest that went into it.
func gained(before, after []int) (most int) {
	was, now, largest := make([]int, len(before)+1), make([]int, len(after)+1), make([]int, len(after)+1)
	for stop, part := range before {
		was[part]++
		now[after[stop]]++
		largest[after[stop]] = max(largest[after[stop]], was[part])
	}
	for part := range now {
		most = max(most, now[part]-largest[part])
	}
	return most
}

// parts gives each stop a number from 1, which it shares with all that its legs lead to.
func (m *Roadmap) parts() (parts []int, count int) {
	parts = make([]int, len(m.stops))
	for first := range m.stops {
		if parts[first] != 0 {
			continue
		}
		count++
		parts[first] = count
		for open := []Stop{Stop(first)}; len(open) > 0; open = open[1:] {
			for _, l := range m.legs[m.first[open[0]]:m.first[open[0]+1]] {
				if parts[l.to] == 0 {
					parts[l.to] = count
					open = append(open, l.to)
				}
			}
		}
	}
	return parts, count
}

// isAlley reports whether an edge has another wall or rock facing it, too near for the lattice to be sure of a stop between.
func (m *Roadmap) isAlley(a, b Point) bool {
	if closer(a, b, 2*m.radius) {
		return false
	}
	scene := Scene{Table: m.table}
	out := b.Sub(a).heading().left()
	faced := func(p Point) bool {
		return scene.between(p.Add(out.times(m.radius)), p.Add(out.times(2*m.radius+roadPitch)), 0, roleWall|roleRock)
	}
	middle := a.midway(b)
	return faced(middle) && faced(a.midway(middle)) && faced(b.midway(middle))
}

// beside appends the spots where a base fits along the outside of an edge, and just past its ends.
func (m *Roadmap) beside(row []Point, a, b Point) []Point {
	scene := Scene{Table: m.table}
	off := m.radius + snug
	ahead := b.Sub(a).heading()
	start := a.Add(ahead.left().times(off)).Sub(ahead.times(off))
	length := a.Dist(b) + 2*off
	steps := length/roadPitch + 1
	for i := range steps + 1 {
		if p := start.Add(ahead.times(length * i / steps)); scene.Fits(Base{At: p, Radius: m.radius}) {
			row = append(row, p)
		}
	}
	return row
}

// leadsOut reports whether a walk along a row leaves the reach of one part of the network.
func (m *Roadmap) leadsOut(row []Point, parts []int) bool {
	var room [24]neighbour
	last := 0
	for i, p := range row {
		part := 0
		near := m.around(room[:0], p)
		if k := slices.IndexFunc(near, func(n neighbour) bool { return m.isLeg(p, m.stops[n.stop]) }); k >= 0 {
			part = parts[near[k].stop]
		}
		if i > 0 && (part != last || part == 0) && m.isLeg(row[i-1], p) {
			return true
		}
		last = part
	}
	return false
}

func (m *Roadmap) isLeg(a, b Point) bool {
	_, ok := m.judge(a, b)
	return ok
}
