// Package spots finds open ground on an episode's table, for things that are being added to it.
package spots

import (
	"cmp"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// Finder finds spots. It sees the zones, items, switches and posts that are added after it is made, but not the terrain.
type Finder struct {
	e     *maps.Episode
	world physics.Scene
	// walk, if set, holds where the spots must be reached from.
	walk *physics.Field
	// avoided are marks that the episode does not show.
	avoided []physics.Point
}

// New returns a finder for an episode. It treats a table with invalid terrain as empty.
func New(e *maps.Episode) *Finder {
	ground := maps.Episode{Table: e.Table, Terrain: e.Terrain}
	if len(ground.Check()) > 0 {
		ground.Terrain = nil
	}
	layout := ground.Layout()
	f := &Finder{e: e, world: physics.Scene{Table: layout.Table}}
	for i, piece := range layout.Pieces {
		if piece.Locked {
			f.world.Barred.Add(physics.PieceID(i + 1))
		}
	}
	return f
}

// ReachableFrom limits later spots to those that can be walked to from this one.
func (f *Finder) ReachableFrom(from physics.Point) {
	f.walk = f.world.Field(physics.Base{At: from, Radius: physics.StandardRadius}, physics.Gait{}, 0)
}

// Avoid keeps later spots away from one, as if something stood there.
func (f *Finder) Avoid(p physics.Point) { f.avoided = append(f.avoided, p) }

// Near returns the closest spot that is open and not yet marked, or else the closest on the table.
func (f *Finder) Near(want physics.Point) physics.Point { return f.WithRoom(want, physics.Inch) }

// WithRoom is [Finder.Near] for a spot that has no terrain in the way within some distance.
func (f *Finder) WithRoom(want physics.Point, room physics.Length) physics.Point {
	const apart = 3 * physics.Inch
	at, _ := f.search(want, room, apart, func(physics.Point) bool { return true })
	return at
}

// Plot returns the middle of the closest square, of some half-width, that can be built on: it is out of doors, and nothing stands in it.
func (f *Finder) Plot(want physics.Point, half physics.Length) (physics.Point, bool) {
	const gangway = 3 * physics.Inch / 2
	corner := half * 3 / 2
	return f.search(want, half+gangway, corner+physics.Inch, func(p physics.Point) bool {
		square := physics.Around(p).Grown(half)
		outdoors := !slices.ContainsFunc(f.e.Terrain, func(t maps.Terrain) bool {
			return t.Kind == physics.Building && physics.Around(t.Points...).Meets(square)
		})
		return outdoors && !slices.ContainsFunc(square.Corners(), func(q physics.Point) bool {
			return !f.world.Fits(physics.Base{At: q, Radius: gangway})
		})
	})
}

// search returns the closest spot that suits, has some room and is some way from every mark.
func (f *Finder) search(want physics.Point, room, apart physics.Length, suits func(physics.Point) bool) (physics.Point, bool) {
	const rings = 24
	want = physics.Box{Hi: f.world.Table.Size()}.Clamp(want)
	var spots []physics.Point
	for y := physics.Length(-rings); y <= rings; y++ {
		for x := physics.Length(-rings); x <= rings; x++ {
			spots = append(spots, want.Add(physics.Point{X: x * physics.Inch, Y: y * physics.Inch}))
		}
	}
	slices.SortStableFunc(spots, func(p, q physics.Point) int { return cmp.Compare(p.Dist(want), q.Dist(want)) })
	marks := append(f.marks(), f.avoided...)
	for _, p := range spots {
		taken := slices.ContainsFunc(marks, func(m physics.Point) bool { return m.Dist(p) < apart })
		if !taken && f.world.Fits(physics.Base{At: p, Radius: room}) && f.Reaches(p) && suits(p) {
			return p, true
		}
	}
	return want, false
}

// marks lists the spots of the round zones, the items, the switches and the posts.
func (f *Finder) marks() (marks []physics.Point) {
	for _, z := range f.e.Zones {
		if z.At != nil {
			marks = append(marks, *z.At)
		}
	}
	for _, it := range f.e.Items {
		if len(it.HiddenIn) == 0 {
			marks = append(marks, it.At)
		}
	}
	for _, s := range f.e.Switches {
		marks = append(marks, s.At)
	}
	for _, side := range f.e.Sides {
		for _, p := range side.Posts {
			marks = append(marks, p.At)
		}
	}
	return marks
}

// Reaches reports whether a spot can be walked to, from where [Finder.ReachableFrom] has said.
func (f *Finder) Reaches(p physics.Point) bool {
	if f.walk == nil {
		return true
	}
	_, ok := f.walk.Distance(p)
	return ok
}
