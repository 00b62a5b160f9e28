package exchange

import (
	"cmp"
	"iter"
	"slices"
	"sort"

	"deadair/maps"
	"deadair/physics"
)

// rounding is a move, in inches, too small to mention: a point on a slanting wall
// is seldom on it to the last thousandth.
const rounding = .0015

// tip is one end of a line.
type tip struct {
	line *maps.Terrain
	// point is the end itself, and at is where it lay when it was listed.
	point *physics.Point
	at    vec
}

// tips is in order from west to east.
type tips []tip

// tipsOf lists the ends of the lines of some kinds.
func tipsOf(lines []maps.Terrain, kinds ...physics.Kind) tips {
	var all tips
	for i := range lines {
		for _, end := range endsOf(&lines[i]) {
			if slices.Contains(kinds, lines[i].Kind) {
				all = append(all, tip{&lines[i], end, inches(*end)})
			}
		}
	}
	all.sort()
	return all
}

func (all tips) sort() {
	slices.SortStableFunc(all, func(a, b tip) int { return cmp.Compare(a.at.x, b.at.x) })
}

// anyNear reports whether a tip is within reach of a point.
func (all tips) anyNear(v vec, reach float64) bool {
	for range all.near(v, v, reach) {
		return true
	}
	return false
}

// near yields the index of each tip within reach of the segment a-b, and the
// segment's nearest point to it.
func (all tips) near(a, b vec, reach float64) iter.Seq2[int, vec] {
	return func(yield func(int, vec) bool) {
		west := min(a.x, b.x) - reach
		east := max(a.x, b.x) + reach
		north := min(a.y, b.y) - reach
		south := max(a.y, b.y) + reach
		for i := sort.Search(len(all), func(i int) bool { return all[i].at.x >= west }); i < len(all) && all[i].at.x <= east; i++ {
			if at := all[i].at; at.y >= north && at.y <= south {
				if foot := at.onto(a, b); foot.dist(at) <= reach && !yield(i, foot) {
					return
				}
			}
		}
	}
}

// weld closes the gaps and overshoots of up to reach inches at the ends of lines,
// and returns how many ends it moved.
func weld(lines []maps.Terrain, reach float64) (moved int) {
	all := tipsOf(lines, physics.Wall, physics.Obstacle, physics.Door, physics.Window)
	met := all.weldTogether(reach)
	all.weldToSides(lines, met, reach)
	for _, t := range all {
		if inches(*t.point).dist(t.at) > rounding {
			moved++
		}
	}
	return moved
}

// weldTogether draws ends to one another, and reports which have company. Doors
// hold still, so as to keep their width.
func (all tips) weldTogether(reach float64) []bool {
	met := make([]bool, len(all))
	for _, openings := range []bool{true, false} {
		for i, anchor := range all {
			if met[i] || isOpening(anchor.line.Kind) != openings {
				continue
			}
			for j := range all.near(anchor.at, anchor.at, reach) {
				if j != i && !met[j] {
					*all[j].point = *anchor.point
					met[i] = true
					met[j] = true
				}
			}
		}
	}
	return met
}

// weldToSides draws each lone end to the nearest segment that is not its own.
func (all tips) weldToSides(lines []maps.Terrain, met []bool, reach float64) {
	feet := map[int]vec{}
	for l := range lines {
		points := lines[l].Points
		for k := 1; k < len(points) && lines[l].Kind != physics.Ladder; k++ {
			for i, foot := range all.near(inches(points[k-1]), inches(points[k]), reach) {
				best, found := feet[i]
				own := all[i].point == &points[k-1] || all[i].point == &points[k]
				if !met[i] && !own && (!found || foot.dist(all[i].at) < best.dist(all[i].at)) {
					feet[i] = foot
				}
			}
		}
	}
	for i, foot := range feet {
		*all[i].point = foot.point()
	}
}

func isOpening(k physics.Kind) bool { return k == physics.Door || k == physics.Window }
