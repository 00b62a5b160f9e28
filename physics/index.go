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
	// origin is the table's point at the Space's corner. A Space has no negative
	// coordinates, and terrain may stick out past the table.
	origin Point
}

// newIndex numbers some solids in their order, and files them.
func newIndex(size Point, solids []*solid) index {
	area := Box{Hi: size}
	for _, s := range solids {
		area = area.With(s.bounds.Lo).With(s.bounds.Hi)
	}
	// Whole cells keep the table's corner on a cell's.
	x := index{origin: Point{(area.Lo.X/cellSize - 1) * cellSize, (area.Lo.Y/cellSize - 1) * cellSize}}
	extent := area.Hi.Sub(x.origin)
	x.space = resolv.NewSpace(int(extent.X)+1, int(extent.Y)+1, int(cellSize), int(cellSize))
	for i, s := range solids {
		s.order = int32(i)
		corners := make([]resolv.Vector, len(s.shape))
		for j, p := range s.shape {
			corners[j] = vector(p.Sub(x.origin))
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
func (x *index) cells(area Box) resolv.CellSelection {
	c := x.space.FilterCells(resolv.Bounds{Min: vector(area.Lo.Sub(x.origin)), Max: vector(area.Hi.Sub(x.origin))})
	c.StartX, c.EndX = max(c.StartX, 0), min(c.EndX, x.space.WidthInCells()-1)
	c.StartY, c.EndY = max(c.StartY, 0), min(c.EndY, x.space.HeightInCells()-1)
	return c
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
	slanting := all.EndX-all.StartX > 2 && all.EndY-all.StartY > 2 && a.Y != b.Y
	sorted := true
	for cy := all.StartY; cy <= all.EndY; cy++ {
		row := all
		if slanting {
			row = x.cells(inRow(a, b, margin, x.origin.Y+Length(cy)*cellSize))
		}
		for cx := row.StartX; cx <= row.EndX; cx++ {
			for _, shape := range x.space.Cell(cx, cy).Shapes {
				outline := shape.(*resolv.ConvexPolygon)
				if !outline.Tags().Has(resolv.Tags(roles)) {
					continue
				}
				s := outline.Data().(*solid)
				// Of the cells in a row that hold a solid, only the first reports it.
				if !s.bounds.Meets(bounds) || cx > row.StartX && s.bounds.Lo.X < x.origin.X+Length(cx)*cellSize {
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
