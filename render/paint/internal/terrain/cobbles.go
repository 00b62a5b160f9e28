package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// cobbles are laid by the table's coordinates and not the road's, so that
// roads which cross share their stones and show no seam.
func cobbles(p ink.Pen, s *Piece) {
	const size = .4
	earth, moss := ink.Hex(0x463e30), ink.Hex(0x4a5a2e)
	p.Shade(ink.Grown(s.outline, .35), func(at ink.Vec, depth float64) ink.Colour {
		centre, joint := cobble(at.Mul(1 / size))
		lot := ink.Hash(centre.X, centre.Y)
		centre = centre.Mul(size)
		joint *= size
		// Whole stones are in or out, which leaves the edge toothed.
		if depth < .75 && s.outline.Dist(centre) > 0 {
			return ink.Colour{}
		}
		damp := ink.Cloud(centre, .3)
		bed := earth.Mix(moss, ink.Ramp(0, .5, damp))
		if ink.Cloud(centre, .55)+.3*lot > .72 {
			return ink.Hex(0x6c6046).Lit(.15 * ink.Grain(at, grit(p)))
		}
		c := ink.Hex(0x84868a).Mix(ink.Hex(0x9a8c74), ink.Frac(lot*7))
		dome := at.Sub(centre).Dot(p.Light) / size * ink.Ramp(.16, .02, joint)
		return c.Lit(.11*lot-.14*damp+.55*dome+.06*ink.Grain(at, 26)).Mix(bed, .85*groove(p, joint, .05))
	})
	s.alongOutline(p, .5, .7, func(at ink.Vec, r *ink.Rand) {
		if r.Chance(.25) {
			leaf(p, r.Near(at, .4), r.Pick(0xb0702c, 0x8e4e24), r)
		}
	})
}

// cobble returns the middle of the stone at a point, and how far the point is
// from its edge. There is one stone to each unit cell.
func cobble(at ink.Vec) (centre ink.Vec, joint float64) {
	first, second := math.Inf(1), math.Inf(1)
	cellX, cellY := math.Floor(at.X), math.Floor(at.Y)
	for y := cellY - 1; y <= cellY+1; y++ {
		for x := cellX - 1; x <= cellX+1; x++ {
			lot := ink.Hash(x, y)
			middle := v(x+.5+.36*lot, y+.26+.48*ink.Frac(lot*37))
			step := at.Sub(middle)
			if d := step.Dot(step); d < first {
				centre, first, second = middle, d, first
			} else if d < second {
				second = d
			}
		}
	}
	first, second = math.Sqrt(first), math.Sqrt(second)
	// The second term wears the corners round.
	return centre, min((second-first)/2, .66-first)
}

// setts paves rings round the pen's origin, out to the given radius.
func setts(p ink.Pen, radius float64) {
	const course = .32
	p.Shade(ink.Disc(v(0, 0), math.Ceil(radius/course)*course), func(at ink.Vec, depth float64) ink.Colour {
		ring := math.Floor(at.Len() / course)
		girth := ink.Turn * (ring + .5) * course
		joint, lot := tiling(v(at.Angle()/ink.Turn*girth, at.Len()), v(girth/math.Ceil(girth/.5), course), .37)
		c := ink.Hex(0x9c9484)
		if depth < course {
			c = ink.Hex(0x70747c)
		}
		return c.Lit(.12*lot+.1*ink.Cloud(at, .8)+.07*ink.Grain(at, 26)).Mix(ink.Hex(0x3e3c2c), .85*groove(p, joint, .045))
	})
}
