package objectives

import (
	"cmp"
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// site finds room on the table.
type site struct {
	e     *maps.Episode
	scene physics.Scene
	// walk, if set, knows where the story's own side can get to.
	walk *physics.Field
}

// site takes a table whose terrain is unsound as bare.
func (w Writer) site() *site {
	ground := maps.Episode{Table: w.e.Table, Terrain: w.e.Terrain}
	if len(ground.Check()) > 0 {
		ground.Terrain = nil
	}
	layout := ground.Layout()
	s := &site{e: w.e, scene: physics.Scene{Table: layout.Table}}
	for i, piece := range layout.Pieces {
		if piece.Locked {
			s.scene.Barred.Add(physics.PieceID(i + 1))
		}
	}
	return s
}

// setOut keeps later spots to those that can be walked to from this one.
func (s *site) setOut(from physics.Point) {
	s.walk = s.scene.Field(physics.Base{At: from, Radius: physics.StandardRadius}, physics.Gait{}, 0)
}

// near returns the closest spot that is open and not yet marked, or else the
// closest on the table.
func (s *site) near(want physics.Point) physics.Point {
	const room, apart, rings = physics.Inch, 3 * physics.Inch, 24
	want = onto(s.scene.Table.Size(), want)
	var marks, spots []physics.Point
	for _, r := range draft.All(s.e) {
		if points := r.Points(s.e); len(points) == 1 {
			marks = append(marks, points[0])
		}
	}
	for y := physics.Length(-rings); y <= rings; y++ {
		for x := physics.Length(-rings); x <= rings; x++ {
			spots = append(spots, want.Add(physics.Point{X: x * physics.Inch, Y: y * physics.Inch}))
		}
	}
	slices.SortStableFunc(spots, func(p, q physics.Point) int { return cmp.Compare(p.Dist(want), q.Dist(want)) })
	for _, p := range spots {
		taken := slices.ContainsFunc(marks, func(m physics.Point) bool { return m.Dist(p) < apart })
		if !taken && s.scene.Fits(physics.Base{At: p, Radius: room}) && s.reaches(p) {
			return p
		}
	}
	return want
}

func (s *site) reaches(p physics.Point) bool {
	if s.walk == nil {
		return true
	}
	_, ok := s.walk.Distance(p)
	return ok
}
