package paint

import (
	"image"

	"deadair/maps"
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

// VehicleOf returns a prop, on a table of some size, as a vehicle.
func VehicleOf(prop maps.Terrain, table physics.Point) Vehicle {
	alone := maps.Episode{Table: maps.Table{Width: table.X, Depth: table.Y}, Terrain: []maps.Terrain{prop}}
	piece := NewScenery(alone.Layout()).table.Pieces[0]
	centre, angle := piece.Heading()
	half := piece.Half()
	return Vehicle{pointAt(centre), angle, 2 * half.X, 2 * half.Y, func(ppi float64) *image.RGBA {
		img, p := centred(half.Len()+.2, ppi)
		piece.Moving(p)
		return img
	}}
}
