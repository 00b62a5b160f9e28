package physics

import (
	"iter"
	"slices"
	"sync"

	"github.com/solarlune/resolv"
)

const cellSize = 4 * Inch

// shapeLock guards the counter from which resolv numbers every new shape.
var shapeLock sync.Mutex

// index finds the solids near a spot or a line. It is only read. Whatever lies
// off the table is filed under the nearest cell on it.
type index struct {
	area    Box
	columns int32
	cells   []cell
}

// cell is a packed copy of one of resolv's, which most queries can turn down
// without following a pointer.
type cell struct {
	roles   role
	entries []entry
}

type entry struct {
	bounds Box
	cells  cellRange
	role   role
	solid  *solid
}

// cellRange is a block of cells, both ends included.
type cellRange struct{ x0, y0, x1, y1 int32 }

func newIndex(size Point, solids []*solid) index {
	x := index{area: Box{Hi: size}}
	space := resolv.NewSpace(int(size.X)+1, int(size.Y)+1, int(cellSize), int(cellSize))
	for i, s := range solids {
		s.order = int32(i)
		lo, hi := vector(x.area.Clamp(s.bounds.Lo)), vector(x.area.Clamp(s.bounds.Hi))
		shapeLock.Lock()
		shape := resolv.NewConvexPolygonVec(resolv.Vector{}, []resolv.Vector{lo, hi})
		shapeLock.Unlock()
		shape.SetData(s)
		space.Add(shape)
	}
	all := x.cellsOf(x.area)
	x.columns = all.x1 + 1
	x.cells = make([]cell, x.columns*(all.y1+1))
	for i := range x.cells {
		c := &x.cells[i]
		for _, shape := range space.Cell(i%int(x.columns), i/int(x.columns)).Shapes {
			s := shape.Data().(*solid)
			c.roles |= s.role
			c.entries = append(c.entries, entry{s.bounds, x.cellsOf(s.bounds), s.role, s})
		}
	}
	return x
}

func (x *index) cellsOf(b Box) cellRange {
	lo, hi := x.area.Clamp(b.Lo), x.area.Clamp(b.Hi)
	return cellRange{int32(lo.X / cellSize), int32(lo.Y / cellSize), int32(hi.X / cellSize), int32(hi.Y / cellSize)}
}

// around yields, once each, the solids in the given roles whose bounds come
// within margin of p.
func (x *index) around(p Point, margin Length, roles role) iter.Seq[*solid] {
	return func(yield func(*solid) bool) { x.walk(p, p, margin, roles, yield) }
}

// along yields, once each, every solid in the given roles that comes within
// margin of the segment a-b, and some that do not.
func (x *index) along(a, b Point, margin Length, roles role) iter.Seq[*solid] {
	return func(yield func(*solid) bool) { x.walk(a, b, margin, roles, yield) }
}

func (x *index) walk(a, b Point, margin Length, roles role, yield func(*solid) bool) {
	var room [32]*solid
	found := room[:0]
	x.gather(a, b, margin, roles, func(s *solid) bool {
		found = append(found, s)
		return true
	})
	slices.SortFunc(found, func(s, t *solid) int { return int(s.order - t.order) })
	for _, s := range found {
		if !yield(s) {
			return
		}
	}
}

func (x *index) gather(a, b Point, margin Length, roles role, yield func(*solid) bool) {
	bounds := boxOf(a, b, margin)
	all := x.cellsOf(bounds)
	// A long slanting line meets few of the cells in its bounds.
	slanting := all.x1-all.x0 > 2 && all.y1-all.y0 > 2 && a.Y != b.Y && x.area.Holds(a) && x.area.Holds(b)
	above := cellRange{x0: 0, x1: -1}
	for cy := all.y0; cy <= all.y1; cy++ {
		row := all
		if slanting {
			row = x.cellsOf(inRow(a, b, margin, cy))
		}
		for cx := row.x0; cx <= row.x1; cx++ {
			c := &x.cells[cy*x.columns+cx]
			if c.roles&roles == 0 {
				continue
			}
			for i := range c.entries {
				s := &c.entries[i]
				if s.role&roles == 0 || !s.bounds.Meets(bounds) || cx != max(row.x0, s.cells.x0) {
					continue
				}
				if cy > s.cells.y0 && s.cells.x0 <= above.x1 && s.cells.x1 >= above.x0 {
					continue // met in the row above
				}
				if !yield(s.solid) {
					return
				}
			}
		}
		above = row
	}
}

// inRow returns the bounds of the part of a-b that comes within margin of a
// row of cells, grown by margin.
func inRow(a, b Point, margin Length, row int32) Box {
	at := func(y Length) Point {
		y = min(max(y, min(a.Y, b.Y)), max(a.Y, b.Y))
		return Point{a.X + share(b.X-a.X, int64(y-a.Y), int64(b.Y-a.Y)), y}
	}
	top := Length(row) * cellSize
	return boxOf(at(top-margin), at(top+cellSize+margin), margin+1)
}
