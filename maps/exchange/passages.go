package exchange

import (
	"image"
	"math"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// The least widths, in squares, of what people were meant to walk through.
const (
	// hatch is a door's.
	hatch = .5
	// squeeze is that of a gap between walls. A slanting corridor of one square is 0.707.
	squeeze = .7
	// aisle is that of a gap beside furniture or the table's edge, or one that leads to no room.
	aisle = .9
)

// roomy is a width in inches that takes a base between two ordinary walls.
const roomy = 1.25

// These keep a huge map quick.
const (
	// mostSearches is for each scale. Past it, a gap is judged by what stands beside it.
	mostSearches = 400
	// mostWall is in squares: twice what a maze of the largest table has.
	mostWall = 120_000
	// mostCorners is for any one square.
	mostCorners = 500
)

// passage is a door, or a gap that is narrower than the ground to either side of it.
type passage struct {
	// from and to are its two sides, in squares from the table's corner.
	from, to vec
	door     bool
	// furnished is set if one of its sides is furniture or the table's edge.
	furnished bool
}

func (p passage) middle() vec    { return p.from.lerp(p.to, .5) }
func (p passage) width() float64 { return p.from.dist(p.to) }

// onward is a step of one through the passage.
func (p passage) onward() vec { return p.from.toward(p.to).right() }

// worth is the largest scale that the passage's width can justify. If a base is
// still stuck at that, something stands in its way.
func (p passage) worth() float64 {
	return math.Ceil(roomy/min(p.width(), aisle)/scaleStep) * scaleStep
}

// course is a table as a walker finds it, with every door open and no window climbed.
// Its methods take squares.
type course struct {
	physics.Scene
	scale float64
	// solid reports whether a place only looks like open ground.
	solid func(vec) bool
	// searches is how many more may be made for a way round a gap.
	searches *int
}

func (b builder) course(terrain []maps.Terrain) course {
	var c course
	var pieces []physics.Piece
	for _, t := range terrain {
		if slices.Contains([]physics.Kind{physics.Wall, physics.Building, physics.Rock, physics.Prop, physics.Door, physics.Window}, t.Kind) {
			pieces = append(pieces, t.Piece)
			c.Open.Add(physics.PieceID(len(pieces)))
		}
	}
	corner := b.table.point()
	c.Table = physics.NewTable(corner.X, corner.Y, pieces)
	c.scale = b.scale
	c.searches = new(mostSearches)
	c.solid = func(v vec) bool { return b.solid != nil && b.solid(v.add(b.origin)) }
	return c
}

func (c course) pieces() []physics.Piece {
	all := make([]physics.Piece, c.Table.Len())
	for i := range all {
		all[i] = c.Table.Piece(physics.PieceID(i + 1))
	}
	return all
}

func (c course) point(v vec) physics.Point   { return v.mul(c.scale).point() }
func (c course) squares(p physics.Point) vec { return inches(p).mul(1 / c.scale) }

// base is a 25 mm base, with the hair's breadth that a route keeps from a corner.
func (c course) base(at vec) physics.Base {
	return physics.Base{At: c.point(at), Radius: physics.StandardRadius + 5}
}

// blocked lists the passages that a base cannot use, doors first.
func (b builder) blocked(terrain []maps.Terrain) []passage {
	if b.isTangled(terrain) {
		b.notes.say("The map has too tangled a mass of terrain to try a base in its doors and corridors.")
		return nil
	}
	c := b.course(terrain)
	return slices.DeleteFunc(append(c.doors(), c.gaps()...), c.passes)
}

func (b builder) isTangled(terrain []maps.Terrain) bool {
	length := 0.0
	corners := map[image.Point]int{}
	for _, t := range terrain {
		line := mapped(t.Points, inches)
		length += lengthOf(line)
		for _, corner := range line {
			cell := cellOf(corner, b.scale)
			corners[cell]++
			if corners[cell] > mostCorners {
				return true
			}
		}
	}
	return length > mostWall*b.scale
}

// doors leaves out those that lead off the table.
func (c course) doors() (doors []passage) {
	for _, piece := range c.pieces() {
		p := passage{from: c.squares(piece.Points[0]), to: c.squares(piece.Points[len(piece.Points)-1]), door: true}
		step := p.onward().mul(squeeze)
		if piece.Kind == physics.Door && p.width() >= hatch-detail &&
			c.Table.Area().Holds(c.point(p.middle().add(step))) && c.Table.Area().Holds(c.point(p.middle().sub(step))) {
			doors = append(doors, p)
		}
	}
	return doors
}

// passes reports whether a base gets through a passage, or can do without it.
func (c course) passes(p passage) bool {
	// A base is through a door once it is clear of an ordinary wall.
	var step vec
	if p.door {
		step = p.onward().mul((physics.StandardRadius + usualThickness/2).Inches() / c.scale)
	}
	// It keeps to the middle if it can. The two leaves of a door are passed where they meet.
	aside := p.from.toward(p.to).mul(usualThickness.Inches() / 4 / c.scale)
	for i := 0.0; i*aside.dist(vec{}) <= p.width()/2+aside.dist(vec{}); i++ {
		for _, at := range []vec{p.middle().add(aside.mul(i)), p.middle().sub(aside.mul(i))} {
			if c.walks(c.base(at.sub(step)), c.base(at.add(step))) && !c.Sheltered(c.point(p.middle()), c.base(at)) {
				return true
			}
		}
	}
	return !p.door && c.needless(p)
}

var onFoot = physics.Gait{AvoidObstacles: true}

func (c course) walks(from, to physics.Base) bool {
	return c.Fits(from) && c.Fits(to) && (from == to || c.Straight(from, to.At, onFoot))
}

// needless reports whether a gap is only a crack: there is a short way round it, or it leads nowhere.
func (c course) needless(p passage) bool {
	const detour = 8 // squares
	before, roomBefore := c.room(p, p.onward().mul(-1))
	after, roomAfter := c.room(p, p.onward())
	switch {
	case roomBefore && roomAfter && *c.searches > 0:
		*c.searches--
		_, ok := c.Route(before, after.At, onFoot, before.At.Dist(after.At)+physics.Inches(detour*c.scale))
		return ok
	case roomBefore || roomAfter:
		return p.furnished
	}
	return p.furnished || p.width() < aisle
}

// room finds where a base can stand, within a few squares of a gap and in view of it.
func (c course) room(p passage, way vec) (physics.Base, bool) {
	const stride, furthest = .5, 4
	for ahead := stride; ahead <= furthest; ahead += stride {
		for _, aside := range []float64{0, -stride, stride} {
			b := c.base(p.middle().add(way.mul(ahead)).add(way.right().mul(aside)))
			if c.Fits(b) && !c.Sheltered(c.point(p.middle()), b) {
				return b, true
			}
		}
	}
	return physics.Base{}, false
}
