package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// laid is a floor with a metal strip round it. Its pattern runs along the piece
// but starts from the table's corner, so that pieces which meet match.
func laid(cover flooring, strip uint32) painter {
	return func(p ink.Pen, s *Piece) {
		along := ink.Polar(s.angle, 1)
		p.Shade(s.outline, func(at ink.Vec, depth float64) ink.Colour {
			return cover(p, v(at.Dot(along), at.Dot(along.Perp()))).Mix(ink.Hex(strip), groove(p, depth, .1))
		})
	}
}

// chequer reports whether a point is on a black square of a board.
func chequer(at ink.Vec, square float64) bool {
	return int(math.Floor(at.X/square)+math.Floor(at.Y/square))&1 == 0
}

// chequers are close in tone, so that models stand out on them.
func chequers(p ink.Pen, at ink.Vec) ink.Colour {
	const tile = .75
	joint, lot := tiling(at, v(tile, tile), 0)
	c := ink.Hex(0xb4b0a0)
	if chequer(at, tile) {
		c = ink.Hex(0x8c9494)
	}
	grime := ink.Ramp(.1, .8, ink.Cloud(at, .3))
	return c.Mix(ink.Hex(0x74684c), .35*grime).Lit(.05*lot + .04*ink.Grain(at, 20) - .4*groove(p, joint, .03))
}

// carpet has a pattern of diamonds, and is worn in patches.
func carpet(p ink.Pen, at ink.Vec) ink.Colour {
	const repeat = .9
	diamond := (math.Abs(ink.Frac(at.X/repeat)-.5) + math.Abs(ink.Frac(at.Y/repeat)-.5)) * repeat
	c := ink.Hex(0x784438).Mix(ink.Hex(0x583030), groove(p, math.Abs(diamond-repeat/2), .11))
	c = c.Mix(ink.Hex(0xb07838), .8*groove(p, diamond, .2))
	wear := ink.Cloud(at, .35)
	return c.Mix(ink.Hex(0x806450), .4*ink.Ramp(.1, .8, wear)).Lit(.06*wear + .11*ink.Grain(at, grit(p)))
}

// terrazzo is large polished slabs, with a dark lozenge wherever four meet.
func terrazzo(p ink.Pen, at ink.Vec) ink.Colour {
	const slab = 1.5
	joint, lot := tiling(at, v(slab, slab), 0)
	corner := (1 - math.Abs(ink.Frac(at.X/slab)-.5) - math.Abs(ink.Frac(at.Y/slab)-.5)) * slab
	c := ink.Hex(0xa89c84).Lit(.06*lot + .07*ink.Grain(at, 22) - .3*groove(p, joint, .03))
	return c.Mix(ink.Hex(0x8c5438), groove(p, corner, .4))
}

func wardFloor(p ink.Pen, at ink.Vec) ink.Colour {
	joint, lot := tiling(at, v(.6, .6), 0)
	c := ink.Hex(0x94a89c)
	if lot > .8 {
		c = ink.Hex(0x7c988c)
	}
	return c.Lit(.04*lot + .04*ink.Grain(at, 25) - .3*groove(p, joint, .025))
}

// parquet is squares of three strips, laid each way by turns.
func parquet(p ink.Pen, at ink.Vec) ink.Colour {
	const square = .66
	if chequer(at, square) {
		at = v(at.Y, at.X)
	}
	joint, lot := tiling(at, v(square, square/3), 0)
	return ink.Hex(0x94744c).Lit(.11*lot + .1*ink.Streak(at, 36) - .45*groove(p, joint, .022))
}
