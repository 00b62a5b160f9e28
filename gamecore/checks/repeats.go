package checks

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/physics"
)

// checkRepeats warns of a piece that has the kind, height and corners of an earlier one.
func (s *checker) checkRepeats() {
	seen := map[string]bool{}
	for i, t := range s.Terrain {
		corners := slices.SortedFunc(slices.Values(t.Points), func(a, b physics.Point) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
		identity := fmt.Sprintf("%s %d %d", t.Kind, t.Height, corners)
		if seen[identity] {
			s.warn(fmt.Sprintf("terrain[%d]", i), new(physics.Polygon(t.Points).Centre()), fmt.Sprintf("this %s repeats another that lies in the same place", t.Kind))
		}
		seen[identity] = true
	}
}
