package checks

import (
	"iter"

	"deadair/physics"
)

// grid files things by the square of the table that they lie in.
type grid[T any] struct {
	pitch         physics.Length
	columns, rows int
	cells         [][]T
}

func newGrid[T any](table physics.Point, pitch physics.Length) *grid[T] {
	g := &grid[T]{pitch: pitch, columns: int(table.X/pitch) + 1, rows: int(table.Y/pitch) + 1}
	g.cells = make([][]T, g.columns*g.rows)
	return g
}

func (g *grid[T]) cell(p physics.Point) (column, row int) {
	return min(max(int(p.X/g.pitch), 0), g.columns-1), min(max(int(p.Y/g.pitch), 0), g.rows-1)
}

func (g *grid[T]) add(at physics.Point, thing T) {
	x, y := g.cell(at)
	g.cells[y*g.columns+x] = append(g.cells[y*g.columns+x], thing)
}

// in yields all that lies in a box, and some that lies near it.
func (g *grid[T]) in(b physics.Box) iter.Seq[T] {
	return func(yield func(T) bool) {
		x0, y0 := g.cell(b.Lo)
		x1, y1 := g.cell(b.Hi)
		for y := y0; y <= y1; y++ {
			for _, cell := range g.cells[y*g.columns+x0 : y*g.columns+x1+1] {
				for _, thing := range cell {
					if !yield(thing) {
						return
					}
				}
			}
		}
	}
}

func within(a, b physics.Point, d physics.Length) bool {
	return physics.Within(physics.Base{At: a}, physics.Base{At: b}, d)
}
