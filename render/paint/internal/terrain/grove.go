package terrain

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"

	"deadair/render/paint/internal/ink"
)

// groveCell is the side of the squares that trees are filed in. No crown is wider than two, nor crowds a tree more than one away.
const groveCell = 2.25

type tree struct {
	at     ink.Vec
	radius float64
	seed   int
}

// reach holds all of its crown.
func (t tree) reach() ink.Rect { return ink.Disc(t.at, t.radius*1.35).Bounds() }

// grove is the trees of one piece.
type grove struct {
	// all is in the order that they are painted.
	all    []tree
	cells  map[image.Point][]tree
	bounds ink.Rect
}

func cellOf(at ink.Vec) image.Point {
	return image.Pt(int(math.Floor(at.X/groveCell)), int(math.Floor(at.Y/groveCell)))
}

func (g *grove) add(t tree) {
	if g.cells == nil {
		g.cells, g.bounds = map[image.Point][]tree{}, t.reach()
	}
	g.all = append(g.all, t)
	g.cells[cellOf(t.at)] = append(g.cells[cellOf(t.at)], t)
	g.bounds = g.bounds.Join(t.reach())
}

// anyNear reports whether a tree within a cell of a spot matches.
func (g *grove) anyNear(at ink.Vec, match func(tree) bool) bool {
	for i := range 9 {
		if slices.ContainsFunc(g.cells[cellOf(at).Add(image.Pt(i%3-1, i/3-1))], match) {
			return true
		}
	}
	return false
}

// seenBy yields the trees whose crowns or shadows may be on a pen's image.
func (g *grove) seenBy(p ink.Pen) iter.Seq[tree] {
	return func(yield func(tree) bool) {
		view := p.View().Grow(overhang + 2*p.Pixel())
		for _, t := range g.all {
			if view.Join(ink.Rect{Lo: t.at, Hi: t.at}) == view && !yield(t) {
				return
			}
		}
	}
}

// plant fills a wood with large trees and then small ones, keeping them far
// enough in that the edge of its floor shows between them.
func plant(s *Piece) (trees grove) {
	r := s.rand()
	half := s.bounds.Half()
	tries := min(int(half.X*half.Y*10)+30, 6000)
	for _, radius := range []float64{1.5, 1.25, 1, .75} {
		for range tries {
			t := tree{s.bounds.Centre().Add(v(r.About(half.X), r.About(half.Y))), radius * r.In(.9, 1.1), s.seed + len(trees.all)}
			crowded := func(o tree) bool { return o.at.Sub(t.at).Len() < (o.radius+t.radius)*.68 }
			if !trees.anyNear(t.at, crowded) && s.outline.Dist(t.at) < -t.radius*.72 {
				trees.add(t)
			}
		}
	}
	slices.SortStableFunc(trees.all, func(a, b tree) int { return cmp.Compare(a.radius, b.radius) })
	return trees
}

func plantOne(s *Piece) (trees grove) {
	trees.add(tree{s.centre, min(1.1+s.half.X*.9, 2.2), s.seed})
	return trees
}
