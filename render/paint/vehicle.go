package paint

import (
	"image"

	"deadair/physics"
)

// Vehicle is a piece of terrain that can be drawn on the move.
type Vehicle struct {
	At physics.Point
	// Angle is the way that it faces. Length and Width are in inches.
	Angle, Length, Width float64
	// Paint paints it in the middle of a square, facing +x.
	Paint func(ppi float64) *image.RGBA
}

// Vehicle returns a piece that is one.
func (s *Scenery) Vehicle(id physics.PieceID) Vehicle {
	piece := s.table.Pieces[id-1]
	centre, angle := piece.Heading()
	half := piece.Half()
	return Vehicle{pointAt(centre), angle, 2 * half.X, 2 * half.Y, func(ppi float64) *image.RGBA {
		img, p := centred(half.Len()+.2, ppi)
		piece.Moving(p)
		return img
	}}
}
