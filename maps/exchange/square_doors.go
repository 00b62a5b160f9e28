package exchange

import (
	"deadair/maps"
	"deadair/physics"
)

// boxedOpening is a door or a window that was drawn as a box so squat that it could run either way.
type boxedOpening struct {
	// shape is its index. Its outline runs down the middle of the box, which is width across.
	shape int
	width float64
}

// turnOpenings lays each boxed opening along its wall: down either middle of its box,
// whichever ends nearer to walls, or along a side if that is where the wall is.
func (t *tiledMap) turnOpenings() {
	if len(t.boxes) > maps.MaxPieces {
		return // the map is about to be refused
	}
	var sides [][2]vec
	for _, s := range t.shapes {
		if !terrainOf(s.Kind, "").isBarrier() && s.Kind != physics.Rock {
			continue
		}
		for i, a := range s.outline {
			if i+1 < len(s.outline) || !s.Kind.IsLine() {
				sides = append(sides, [2]vec{a, s.outline[(i+1)%len(s.outline)]})
			}
		}
	}
	for _, box := range t.boxes {
		s := &t.shapes[box.shape]
		s.outline = alongWall(s.outline, box.width, sides)
	}
}

func alongWall(spine []vec, width float64, sides [][2]vec) []vec {
	centre := spine[0].lerp(spine[1], .5)
	along := spine[1].sub(centre)
	ahead := centre.toward(spine[1])
	across := ahead.right().mul(width / 2)
	reach := 2 * width
	var near [][2]vec
	for _, side := range sides {
		a, b := side[0].sub(centre), side[1].sub(centre)
		if (a.x < reach || b.x < reach) && (a.x > -reach || b.x > -reach) && (a.y < reach || b.y < reach) && (a.y > -reach || b.y > -reach) {
			near = append(near, side)
		}
	}
	gap := func(p vec) float64 {
		least := width / 1.5
		for _, side := range near {
			least = min(least, p.dist(p.onto(side[0], side[1])))
		}
		return least
	}
	best := spine
	least := gap(spine[0]) + gap(spine[1])
	// Each has a handicap, so that of two that are as good the earlier is taken.
	try := func(middle, half vec, handicap float64) {
		a, b := middle.sub(half), middle.add(half)
		if gaps := gap(a) + gap(b) + handicap*width; gaps < least {
			best, least = []vec{a, b}, gaps
		}
	}
	try(centre, across, .05)
	for _, side := range []float64{-1, 1} {
		try(centre.add(across.mul(side)), along, .4)
		try(centre.add(along.mul(side)), across, .4)
	}
	return best
}
