package generate

import (
	"deadair/maps"
	"deadair/physics"
)

// furnishing is a piece of decor that stands with its length against a wall.
type furnishing struct {
	style         maps.Style
	length, depth physics.Length
}

// furnish fills a house's corners and the middle of its floor. It is all decor, and rolls no die.
func (l *lot) furnish(h house) {
	const wall = 250
	corners := []furnishing{{"bed", 1700, 1000}, {"stove", 900, 650}, {"sofa", 1500, 700}, {"shelves", 1200, 400}}
	centre := h.moved(h.depth/2, 0, 90)
	switch h.style {
	case "crypt":
		l.add(physics.Decor, "coffin", centre.box(1800, 750)...)
		return
	case "shed":
		corners = []furnishing{{"shelves", 1200, 400}}
		l.add(physics.Decor, "straw", centre.box(h.width/2, h.depth/2)...)
	default:
		l.add(physics.Decor, "rug", centre.box(2200, 1500)...)
		l.add(physics.Decor, "table", centre.box(1300, 750)...)
	}
	for i, f := range corners {
		// Doors are in the front and back walls, so the furniture goes along the sides.
		side := physics.Length(1 - i%2*2)
		from := h.depth - wall - f.length
		if i >= 2 {
			from = wall
		}
		if i < 2 || h.depth >= corners[i-2].length+f.length+3*wall {
			l.add(physics.Decor, f.style, h.rect(from, side*(h.width/2-wall), from+f.length, side*(h.width/2-wall-f.depth))...)
		}
	}
}
