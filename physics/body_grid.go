package physics

import (
	"iter"
	"slices"
)

const (
	// crowded is the number of bodies from which a search gains by a grid.
	crowded   = 64
	crowdSide = 16
)

// crowd is a grid over the bodies that a mover bumps into. Unlike the terrain
// index it lasts for one search, so it has to be built in microseconds.
type crowd struct {
	area   Box
	cell   Length
	widest Length
	// order lists the bodies cell by cell, and starts is where each cell begins.
	order  []int32
	starts [crowdSide*crowdSide + 1]int32
}

// muster files w's bodies in c and has w use it, if there are enough of them.
func (w *walker) muster(c *crowd) {
	if len(w.Bodies) < crowded {
		return
	}
	*c = crowd{area: Box{w.mover.At, w.mover.At}, order: c.order[:0]}
	for i := range w.Bodies {
		b := &w.Bodies[i]
		c.area = c.area.With(b.At)
		c.widest = max(c.widest, b.Radius)
	}
	c.cell = max(c.area.Hi.X-c.area.Lo.X, c.area.Hi.Y-c.area.Lo.Y)/crowdSide + 1

	// A counting sort: first the end of each cell, then fill it backwards.
	for i := range w.Bodies {
		if b := &w.Bodies[i]; w.bumps(b) {
			c.starts[c.cellOf(b.At)]++
		}
	}
	for i := range crowdSide * crowdSide {
		c.starts[i+1] += c.starts[i]
	}
	count := int(c.starts[crowdSide*crowdSide])
	c.order = slices.Grow(c.order, count)[:count]
	for i := range w.Bodies {
		if b := &w.Bodies[i]; w.bumps(b) {
			cell := c.cellOf(b.At)
			c.starts[cell]--
			c.order[c.starts[cell]] = int32(i)
		}
	}
	w.crowd = c
}

func (c *crowd) cellOf(p Point) int {
	p = c.area.Clamp(p).Sub(c.area.Lo)
	return int(p.Y/c.cell)*crowdSide + int(p.X/c.cell)
}

// bodiesIn yields the index of each body that the mover bumps into and whose
// bounds meet an area.
func (w *walker) bodiesIn(area Box) iter.Seq[int] {
	return func(yield func(int) bool) {
		c := w.crowd
		if c == nil {
			for i := range w.Bodies {
				if b := &w.Bodies[i]; area.reaches(b.At, b.Radius) && w.bumps(b) && !yield(i) {
					return
				}
			}
			return
		}
		wide := area.Grown(c.widest)
		first, last := c.cellOf(wide.Lo), c.cellOf(wide.Hi)
		columns := last%crowdSide - first%crowdSide + 1
		for row := first; row <= last; row += crowdSide {
			for _, i := range c.order[c.starts[row]:c.starts[row+columns]] {
				if b := &w.Bodies[i]; area.reaches(b.At, b.Radius) && !yield(int(i)) {
					return
				}
			}
		}
	}
}
