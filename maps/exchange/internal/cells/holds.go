package cells

import (
	"image"
	"math"
)

// Holds reports whether a place is filled.
func (g Grid) Holds(p Point) bool {
	return g.has(image.Pt(int(math.Floor(p.X/Dot)), int(math.Floor(p.Y/Dot))))
}
