package paint

import (
	"image"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/internal/terrain"
)

// Battlemap paints the table for another program to play on: by day, with no
// models, and with the roofs off so that every wall shows.
func Battlemap(l *maps.Layout, ppi float64) *image.RGBA {
	s := NewScenery(l)
	size := terrain.Inches(l.Table.Size()).Mul(ppi)
	img := s.Ground(image.Rect(0, 0, int(size.X+.5), int(size.Y+.5)), ppi)
	pen := ink.On(img, ppi)
	for _, piece := range s.table.Pieces {
		piece.GateAtStart(pen)
	}
	for i, piece := range s.table.Pieces {
		if _, ok := piece.Overhead(); ok && l.Pieces[i].Kind != physics.Building {
			piece.Canopy(pen)
		}
	}
	return img
}
