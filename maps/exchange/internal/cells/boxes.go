package cells

import (
	"image"
	"maps"
	"slices"
)

// Boxes covers the grid with rectangles of cells, each as wide and then as deep as it can be.
// It returns two opposite corners of the dots in each.
func (g Grid) Boxes() (boxes [][]Point) {
	left := maps.Clone(g)
	holds := func(first image.Point, width int) bool {
		for x := range width {
			if left[first.Add(east.Mul(x))] == 0 {
				return false
			}
		}
		return true
	}
	for _, first := range g.cells() {
		width := 0
		for left[first.Add(east.Mul(width))] != 0 {
			width++
		}
		if width == 0 {
			continue
		}
		box := Grid{}
		for row := first; holds(row, width); row = row.Add(south) {
			for x := range width {
				cell := row.Add(east.Mul(x))
				box[cell] = left[cell]
				delete(left, cell)
			}
		}
		corners := slices.Concat(box.rings()...).bounds()
		boxes = append(boxes, ring{corners.Min, corners.Max}.points())
	}
	return boxes
}
