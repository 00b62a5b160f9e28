package cells

import (
	"image"
	"math/bits"
	"slices"
)

// ring is the corners of a boundary, in dots, with what is filled on its right.
type ring []image.Point

// rings traces every boundary. Dots that touch at a corner are within the same one.
func (g Grid) rings() []ring {
	var rings []ring
	// traced has each corner from which a boundary has been followed east.
	traced := map[image.Point]bool{}
	for _, cell := range g.cells() {
		filled := g[cell]
		above := filled<<side | g[cell.Sub(south)]>>(side*(side-1))
		for tops := filled &^ above; tops != 0; tops &= tops - 1 {
			n := bits.TrailingZeros64(uint64(tops))
			dot := cell.Mul(side).Add(image.Pt(n%side, n/side))
			if before := dot.Sub(east); !traced[dot] && (!g.has(before) || g.has(before.Sub(south))) {
				rings = append(rings, g.trace(dot, traced))
			}
		}
	}
	return rings
}

// trace follows a boundary from a corner where it turns east.
func (g Grid) trace(start image.Point, traced map[image.Point]bool) ring {
	var r ring
	for at, ahead := start, east; len(r) == 0 || at != start || ahead != east; {
		r = append(r, at)
		if ahead == east {
			traced[at] = true
		}
		for was := ahead; ahead == was; {
			at = at.Add(ahead)
			right := rightOf(ahead)
			if g.has(dotBy(at, ahead.Sub(right))) {
				ahead = right.Mul(-1)
			} else if !g.has(dotBy(at, ahead.Add(right))) {
				ahead = right
			}
		}
	}
	return r
}

func rightOf(step image.Point) image.Point { return image.Pt(-step.Y, step.X) }

// dotBy returns the dot that lies diagonally from a corner.
func dotBy(corner, toward image.Point) image.Point {
	return corner.Add(image.Pt(min(toward.X, 0), min(toward.Y, 0)))
}

// Corners counts about how many the grid's outlines have, without tracing them.
func (g Grid) Corners() (n int) {
	const firstColumn = 0x0101010101010101
	for cell, filled := range g {
		above := filled<<side | g[cell.Sub(south)]>>(side*(side-1))
		before := filled<<1&^firstColumn | g[cell.Sub(east)]>>(side-1)&firstColumn
		n += 4 * bits.OnesCount64(uint64(filled&^above&^before))
	}
	return n
}

// Outlines returns closed lines that run half a dot inside each boundary, so
// that lines one dot wide have their faces on it.
func (g Grid) Outlines() [][]Point {
	var lines [][]Point
	for _, r := range g.rings() {
		var line []Point
		for i, corner := range r {
			in := rightOf(heading(r[(i+len(r)-1)%len(r)], corner)).Add(rightOf(heading(corner, r[(i+1)%len(r)])))
			line = append(line, Point{(float64(corner.X) + float64(in.X)/2) * Dot, (float64(corner.Y) + float64(in.Y)/2) * Dot})
		}
		line = slices.Compact(append(line, line[0]))
		if len(line) > 1 {
			lines = append(lines, line)
		}
	}
	return lines
}

func heading(from, to image.Point) image.Point {
	step := to.Sub(from)
	return image.Pt(max(-1, min(step.X, 1)), max(-1, min(step.Y, 1)))
}

// Polygons covers what is filled with polygons of about the given number of points at most.
// As they can have no holes, a ring is cut in two; a hole within a single cell is filled.
func (g Grid) Polygons(mostPoints int) [][]Point {
	var polygons [][]Point
	var cuts [2][]int
	for _, r := range g.rings() {
		hole := r.isHole()
		if box := r.bounds(); hole || len(r) > mostPoints {
			// The cut is between two cells. It may touch a hole, but must go through anything else.
			middle := box.Min.Add(box.Max).Div(2).Add(image.Pt(side/2, side/2))
			cell, _ := locate(middle)
			at := cell.Mul(side)
			if !hole {
				box = box.Inset(1)
			}
			if box.Dx() >= box.Dy() && at.X >= box.Min.X && at.X <= box.Max.X {
				cuts[0] = append(cuts[0], cell.X)
			} else if at.Y >= box.Min.Y && at.Y <= box.Max.Y {
				cuts[1] = append(cuts[1], cell.Y)
			}
		}
		if !hole {
			polygons = append(polygons, r.points())
		}
	}
	for axis, at := range cuts {
		if len(at) > 0 {
			slices.Sort(at)
			near, far := g.split(axis, at[len(at)/2])
			return append(near.Polygons(mostPoints), far.Polygons(mostPoints)...)
		}
	}
	return polygons
}

// split cuts a grid before a column, on axis 0, or a row.
func (g Grid) split(axis, at int) (near, far Grid) {
	near, far = Grid{}, Grid{}
	for cell, filled := range g {
		if [2]int{cell.X, cell.Y}[axis] < at {
			near[cell] = filled
		} else {
			far[cell] = filled
		}
	}
	return near, far
}

// isHole goes by the winding.
func (r ring) isHole() bool {
	twiceArea := 0
	for i, a := range r {
		b := r[(i+1)%len(r)]
		twiceArea += (a.X - b.X) * (a.Y + b.Y - 2*r[0].Y)
	}
	return twiceArea < 0
}

func (r ring) bounds() image.Rectangle {
	box := image.Rectangle{r[0], r[0]}
	for _, p := range r {
		box = image.Rect(min(box.Min.X, p.X), min(box.Min.Y, p.Y), max(box.Max.X, p.X), max(box.Max.Y, p.Y))
	}
	return box
}

func (r ring) points() []Point {
	points := make([]Point, len(r))
	for i, p := range r {
		points[i] = Point{float64(p.X) * Dot, float64(p.Y) * Dot}
	}
	return points
}
