package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

func gravelVerge(p ink.Pen, s *Piece) {
	fine := grit(p)
	p.Shade(ink.Grown(s.outline, .75), func(at ink.Vec, depth float64) ink.Colour {
		if depth > 1.1 {
			return ink.Colour{}
		}
		speck := ink.Grain(at, fine)
		return ink.Hex(0x877858).Lit(.25 * speck).Fade(.9 * ink.Ramp(.28, .62, depth+.2*ink.Cloud(at, 1.1)+.08*speck))
	})
	s.alongOutline(p, .25, .7, func(at ink.Vec, r *ink.Rand) { pebble(p, r.Near(at, .4), r.In(.015, .05), r) })
}

func asphalt(p ink.Pen, s *Piece) {
	fine := grit(p)
	along := ink.Polar(s.angle, 1)
	p.Shade(ink.Grown(s.outline, .12), func(at ink.Vec, depth float64) ink.Colour {
		clump, blotch := ink.Cloud(at, 2.4), ink.Cloud(at, .3)
		depth += .1*clump + .05*blotch - .16
		wear := ink.Streak(v(at.Dot(along)*.5, at.Dot(along.Perp())), 2.6)
		c := ink.Hex(0x4a4948).Mix(ink.Hex(0x6a6456), .5*ink.Ramp(.5, 0, depth))
		return c.Lit(.1*blotch + .04*clump + .09*wear + .15*ink.Grain(at, fine)).Fade(ink.Clamp(depth/p.Pixel() + .5))
	})
	inside := ink.Grown(s.outline, -.1)
	for at, r := range p.ScatterIn(ink.Grown(s.outline, -.9), 3.2, 1.4, s.seed) {
		q := p.At(at, s.angle+r.About(.05))
		switch lot := r.In(0, 1); {
		case lot < .25:
			repair := ink.Ragged(ink.Box(v(0, 0), r.In(.5, 1.1), r.In(.3, .6), .08), .03, .3)
			q.Fill(repair, ink.Dark(.17))
			q.Fill(ink.Edge(repair, .04), ink.Dark(.25))
		case lot < .45:
			hole := ink.Ragged(ink.Oval(at, r.In(.2, .4), r.In(.18, .28)), .07, .3)
			p.Shade(hole, func(at ink.Vec, depth float64) ink.Colour {
				return ink.Hex(0x3e382e).Lit(.3*ink.Grain(at, fine) - 1.2*p.Bevel(hole, at, depth, .1))
			})
		case lot < .7:
			oilStain(p, at, r)
		}
	}
	for at, r := range p.ScatterIn(inside, 1.9, crackReach(13), s.seed+1) {
		crack(p, inside, at, int(r.In(4, 14)), r)
	}
}

func oilStain(p ink.Pen, at ink.Vec, r *ink.Rand) {
	for range 3 {
		p.Soft(ink.Ragged(ink.Disc(r.Near(at, .3), r.In(.1, .34)), .09, .3), .06, ink.Dark(.2))
	}
}

func roadMarkings(p ink.Pen, s *Piece) {
	s.lanes(p, func(p ink.Pen, l lane) {
		across := l.across
		if math.Abs(across) < 2 {
			return
		}
		line := func(from, to, y, width float64, rgb uint32) {
			roadPaint(p, ink.Bar(v(from, y), v(to, y), width), rgb)
		}
		margin := math.Copysign(.42, across)
		for _, y := range []float64{margin, across - margin} {
			line(l.start(y), l.end(y), y, .085, 0xcfcab8)
		}
		for x, end := l.start(across/2)+.5, l.end(across/2); x < end-.5; x += 2.5 {
			line(x, min(x+1.4, end), across/2, .13, 0xe0b43c)
		}
	})
}

func track(p ink.Pen, s *Piece) {
	fine := grit(p)
	p.Shade(ink.Grown(s.outline, .35), func(at ink.Vec, depth float64) ink.Colour {
		clump, speck := ink.Cloud(at, 1.9), ink.Grain(at, fine)
		return ink.Hex(0x96845f).Lit(.1*clump + .12*speck + .1*ink.Cloud(at, .4)).Fade(ink.Ramp(.2, .5, depth+.17*clump+.06*speck))
	})
	s.lanes(p, func(p ink.Pen, l lane) {
		across := l.across
		for _, y := range []float64{across * .28, across * .72} {
			p.Shade(ink.Limb(v(l.start(y)+.3, y), v(l.end(y)-.3, y), .26, .26), func(at ink.Vec, depth float64) ink.Colour {
				return ink.Hex(0x4c3a24).Fade((.42 + .3*ink.Streak(at, 16)) * ink.Ramp(.02, .2, depth+.06*ink.Cloud(at, 1)))
			})
		}
		for at, r := range p.ScatterIn(ink.Bar(v(l.start(across/2)+.3, across/2), v(l.end(across/2)-.3, across/2), .3), .25, .4, s.seed) {
			blades(p, at, 5, .2, ink.Hex(0x6c7c3c), r)
		}
	})
	for at, r := range p.ScatterIn(s.outline, .6, .3, s.seed) {
		pebble(p, at, r.In(.015, .055), r)
	}
}

// tiling returns the distance from a point to the nearest joint between tiles
// of the given size, and a number from -1 to 1 for its tile. Each row is shifted
// by the given share of a tile.
func tiling(at, size ink.Vec, shift float64) (joint, lot float64) {
	y := at.Y / size.Y
	x := at.X/size.X + shift*math.Floor(y)
	return min((.5-math.Abs(ink.Frac(x)-.5))*size.X, (.5-math.Abs(ink.Frac(y)-.5))*size.Y), ink.Hash(x, y)
}

// groove is how much of a pixel is covered by a joint of the given width.
func groove(p ink.Pen, joint, width float64) float64 {
	return ink.Clamp((width/2-joint)/p.Pixel()+.5) * min(1, width/p.Pixel()+.25)
}

func concrete(p ink.Pen, s *Piece) {
	q, outline := s.frame(p)
	slab := v(2*s.half.X/math.Ceil(s.half.X/1.3), 2*s.half.Y/math.Ceil(s.half.Y/1.3))
	fine := grit(p)
	q.SolidShaded(outline, .07, func(at ink.Vec, _ float64) ink.Colour {
		joint, lot := tiling(at.Add(s.half), slab, 0)
		blotch := ink.Cloud(at, .6)
		c := ink.Hex(0x868072).Mix(ink.Hex(0x52543c), .65*ink.Ramp(.25, -.1, joint+.4*blotch))
		return c.Lit(.09*lot - .12*blotch + .06*ink.Cloud(at, 3) + .1*ink.Grain(at, fine) - .5*groove(p, joint, .035))
	})
	for at, r := range p.ScatterIn(ink.Grown(s.outline, -.6), 1.6, crackReach(9), s.seed) {
		if r.Chance(.45) {
			oilStain(p, at, r)
			continue
		}
		crack(p, s.outline, at, 9, r)
		if r.Chance(.4) {
			tuft(p, at, .15, ink.Hex(0x6c843c), r)
		}
	}
}
