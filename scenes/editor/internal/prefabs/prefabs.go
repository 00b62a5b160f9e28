// Package prefabs has the editor's ready-made terrain. Each is a clip to paste, centred on the origin.
package prefabs

import (
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/plane"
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

// Prop returns a prop at the size that suits its style.
func Prop(style maps.Style) maps.Terrain {
	points := Oblong(1, 1)
	switch style {
	case "car":
		points = Oblong(3.8, 1.7)
	case "gas-pump":
		points = Oblong(1, 0.6)
	case "gravestone":
		points = Oblong(1, 0.36)
	case "plinth":
		points = Oblong(1.6, 1.6)
	case "sign":
		points = Oblong(1.8, 0.4)
	case "cart":
		points = Oblong(2.8, 1.5)
	case "boat":
		points = Oblong(3.4, 1.4)
	case "cask":
		points = Oblong(1.4, 0.7)
	case "fountain":
		points = plane.Ring(physics.Point{}, physics.Inches(1.5), 12)
	case "barrel", "tree":
		points = plane.Ring(physics.Point{}, 375, 8)
	}
	return maps.NewTerrain(physics.Prop, style, points...)
}

// Buildings lists the ready-made buildings.
func Buildings() []maps.Style {
	return []maps.Style{"cabin", "lodge", "crypt", "shed", "gas-station", "watchtower"}
}

// Building returns one of [Buildings], with its doors and windows. The shell comes first.
func Building(name maps.Style) *maps.Episode {
	shell := func(style maps.Style, width, depth float64) maps.Terrain {
		t := maps.NewTerrain(physics.Building, style, Oblong(width, depth)...)
		t.ID = maps.ID(name)
		return t
	}
	line := func(kind physics.Kind) func(...float64) maps.Terrain {
		return func(xy ...float64) maps.Terrain { return maps.NewTerrain(kind, "", Points(xy...)...) }
	}
	wall := line(physics.Wall)
	door := line(physics.Door)
	window := line(physics.Window)
	ladder := line(physics.Ladder)
	switch name {
	case "lodge":
		return Of(shell("cabin", 11, 8), wall(1, -4, 1, 4), wall(1, 0, 5.5, 0),
			door(-3, 4, -1, 4), door(5.5, 1, 5.5, 3), door(1, -3, 1, -1), door(1, 1, 1, 3),
			window(-3.5, -4, -1.5, -4), window(2.5, -4, 4.5, -4), window(-5.5, -1, -5.5, 1))
	case "crypt":
		return Of(shell("crypt", 4, 5), door(-0.9, 2.5, 0.9, 2.5))
	case "shed":
		return Of(shell("shed", 3, 3), door(-0.9, 1.5, 0.9, 1.5))
	case "gas-station":
		return Of(shell("gas-station", 9, 6), wall(1.5, -3, 1.5, 3),
			door(-0.9, 3, 0.9, 3), door(1.5, -2, 1.5, -0.2), door(4.5, 0.2, 4.5, 2), window(-3.8, 3, -1.8, 3))
	case "watchtower":
		tower := shell("shed", 4, 4)
		tower.Height = 2
		return Of(tower, door(-0.9, 2, 0.9, 2), ladder(2, 0, 3.2, 0))
	default:
		return Of(shell("cabin", 7, 5), door(-0.9, 2.5, 0.9, 2.5), window(-1, -2.5, 1, -2.5), window(-3.5, -1, -3.5, 1), window(3.5, -1, 3.5, 1))
	}
}
