package checks

import (
	"iter"
	"slices"

	"deadair/physics"
)

// landmarks yields spots in and around everything that a model may need to get
// to, any of which could be too small for the lattice to find.
func (s *checker) landmarks(radius physics.Length) iter.Seq[physics.Point] {
	var spots []physics.Point
	area := func(corners physics.Polygon) {
		spots = slices.AppendSeq(append(spots, corners.Centre()), shore(outline(corners), snug, 0))
	}
	marker := func(at physics.Point) {
		spots = append(spots, at)
		for degrees := 0; degrees < 360; degrees += 15 {
			spots = append(spots, at.Toward(at.Add(physics.Bearing(degrees)), itemReach(radius)-snug))
		}
	}
	for _, z := range s.Zones {
		if z.At != nil {
			spots = append(spots, *z.At)
		} else if len(z.Points) > 0 {
			area(z.Points)
		}
	}
	for _, piece := range s.layout.Pieces {
		if !piece.Kind.IsLine() {
			spots = append(spots, physics.Polygon(piece.Points).Centre())
		}
	}
	for i := range s.Searches {
		if corners := s.layout.SearchArea(&s.Searches[i]); corners != nil {
			area(corners)
		}
	}
	for _, item := range s.Items {
		if len(item.HiddenIn) == 0 {
			marker(item.At)
		}
	}
	for _, lever := range s.Switches {
		marker(lever.At)
	}
	for _, way := range s.demands.Ways {
		spots = append(spots, way.Spots...)
	}
	for _, t := range s.forces {
		spots = append(spots, t.starts...)
		for _, post := range t.Posts {
			spots = append(spots, post.At)
		}
	}
	return slices.Values(spots)
}
