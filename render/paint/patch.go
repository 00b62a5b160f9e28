package paint

import (
	"image"
	"image/color"
	"image/draw"

	"deadair/physics"
	"deadair/render/paint/internal/ink"
)

// Patch paints an area of the table as it is before play, with its doors shut. The area is
// as for [Scenery.Ground]. Without roofs, the crowns of trees are thin too.
func (s *Scenery) Patch(area image.Rectangle, ppi float64, roofs bool) *image.RGBA {
	img, overhead := image.NewRGBA(area), image.NewRGBA(area)
	below, above := ink.On(img, ppi), ink.On(overhead, ppi)
	s.table.Ground(below)
	for _, piece := range s.table.Pieces {
		piece.GateAtStart(below)
		if covered, ok := piece.Overhead(); ok && above.Sees(covered) && (roofs || piece.Kind() != physics.Building) {
			piece.Canopy(above)
		}
	}
	opacity := color.Alpha{A: 170}
	if roofs {
		opacity.A = 255
	}
	draw.DrawMask(img, area, overhead, area.Min, image.NewUniform(opacity), image.Point{}, draw.Over)
	img.Rect = img.Rect.Sub(area.Min)
	return img
}
