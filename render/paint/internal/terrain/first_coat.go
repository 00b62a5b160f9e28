package terrain

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
)

// firstCoat is a plain painting for a style that has no other.
func firstCoat(kind physics.Kind, style maps.Style) art {
	n := slices.Index(physics.Kinds(), kind)*5 + slices.Index(maps.Styles(kind), style)
	c := ink.Colour{R: .3 + .12*float64(n%5), G: .3 + .12*float64(n/5%5), B: .3 + .15*float64(slices.Index(physics.Kinds(), kind)%4), A: 1}
	switch kind {
	case physics.Building:
		return building(linoleum, stucco, func(p ink.Pen, s ink.Shape, _ ink.Vec, _ *ink.Rand) { p.Solid(s, .1, c) })
	case physics.Wall, physics.Obstacle:
		return wall(func(ink.Pen, ink.Vec, float64) ink.Colour { return c })
	case physics.Road:
		return art{layers: stack{floor: func(p ink.Pen, s *Piece) { p.Fill(s.outline, c) }}}
	}
	return prop(.2, func(p ink.Pen, s ink.Poly, _ ink.Vec, _ *ink.Rand) { p.Solid(s, .1, c) })
}
