package exchange

import (
	"cmp"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// thickestLine is the thickest wall that its centre line can stand for.
const thickestLine = physics.Inch / 2

// sightLines returns all that stops sight on a table, and each straight stretch of a door or a
// window. Other programs let sight through the least crack, so where an opening meets a
// line, that line ends exactly on it.
func sightLines(table *physics.Table) (lines [][]physics.Point, openings []maps.Terrain) {
	for id := range physics.PieceID(table.Len()) {
		switch p := table.Piece(id + 1); {
		case isOpening(p.Kind):
			for _, span := range table.Spans(id + 1) {
				openings = append(openings, maps.NewTerrain(p.Kind, "", span[0], span[1]))
			}
		case p.Kind != physics.Prop || p.Height > 0:
			lines = append(lines, outlinesOf(table, id+1, p.Thickness > thickestLine)...)
		}
	}
	return hang(tipsOf(openings, physics.Door, physics.Window), lines), openings
}

// hinge is the place on a line where an end of an opening belongs.
type hinge struct {
	line, segment int
	at            physics.Point
	// miss ranks the places for one end: a line's own end is best, and then the nearest.
	miss float64
}

// hang moves the ends of openings onto the lines that they touch, and breaks the lines there.
func hang(ends tips, lines [][]physics.Point) (broken [][]physics.Point) {
	reach := (thickestLine/2 + physics.Contact).Inches()
	best := map[int]hinge{}
	for l, line := range lines {
		for k := range len(line) - 1 {
			for i, foot := range ends.near(inches(line[k]), inches(line[k+1]), reach) {
				h := hinge{l, k, foot.point(), reach + foot.dist(ends[i].at)}
				for _, end := range []int{0, len(line) - 1} {
					if miss := inches(line[end]).dist(ends[i].at); miss <= reach && miss < h.miss && (end == k || end == k+1) {
						h = hinge{l, k, line[end], miss}
					}
				}
				if old, found := best[i]; !found || h.miss < old.miss {
					best[i] = h
				}
			}
		}
	}
	hinges := make([][]hinge, len(lines))
	for i, end := range ends {
		// An opening is never shrunk to a point.
		if h, found := best[i]; found && (h.at == *end.point || !slices.Contains(end.line.Points, h.at)) {
			*end.point = h.at
			hinges[h.line] = append(hinges[h.line], h)
		}
	}
	for l, line := range lines {
		broken = append(broken, brokenAt(line, hinges[l])...)
	}
	return broken
}

func brokenAt(line []physics.Point, hinges []hinge) (parts [][]physics.Point) {
	slices.SortFunc(hinges, func(g, h hinge) int {
		return cmp.Or(g.segment-h.segment, cmp.Compare(line[g.segment].Dist(g.at), line[h.segment].Dist(h.at)))
	})
	part := []physics.Point{line[0]}
	next := 1
	for _, h := range hinges {
		parts = append(parts, slices.Compact(slices.Concat(part, line[next:h.segment+1], []physics.Point{h.at})))
		part = []physics.Point{h.at}
		next = h.segment + 1
	}
	parts = append(parts, slices.Compact(append(part, line[next:]...)))
	return slices.DeleteFunc(parts, func(part []physics.Point) bool { return len(part) < 2 })
}
