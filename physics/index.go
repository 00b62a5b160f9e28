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

// index finds the solids near a spot or a line. A resolv Space files their outlines,
// and its cells are then copied out to be read without following a pointer. It never changes.
type index struct {
	// grid has the Space's cells, row by row.
	grid    []cell
	columns Length
	// roles holds every role that some solid has.
	roles role
	// extent is what the Space covers. Terrain may stick out past the table, and
	// a Space has no negative coordinates, so its corner is not the table's.
	extent Box
}

// cell lists the solids in one square of an index, in their order, and all of their roles.
type cell struct {
	entries []entry
	roles   role
}

// entry is a solid, and what most queries can rule it out by.
type entry struct {
	bounds Box
	role   role
	solid  *solid
}

// newIndex numbers some solids in their order, and files them.
func newIndex(size Point, solids []*solid) index {
	area := Box{Hi: size}
	for _, s := range solids {
		area = area.With(s.bounds.Lo).With(s.bounds.Hi)
	}
	x := index{extent: area}
	space := resolv.NewSpace(int(area.Size().X)+1, int(area.Size().Y)+1, int(cellSize), int(cellSize))
	for i, s := range solids {
		s.order = int32(i)
		x.roles |= s.role
		corners := make([]resolv.Vector, len(s.shape))
		for j, p := range s.shape {
			corners[j] = vector(p.Sub(x.extent.Lo))
		}
		shapeLock.Lock()
		shape := resolv.NewConvexPolygonVec(resolv.Vector{}, corners)
		shapeLock.Unlock()
		shape.SetData(s)
		space.Add(shape)
	}
	x.copyCells(space)
	return x
}

func (x *index) copyCells(space *resolv.Space) {
	last := x.cells(x.extent).Hi
	x.columns = last.X + 1
	x.grid = make([]cell, x.columns*(last.Y+1))
	for i := range x.grid {
		c := &x.grid[i]
		for _, shape := range space.Cell(i%int(x.columns), i/int(x.columns)).Shapes {
			s := shape.Data().(*solid)
			c.entries = append(c.entries, entry{s.bounds, s.role, s})
			c.roles |= s.role
		}
	}
}

// cells returns the block of cells that an area meets, cut down to the Space.
func (x *index) cells(area Box) Box {
	lo, hi := x.extent.Clamp(area.Lo).Sub(x.extent.Lo), x.extent.Clamp(area.Hi).Sub(x.extent.Lo)
	return Box{Point{lo.X / cellSize, lo.Y / cellSize}, Point{hi.X / cellSize, hi.Y / cellSize}}
}

// at lists, in order, the solids of the cell that a spot is in. Few of them need hold it.
func (x *index) at(p Point) []entry {
	p = x.extent.Clamp(p).Sub(x.extent.Lo)
	return x.grid[p.Y/cellSize*x.columns+p.X/cellSize].entries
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

// within appends, in order, the solids in the given roles whose bounds meet a square that holds an area.
func (x *index) within(found []*solid, area Box, roles role) []*solid {
	size := area.Size()
	return x.gather(found, area.Middle(), area.Middle(), max(size.X, size.Y)/2+1, roles)
}

// gather appends what along yields.
func (x *index) gather(found []*solid, a, b Point, margin Length, roles role) []*solid {
	if x.roles&roles == 0 {
		return found
	}
	bounds, d := boxOf(a, b, margin), b.Sub(a)
	all := x.cells(bounds)
	// The bounds of a line that is short, or nearly level or plumb, are already tight.
	tight := abs(d.X) < Inch || abs(d.Y) < Inch
	// A long slanting line meets few of the cells in its bounds.
	long := all.Hi.X-all.Lo.X > 2 && all.Hi.Y-all.Lo.Y > 2 && d.Y != 0
	for cy := all.Lo.Y; cy <= all.Hi.Y; cy++ {
		row := all
		if long {
			row = x.cells(inRow(a, b, margin, x.extent.Lo.Y+cy*cellSize))
		}
		for _, c := range x.grid[cy*x.columns+row.Lo.X : cy*x.columns+row.Hi.X+1] {
			if c.roles&roles == 0 {
				continue
			}
			for i := range c.entries {
				if e := &c.entries[i]; e.bounds.Meets(bounds) && e.role&roles != 0 && (tight || e.bounds.nearLine(a, d, margin)) {
					found = insertInOrder(found, e.solid)
				}
			}
		}
	}
	if len(found) > fewSolids {
		slices.SortFunc(found, func(s, t *solid) int { return cmp.Compare(s.order, t.order) })
		found = slices.Compact(found)
	}
	return found
}

// fewSolids is the longest list that is quicker to keep in order than to sort.
const fewSolids = 64

// insertInOrder adds s to a sorted list that lacks it. Past fewSolids it only appends.
func insertInOrder(list []*solid, s *solid) []*solid {
	i := len(list)
	if i > fewSolids {
		return append(list, s)
	}
	for i > 0 && list[i-1].order > s.order {
		i--
	}
	if i > 0 && list[i-1] == s {
		return list
	}
	list = append(list, s)
	for j := len(list) - 1; j > i; j-- {
		list[j] = list[j-1]
	}
	list[i] = s
	return list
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
