package prefabs

import (
	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
)

// Sample returns a small clip that shows a kind of terrain in one style.
func Sample(kind physics.Kind, style maps.Style) *maps.Episode {
	piece := func(points []physics.Point) maps.Terrain { return maps.NewTerrain(kind, style, points...) }
	switch kind {
	case physics.Wall, physics.Obstacle:
		return Of(piece(Points(-1, 0.4, 0.1, -0.3, 1, 0.2)))
	case physics.Door, physics.Window:
		return Of(maps.NewTerrain(physics.Wall, "stone", Points(-1, 0, 1, 0)...), piece(Points(-0.6, 0, 0.6, 0)))
	case physics.Ladder:
		return Of(piece(Points(-0.7, 0.3, 0.7, -0.3)))
	case physics.Prop:
		return Of(Prop(style))
	case physics.Decor:
		return Of(Decor(style))
	case physics.Road:
		return Of(piece(Oblong(6, 3.4)))
	case physics.Building, physics.Ruin:
		return Of(piece(Oblong(4, 2.8)))
	default:
		return Of(piece(plane.Blob(physics.Around(Oblong(5.5, 4)...), 1)))
	}
}

// Few returns three props of a style, close together.
func Few(style maps.Style) *maps.Episode {
	clip := Of()
	for _, at := range Points(-0.75, -0.45, 0.75, -0.35, 0, 0.5) {
		prop := Prop(style)
		if style == "tree" {
			at = at.Add(at)
		}
		prop.Points = plane.Shift(at).Apply(prop.Points)
		clip.Terrain = append(clip.Terrain, prop)
	}
	return clip
}
