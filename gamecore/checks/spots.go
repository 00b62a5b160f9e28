package checks

import (
	"iter"

	"deadair/physics"
)

// snug is the gap between a base and something that it stands against.
const snug = physics.Contact / 2

// beside returns the spot some way to one side of p, square to the line a-b.
func beside(p, a, b physics.Point, off physics.Length) physics.Point {
	return p.Toward(p.Add(physics.Point{X: a.Y - b.Y, Y: b.X - a.X}), off)
}

// sides returns the centre lines of a piece: its outline, less any doors and windows.
func sides(table *physics.Table, id physics.PieceID) [][2]physics.Point {
	if piece := table.Piece(id); !piece.Kind.IsLine() && piece.Kind != physics.Building {
		return outline(piece.Points)
	}
	return table.Spans(id)
}

func outline(corners []physics.Point) [][2]physics.Point {
	edges := make([][2]physics.Point, len(corners))
	for i, corner := range corners {
		edges[i] = [2]physics.Point{corner, corners[(i+1)%len(corners)]}
	}
	return edges
}

// shore yields spots down both sides of some lines, and past their ends if
// there is any overshoot. One lies opposite each line's middle.
func shore(lines [][2]physics.Point, off, overshoot physics.Length) iter.Seq[physics.Point] {
	return func(yield func(physics.Point) bool) {
		for _, line := range lines {
			a, b := line[0], line[1]
			length := a.Dist(b)
			pair := func(d physics.Length) bool {
				p := a.Toward(b, d)
				return yield(beside(p, a, b, off)) && yield(beside(p, a, b, -off))
			}
			for d := length / 2 % stopPitch; d <= length; d += stopPitch {
				if !pair(d) {
					return
				}
			}
			// The short sides of something round need no corners.
			if overshoot > 0 && length > overshoot && (!pair(-overshoot) || !pair(length+overshoot)) {
				return
			}
		}
	}
}

// against yields spots at which a base would touch a piece, or round its corners.
func against(table *physics.Table, id physics.PieceID, radius physics.Length) iter.Seq[physics.Point] {
	return shore(sides(table, id), radius+table.Piece(id).Thickness/2+snug, radius+snug)
}
