package exchange

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// joined makes one line of like walls that run end to end, as some programs
// export every segment by itself. Junctions of three or more stay as they are.
func joined(lines []maps.Terrain) []maps.Terrain {
	ending := map[physics.Point][]int{}
	for i, t := range lines {
		for _, end := range endsOf(&t) {
			ending[*end] = append(ending[*end], i)
		}
	}
	used := make([]bool, len(lines))
	extend := func(t *maps.Terrain) {
		for {
			tip := t.Points[len(t.Points)-1]
			pair := ending[tip]
			k := slices.IndexFunc(pair[:min(len(pair), 2)], func(i int) bool { return !used[i] && alike(t, &lines[i]) })
			if len(pair) != 2 || k < 0 {
				return
			}
			next := lines[pair[k]].Points
			if next[0] != tip {
				slices.Reverse(next)
			}
			t.Points = append(t.Points, next[1:]...)
			used[pair[k]] = true
		}
	}
	var all []maps.Terrain
	for i, t := range lines {
		if used[i] {
			continue
		}
		used[i] = true
		for range 2 {
			extend(&t)
			slices.Reverse(t.Points)
		}
		all = append(all, t)
	}
	return all
}

func alike(a, b *maps.Terrain) bool {
	return a.Kind == physics.Wall && b.Kind == physics.Wall &&
		a.Style == b.Style && a.Name == b.Name && a.Thickness == b.Thickness && a.Height == b.Height
}

func endsOf(t *maps.Terrain) [2]*physics.Point {
	return [2]*physics.Point{&t.Points[0], &t.Points[len(t.Points)-1]}
}
