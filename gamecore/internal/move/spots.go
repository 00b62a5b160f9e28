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

// Lowest returns what [Ranked] would put first, of a list that is not empty.
func Lowest[T any, R cmp.Ordered](list []T, rank func(T) R) T {
	best := list[0]
	least := rank(best)
	for _, v := range list[1:] {
		if r := rank(v); r < least {
			best = v
			least = r
		}
	}
	return best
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
	}
	entries := make([]entry, 0, 64) // on the stack, for most lists
	for i, v := range list {
		entries = append(entries, entry{rank(v), i})
	}
	slices.SortFunc(entries, func(a, b entry) int {
		if a.rank == b.rank {
			return a.index - b.index
		}
		return cmp.Compare(a.rank, b.rank)
	})
	for i := range list {
		// The value that started at an index has gone wherever each swap since has sent it.
		from := entries[i].index
		for from < i {
			from = entries[from].index
		}
		entries[i].index = from
		list[i], list[from] = list[from], list[i]
	}
	return list
}
