package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// patch paints ground of another colour over a piece. Its edge frays by less
// than a tenth of an inch and is darkened, so that the true outline can be read.
func patch(p ink.Pen, s *Piece, a, b ink.Colour) {
	fine := grit(p)
	p.Shade(ink.Grown(s.outline, .16), func(at ink.Vec, depth float64) ink.Colour {
		clump, speck := ink.Cloud(at, 2.9), ink.Grain(at, fine)
		depth += .07*clump + .03*speck - .16
		c := a.Mix(b, ink.Clamp(.5+.7*ink.Cloud(at, .7)))
		return c.Lit(.12*clump + .13*speck - .3*ink.Ramp(.3, 0, depth)).Fade(ink.Ramp(-.06, .04, depth))
	})
}

func scrub(p ink.Pen, s *Piece) {
	patch(p, s, ink.Hex(0xa08a50), ink.Hex(0x7c6c3e))
	for at, r := range p.ScatterIn(s.outline, .33, .6, s.seed) {
		if r.Chance(.35) {
			pebble(p, at, r.In(.03, .08), r)
		} else {
			tuft(p, at, r.In(.16, .32), r.Pick(0xa08e52, 0x7c7c42, 0x8c7440), r)
		}
	}
	s.alongOutline(p, .4, .7, func(at ink.Vec, r *ink.Rand) {
		tuft(p, r.Near(at, .14), r.In(.1, .3), r.Pick(0xb4a060, 0x9c8a4c, 0x8c8446), r)
	})
	for at, r := range p.ScatterIn(ink.Grown(s.outline, -.3), .8, 1, s.seed+1) {
		if r.Chance(.75) {
			bush(p, at, r.In(.26, .46), r.Pick(0x566230, 0x6c6a34, 0x745432, 0x4a5834), r)
		}
	}
}

// bush is a straggle of bare twigs and leaves.
func bush(p ink.Pen, at ink.Vec, size float64, c ink.Colour, r *ink.Rand) {
	p.Soft(ink.Disc(at.Add(p.Away(.12)), size*.8), .15, ink.Dark(.5))
	for range 9 {
		p.Taper(at, at.Add(ink.Polar(r.In(0, ink.Turn), size*r.In(1, 1.35))), .05, .012, ink.Hex(0x3c2e20))
	}
	for i := range 5 {
		off := r.Near(ink.Vec{}, .75-.1*float64(i))
		foliage(p, at.Add(off.Mul(size)), size*r.In(.35, .52), c.Lit(off.Dot(p.Light)*.3+.04*float64(i)), r)
	}
}

func rubble(p ink.Pen, s *Piece) {
	patch(p, s, ink.Hex(0x756a58), ink.Hex(0x564e40))
	debris(p, s.outline, .3, s.seed)
}

// debris strews broken stone, brick and timber.
func debris(p ink.Pen, in ink.Shape, cell float64, seed int) {
	for at, r := range p.ScatterIn(in, cell, 1, seed) {
		q := p.At(at, r.In(0, ink.Turn))
		switch lot := r.In(0, 1); {
		case lot < .06:
			board(q, v(-.4, 0), v(.4, 0), .13, ink.Hex(0x7a6044))
		case lot < .28:
			brick := ink.Box(v(0, 0), .13, .065, .01)
			q.Shadow(brick, .04)
			q.Solid(brick, .03, r.Pick(0x9c5438, 0x86462e))
		case lot < .6:
			stone(p, lump(at, r.In(.1, .24), r), r.Pick(0x928e84, 0x7c7a74, 0xa29a8a), r)
		default:
			pebble(p, at, r.In(.03, .08), r)
		}
	}
}

func mud(p ink.Pen, s *Piece) {
	patch(p, s, ink.Hex(0x5c4832), ink.Hex(0x463828))
	p.Shade(s.outline, func(at ink.Vec, depth float64) ink.Colour {
		level := ink.Cloud(at, .8)
		slope := level - ink.Cloud(at.Add(p.Light.Mul(.05)), .8)
		wet := ink.Ramp(.24, .3, level*ink.Ramp(.1, .6, depth))
		return ink.Relief(-slope*1.4).Mix(ink.Hex(0x6c767a).Lit(-2.5*slope-.1).Fade(.85), wet)
	})
	for at, r := range p.ScatterIn(ink.Grown(s.outline, -.3), .8, .5, s.seed) {
		q := p.At(at, r.In(0, ink.Turn))
		q.Taper(v(0, -.06), v(-.13, -.06), .08, .05, ink.Dark(.35))
		q.Taper(v(.22, .07), v(.09, .07), .08, .05, ink.Dark(.35))
	}
}

