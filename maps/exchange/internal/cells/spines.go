package cells

import "image"

var east, south = image.Pt(1, 0), image.Pt(0, 1)

// Spines returns the lines down the middle of the rows and columns of a grid. It returns
// nil unless lines one cell wide would fill just what the grid does, with no gap at a corner.
func (g Grid) Spines() [][]Point {
	if !g.slender() {
		return nil
	}
	var lines [][]Point
	for _, first := range g.cells() {
		for _, step := range []image.Point{east, south} {
			across := image.Pt(step.Y, step.X)
			alone := step == east && !g.joins(first, east) && !g.joins(first, south)
			if !alone && (g[first.Sub(step)] != 0 || g[first.Add(step)] == 0) {
				continue
			}
			last := first
			for g[last.Add(step)] != 0 {
				last = last.Add(step)
			}
			// A line stops in the middle of a cell where it meets another, and else at the far side.
			end := func(cell image.Point, outward float64) Point {
				if g.joins(cell, across) {
					outward = 0
				}
				return Point{float64(cell.X) + .5 + outward*float64(step.X), float64(cell.Y) + .5 + outward*float64(step.Y)}
			}
			lines = append(lines, []Point{end(first, -.5), end(last, .5)})
		}
	}
	return lines
}

// joins reports whether a cell has a neighbour a step ahead or behind.
func (g Grid) joins(cell, step image.Point) bool {
	return g[cell.Add(step)] != 0 || g[cell.Sub(step)] != 0
}

// slender reports whether every cell is full, and each that touches another at a
// corner has just one neighbour in common with it.
func (g Grid) slender() bool {
	for cell, filled := range g {
		if filled != full {
			return false
		}
		for _, beside := range []image.Point{cell.Add(east), cell.Sub(east)} {
			if g[beside.Add(south)] != 0 && g[beside] == g[cell.Add(south)] {
				return false
			}
		}
	}
	return true
}
