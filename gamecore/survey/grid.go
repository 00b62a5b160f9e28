package survey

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
func (g *grid[T]) in(b box) iter.Seq[T] {
	return func(yield func(T) bool) {
		x0, y0 := g.cell(b.lo)
		x1, y1 := g.cell(b.hi)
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

// box is an upright rectangle.
type box struct{ lo, hi physics.Point }

func around(margin physics.Length, points ...physics.Point) box {
	lo, hi := physics.Polygon(points).Bounds()
	by := physics.Point{X: margin, Y: margin}
	return box{lo.Sub(by), hi.Add(by)}
}

// lattice yields spots across a box, row by row.
func (b box) lattice(pitch physics.Length) iter.Seq[physics.Point] {
	return func(yield func(physics.Point) bool) {
		for y := b.lo.Y; y <= b.hi.Y; y += pitch {
			for x := b.lo.X; x <= b.hi.X; x += pitch {
				if !yield(physics.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func within(a, b physics.Point, d physics.Length) bool {
	return physics.Within(physics.Base{At: a}, physics.Base{At: b}, d)
}