// hill is cut in terraces, as a modeller would cut it: each has an earth bank,
// and the lowest bank is the true outline.
func hill(p ink.Pen, s *Piece) {
	p.Soft(ink.Moved(s.outline, p.Away(.34)), .36, ink.Dark(.5))
	terrace := max(.6, min(s.half.Y*.42, 1.6))
	fine := grit(p)
	earth := ink.Hex(0x7e6848)
	crest := ink.Hex(0x989252)
	p.Shade(ink.Grown(s.outline, .08), func(at ink.Vec, depth float64) ink.Colour {
		clump, speck := ink.Cloud(at, 2.6), ink.Grain(at, fine)
		depth += .06*clump - .08
		rise := depth/terrace + .3*ink.Cloud(at, .33)*ink.Ramp(0, terrace, depth)
		level := ink.Clamp(math.Floor(rise))
		past := (rise - level) * terrace
		grass, _ := s.ground.turf(at)
		c := grass.Mix(crest, .2+.2*level+.25*ink.Ramp(1, 2.4, rise))
		light := .08*clump + .12*speck
		if past < terrace {
			facing := ink.Facing(s.outline, at, p.Light.Mul(.45))
			bank := ink.Ramp(.3, .16, past+.12*clump+.05*speck+level*.05)
			c = c.Mix(earth.Lit(.2*ink.Grain(at, 11)), bank*.85)
			light += facing*(.36*ink.Ramp(terrace*1.1, 0, past)+.25*bank) - .16*bank
			light -= (1 - level) * ink.Ramp(terrace-.45, terrace, past) * (.2 - .24*facing)
		}
		return c.Lit(light).Fade(ink.Clamp(depth/p.Pixel() + .5))
	})
	s.ground.grow(p, ink.Grown(s.outline, -.3), .08)
	s.alongOutline(p, .4, .6, func(at ink.Vec, r *ink.Rand) {
		if r.Chance(.45) {
			pebble(p, r.Near(at, .12), r.In(.03, .09), r)
		} else if r.Chance(.5) {
			tuft(p, at, .2, ink.Hex(s.ground.dry), r)
		}
	})
}

func pond(p ink.Pen, s *Piece) {
	p.Soft(ink.Ragged(ink.Grown(s.outline, .2), .1, .5), .1, ink.Hex(0x4c3e28))
	p.Shade(s.outline, func(at ink.Vec, depth float64) ink.Colour {
		swell := ink.Cloud(at, .5)
		c := ink.Hex(0x5c7060).Mix(ink.Hex(0x223f4c), ink.Ramp(-.1, 1.2, depth+.25*swell))
		ripple := ink.Ramp(.3, .6, ink.Cloud(v(at.X*.3, at.Y), 3.4)) * ink.Ramp(-.2, .6, swell)
		return c.Mix(ink.Hex(0xa8c4c8), .3*ripple+.3*ink.Ramp(.06, 0, depth)).Lit(-.7 * p.Bevel(s.outline, at, depth, .35))
	})
	for at, r := range p.ScatterIn(ink.Grown(s.outline, -.3), .45, .3, s.seed) {
		if r.Chance(ink.Cloud(at, .4) * 1.6) {
			size := r.In(.08, .16)
			notch := ink.Limb(at, at.Add(ink.Polar(r.In(0, ink.Turn), size)), 0, size*.25)
			p.Solid(ink.Without(ink.Disc(at, size), notch), .03, r.Pick(0x5c8a40, 0x749444))
		}
	}
	s.alongOutline(p, .35, .7, func(at ink.Vec, r *ink.Rand) {
		if r.Chance(.35 + ink.Cloud(at, .45)) {
			tuft(p, at, r.In(.2, .42), r.Pick(0x6c8a3c, 0x94984c), r)
		} else {
			pebble(p, r.Near(at, .12), r.In(.03, .09), r)
		}
	})
}
