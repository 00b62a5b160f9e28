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
	// roles holds every role that some solid has.
	roles role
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
		x.roles |= s.role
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
		if x.roles&roles == 0 {
			return
		}
		var room [32]*solid
		for _, s := range x.gather(room[:0], a, b, margin, roles) {
			if !yield(s) {
				return
			}
		}
	}
}

// gather appends what along yields.
func (x *index) gather(found []*solid, a, b Point, margin Length, roles role) []*solid {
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
		for cx := row.Lo.X; cx <= row.Hi.X; cx++ {
			for _, shape := range x.space.Cell(int(cx), int(cy)).Shapes {
				outline := shape.(*resolv.ConvexPolygon)
				if !outline.Tags().Has(resolv.Tags(roles)) {
					continue
				}
				if s := outline.Data().(*solid); s.bounds.Meets(bounds) && (tight || s.bounds.nearLine(a, d, margin)) {
					found = insertInOrder(found, s)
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
