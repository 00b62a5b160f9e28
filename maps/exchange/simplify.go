package exchange

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// simplified drops the points that a line can do without.
func (b builder) simplified(line []physics.Point) []physics.Point {
	kept := simplify(line, detail*b.scale)
	b.notes.add(len(line)-len(kept), "Simplified outlines by %s.", "point")
	return kept
}

// simplifiedRing closes an outline, and drops as many points as it must to be
// within the limit for one polygon.
func (b builder) simplifiedRing(ring []physics.Point) []physics.Point {
	ring = slices.Compact(ring)
	for len(ring) > 1 && inches(ring[0]).dist(inches(ring[len(ring)-1])) <= detail*b.scale {
		ring = ring[:len(ring)-1]
	}
	if len(ring) < 3 {
		return nil
	}
	slack := detail * b.scale
	kept := simplify(closed(ring), slack)
	for len(kept) > maps.MaxOutline {
		slack *= 2
		kept = simplify(kept, slack)
	}
	b.notes.add(len(ring)+1-len(kept), "Simplified outlines by %s.", "point")
	return kept[:len(kept)-1]
}

// simplify is Douglas and Peucker's method. It measures to segments and not to
// lines, so a line that doubles back keeps its furthest reach. It works in
// stretches, as the method is quadratic at worst.
func simplify(line []physics.Point, slack float64) []physics.Point {
	const stretch = 512
	kept := []physics.Point{line[0]}
	for from := 0; from < len(line)-1; from += stretch {
		kept = appendNeeded(kept, line[from:min(from+stretch+1, len(line))], slack)
	}
	return kept
}

// appendNeeded appends those points of a line, after the first, that it needs.
func appendNeeded(kept, line []physics.Point, slack float64) []physics.Point {
	last := len(line) - 1
	a, b := inches(line[0]), inches(line[last])
	split := 0
	worst := slack
	for i := 1; i < last; i++ {
		if p := inches(line[i]); p.dist(p.onto(a, b)) > worst {
			split = i
			worst = p.dist(p.onto(a, b))
		}
	}
	if split == 0 {
		return append(kept, line[last])
	}
	return appendNeeded(appendNeeded(kept, line[:split+1], slack), line[split:], slack)
}

// runsOf cuts a line into as many pieces as the limit for one outline demands,
// which is none if repair has left it no length.
func runsOf(t maps.Terrain) []maps.Terrain {
	var runs []maps.Terrain
	for rest := slices.Compact(t.Points); len(rest) > 1; rest = rest[len(t.Points)-1:] {
		t.Points = slices.Clone(rest[:min(len(rest), maps.MaxOutline)])
		runs = append(runs, t)
	}
	return runs
}
