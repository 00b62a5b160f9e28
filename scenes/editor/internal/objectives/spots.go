package objectives

import (
	"cmp"
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// spotFinder finds open spots on the table.
type spotFinder struct {
	e     *maps.Episode
	world physics.Scene
	// walk, if set, holds where the heroes can get to.
	walk *physics.Field
}

// spotFinder treats a table with invalid terrain as empty.
func (w Writer) spotFinder() *spotFinder {
	ground := maps.Episode{Table: w.e.Table, Terrain: w.e.Terrain}
	if len(ground.Check()) > 0 {
		ground.Terrain = nil
	}
	layout := ground.Layout()
	f := &spotFinder{e: w.e, world: physics.Scene{Table: layout.Table}}
	for i, piece := range layout.Pieces {
		if piece.Locked {
			f.world.Barred.Add(physics.PieceID(i + 1))
		}
	}
	return f
}

// reachableFrom limits later spots to those that can be walked to from this one.
func (f *spotFinder) reachableFrom(from physics.Point) {
	f.walk = f.world.Field(physics.Base{At: from, Radius: physics.StandardRadius}, physics.Gait{}, 0)
}

// near returns the closest spot that is open and not yet marked, or else the
// closest on the table.
func (f *spotFinder) near(want physics.Point) physics.Point { return f.withRoom(want, physics.Inch) }

// OpenSpot returns the closest spot to another that has nothing on it, and no terrain in the way within some distance.
func (w Writer) OpenSpot(near physics.Point, room physics.Length) physics.Point {
	return w.spotFinder().withRoom(near, room)
}

func (f *spotFinder) withRoom(want physics.Point, room physics.Length) physics.Point {
	const apart, rings = 3 * physics.Inch, 24
	want = clampToTable(f.world.Table.Size(), want)
	var marks, spots []physics.Point
	for _, r := range draft.All(f.e) {
		if points := r.Points(f.e); len(points) == 1 {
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
		if !taken && f.world.Fits(physics.Base{At: p, Radius: room}) && f.reaches(p) {
			return p
		}
	}
	return want
}

func (f *spotFinder) reaches(p physics.Point) bool {
	if f.walk == nil {
		return true
	}
	_, ok := f.walk.Distance(p)
	return ok
}
