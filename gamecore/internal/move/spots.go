package move

import (
	"cmp"
	"slices"

	"deadair/physics"
)

// Lattice lists spots all over a table, row by row.
func Lattice(t *physics.Table) []physics.Point {
	const pitch = 3 * physics.Inch / 2
	area := physics.Box{Lo: physics.Point{X: pitch / 2, Y: pitch / 2}, Hi: t.Size().Sub(physics.Point{X: 1, Y: 1})}
	return slices.Collect(area.Lattice(pitch))
}

// Ring lists evenly spaced spots at a distance from a centre, clockwise from the east.
func Ring(centre physics.Point, radius physics.Length, n int) []physics.Point {
	spots := make([]physics.Point, n)
	for i := range spots {
		spots[i] = centre.Toward(centre.Add(physics.Bearing(360*i/n)), radius)
	}
	return spots
}

// Nearest returns the first of some spots that is closest to another, and its distance.
func Nearest(spots []physics.Point, to physics.Point) (physics.Point, physics.Length) {
	best := spots[0]
	away := best.Dist(to)
	for _, p := range spots[1:] {
		if d := p.Dist(to); d < away {
			best = p
			away = d
		}
	}
	return best, away
}

// Ranked sorts a list in place, the lowest rank first, and keeps ties in their order.
// It works each rank out once.
func Ranked[T any, R cmp.Ordered](list []T, rank func(T) R) []T {
	if len(list) < 2 {
		return list
	}
	type entry struct {
		rank  R
		index int
		value T
	}
	entries := make([]entry, len(list))
	for i, v := range list {
		entries[i] = entry{rank(v), i, v}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(cmp.Compare(a.rank, b.rank), a.index-b.index) })
	for i := range entries {
		list[i] = entries[i].value
	}
	return list
}
