package physics

import (
	"cmp"
	"iter"
	"slices"
	"sync"

	"github.com/solarlune/resolv"
)

const cellSize = 4 * Inch

// shapeLock guards the counter from which resolv numbers every new shape.
var shapeLock sync.Mutex

// index finds the solids near a spot or a line. It is a resolv Space that holds
// each solid's outline, tagged with its role. Once built it is only read.
type index struct {
	space *resolv.Space
	// extent is what the Space covers. Terrain may stick out past the table, and
	// a Space has no negative coordinates, so its corner is not the table's.
	extent Box
}

// newIndex numbers some solids in their order, and files them.
func newIndex(size Point, solids []*solid) index {
	area := Box{Hi: size}
	for _, s := range solids {
		area = area.With(s.bounds.Lo).With(s.bounds.Hi)
	}
	x := index{extent: area}
	x.space = resolv.NewSpace(int(area.Size().X)+1, int(area.Size().Y)+1, int(cellSize), int(cellSize))
	for i, s := range solids {
		s.order = int32(i)
		corners := make([]resolv.Vector, len(s.shape))
		for j, p := range s.shape {
			corners[j] = vector(p.Sub(x.extent.Lo))
		}
		shapeLock.Lock()
		shape := resolv.NewConvexPolygonVec(resolv.Vector{}, corners)
		shapeLock.Unlock()
		shape.SetData(s)
		shape.Tags().Set(resolv.Tags(s.role))
		x.space.Add(shape)
	}
	return x
}

// cells returns the block of cells that an area meets, cut down to the Space.
func (x *index) cells(area Box) Box {
	lo, hi := x.extent.Clamp(area.Lo).Sub(x.extent.Lo), x.extent.Clamp(area.Hi).Sub(x.extent.Lo)
	return Box{Point{lo.X / cellSize, lo.Y / cellSize}, Point{hi.X / cellSize, hi.Y / cellSize}}
}

// around yields the solids in the given roles whose bounds come within margin of p,
// once each and in the order of their pieces.
func (x *index) around(p Point, margin Length, roles role) iter.Seq[*solid] {
	return x.along(p, p, margin, roles)
}

// along is around for the segment a-b. It yields some solids that are farther from it too.
func (x *index) along(a, b Point, margin Length, roles role) iter.Seq[*solid] {
	return func(yield func(*solid) bool) {
		var room [16]*solid
		for _, s := range x.gather(room[:0], a, b, margin, roles) {
			if !yield(s) {
				return
			}
		}
	}
}

func (x *index) gather(found []*solid, a, b Point, margin Length, roles role) []*solid {
	bounds := boxOf(a, b, margin)
	all := x.cells(bounds)
	// A long slanting line meets few of the cells in its bounds.
	slanting := all.Hi.X-all.Lo.X > 2 && all.Hi.Y-all.Lo.Y > 2 && a.Y != b.Y
	sorted := true
	for cy := all.Lo.Y; cy <= all.Hi.Y; cy++ {
		row := all
		if slanting {
			row = x.cells(inRow(a, b, margin, x.extent.Lo.Y+cy*cellSize))
		}
		for cx := row.Lo.X; cx <= row.Hi.X; cx++ {
			for _, shape := range x.space.Cell(int(cx), int(cy)).Shapes {
				outline := shape.(*resolv.ConvexPolygon)
				if !outline.Tags().Has(resolv.Tags(roles)) {
					continue
				}
				s := outline.Data().(*solid)
				// Of the cells in a row that hold a solid, only the first reports it.
				if !s.bounds.Meets(bounds) || cx > row.Lo.X && s.bounds.Lo.X < x.extent.Lo.X+cx*cellSize {
					continue
				}
				if n := len(found); n > 0 && found[n-1].order >= s.order {
					if n <= 16 && slices.Contains(found, s) {
						continue
					}
					sorted = false
				}
				found = append(found, s)
			}
		}
	}
	if !sorted {
		slices.SortFunc(found, func(s, t *solid) int { return cmp.Compare(s.order, t.order) })
		found = slices.Compact(found)
	}
	return found
}

// inRow returns the bounds of the part of a-b that comes within margin of the
// row of cells that starts at top, grown by margin.
func inRow(a, b Point, margin, top Length) Box {
	at := func(y Length) Point {
		y = min(max(y, min(a.Y, b.Y)), max(a.Y, b.Y))
		return Point{a.X + share(b.X-a.X, int64(y-a.Y), int64(b.Y-a.Y)), y}
	}
	return boxOf(at(top-margin), at(top+cellSize+margin), margin+1)
}
