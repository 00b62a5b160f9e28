// Package prefabs has the ready-made terrain of the editor and the generator. Each is a clip to paste, centred on the origin.
package prefabs

import (
	"deadair/maps"
	"deadair/physics"
)

// Points returns the points whose x and y are given in turn, in inches.
func Points(xy ...float64) (points []physics.Point) {
	for i := 0; i+1 < len(xy); i += 2 {
		points = append(points, physics.Point{X: physics.Inches(xy[i]), Y: physics.Inches(xy[i+1])})
	}
	return points
}

// Oblong returns a rectangle, in inches.
func Oblong(width, depth float64) []physics.Point {
	return physics.Around(Points(-width/2, -depth/2, width/2, depth/2)...).Corners()
}

// Of returns a clip of some pieces.
func Of(pieces ...maps.Terrain) *maps.Episode { return &maps.Episode{Terrain: pieces} }
