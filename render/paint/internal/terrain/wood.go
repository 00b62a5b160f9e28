package terrain

import "deadair/render/paint/internal/ink"

// crown paints the top of a tree.
type crown func(ink.Pen, tree, *ink.Rand)

// wood is a dark floor, littered in the given colours, with trees on it.
func wood(earth uint32, top crown, litter ...uint32) art {
	forestFloor := func(p ink.Pen, s *Piece) {
		patch(p, s, ink.Hex(earth).Lit(.3), ink.Hex(earth).Mix(ink.Hex(0x34482a), .5))
		for at, r := range p.ScatterIn(s.outline, .24, .5, s.seed) {
			if r.Chance(.025) {
				p.Taper(at, at.Add(ink.Polar(r.In(0, ink.Turn), .4)), .05, .02, ink.Hex(0x86704c))
			} else {
				leaf(p, at, r.Pick(litter...), r)
			}
		}
		s.alongOutline(p, .3, .5, func(at ink.Vec, r *ink.Rand) {
			tuft(p, at, r.In(.13, .25), r.Pick(litter...).Mix(ink.Hex(0x3e5a2c), .65), r)
		})
	}
	return art{layers: stack{land: forestFloor, shadows: crownShadows, upright: trunks}, canopy: crowns(top), plant: plant}
}

func crownShadows(p ink.Pen, s *Piece) {
	for t := range s.trees.seenBy(p) {
		shade := ink.Disc(t.at.Add(p.Away(t.radius*.42)), t.radius*.85)
		p.Shade(ink.Grown(shade, .35), func(at ink.Vec, depth float64) ink.Colour {
			if depth > .8 {
				return ink.Dark(.36)
			}
			return ink.Dark(.36 * ink.Ramp(.12, .6, depth+.18*ink.Cloud(at, 1.7)))
		})
	}
}

// trunks are slight, since bases pass through a wood freely.
func trunks(p ink.Pen, s *Piece) {
	for t := range s.trees.seenBy(p) {
		trunk(p, ink.Disc(t.at, .06+t.radius*.1), ink.Seed(t.seed))
	}
}

func loneTrunk(p ink.Pen, s *Piece) { trunk(p, s.outline, s.rand()) }

func trunk(p ink.Pen, s ink.Shape, r *ink.Rand) {
	at := s.Bounds().Centre()
	size := s.Bounds().Half().X
	bark := ink.Hex(0x5e4830)
	for i := range 6 {
		root := ink.Limb(at, at.Add(ink.Polar(float64(i)+r.About(.35), size+r.In(.15, .35))), min(size*.5, .2), .02)
		p.Solid(root, .08, bark.Lit(-.15))
	}
	p.SolidShaded(s, size*.6, func(q ink.Vec, _ float64) ink.Colour { return bark.Lit(.1 + .25*ink.Grain(q.Sub(at).Unit(), 5)) })
}

func crowns(top crown) painter {
	return func(p ink.Pen, s *Piece) {
		for t := range s.trees.seenBy(p) {
			top(p, t, ink.Seed(t.seed, 3))
		}
	}
}

// foliage paints a ball of leaves, lit on one side.
func foliage(p ink.Pen, at ink.Vec, radius float64, c ink.Colour, r *ink.Rand) {
	p.Dot(at.Add(p.Away(radius*.16)), radius*.95, c.Lit(-.8).Fade(.6))
	p.Dot(at, radius*.85, c.Lit(-.42))
	r = r.Fork()
	if p.Pixel() > .1 { // the leaves are too small to see
		p.Dot(at.Add(p.Light.Mul(radius*.15)), radius*.85, c.Lit(-.06))
		return
	}
	n := 22 + int(radius*radius*260)
	size := min(1, .35+radius*2)
	for i := range n {
		height := float64(i) / float64(n)
		off := r.Near(p.Light.Mul(height*.28), 1-height*.45)
		spot := at.Add(off.Mul(radius))
		tip := spot.Add(r.Near(off, .9).Unit().Mul(.07 * size))
		p.Taper(spot, tip, r.In(.075, .115)*size, .035*size, c.Lit(off.Dot(p.Light)*.36+height*.36-.24+r.About(.13)))
	}
}

func oak(p ink.Pen, t tree, r *ink.Rand) {
	green := r.Pick(0x4c6830, 0x5a702e, 0x406034, 0x6c722c, 0x506832, 0x466430, 0x8e6c28, 0x88502a)
	p.Soft(ink.Disc(t.at.Add(p.Away(t.radius*.1)), t.radius*.88), t.radius*.16, ink.Dark(.6))
	p.Dot(t.at, t.radius*.75, green.Lit(-.72))
	for tier, ring := range []struct{ lobes, out, size float64 }{{10, .68, .29}, {6, .4, .31}, {2, .12, .3}} {
		start := r.In(0, ink.Turn)
		for i := range int(ring.lobes) {
			off := ink.Polar(start+(float64(i)+r.About(.25))*ink.Turn/ring.lobes, ring.out+r.About(.08))
			c := green.Mix(ink.Hex(0x98983a), r.In(0, .22)).Lit(off.Dot(p.Light)*.36 + float64(tier)*.13 - .17)
			foliage(p, t.at.Add(off.Mul(t.radius)), t.radius*ring.size*r.In(.85, 1.2), c, r)
		}
	}
}

func pine(p ink.Pen, t tree, r *ink.Rand) {
	green := r.Pick(0x325440, 0x3a5c3a, 0x305046, 0x44603c)
	for tier := range 5 {
		radius := t.radius * (1.04 - .2*float64(tier))
		boughs := 17 - 2*tier
		p.Soft(ink.Disc(t.at.Add(p.Away(radius*.14)), radius*.8), radius*.22, ink.Dark(.62))
		start := r.In(0, ink.Turn)
		for i := range boughs {
			out := ink.Polar(start+(float64(i)+r.About(.25))*ink.Turn/float64(boughs), 1)
			c := green.Lit(out.Dot(p.Light)*.4 + float64(tier)*.12 - .2 + r.About(.08))
			length := radius * r.In(.74, 1.06)
			leaves := r.Fork()
			p.Taper(t.at.Add(out.Mul(length*.35)), t.at.Add(out.Mul(length)), radius*.34, .02, c.Lit(-.25))
			for along := .95; along > .45; along -= max(.09, 3*p.Pixel()) / radius {
				spot := t.at.Add(out.Mul(length * along))
				spread := .04 + (1-along)*radius*.33
				for _, side := range []float64{-spread, spread} {
					p.Taper(spot.Sub(out.Mul(spread)), spot.Add(out.Perp().Mul(side)), .05, .012, c.Lit(along*.35-.15+leaves.About(.14)))
				}
			}
		}
	}
	p.Dot(t.at, .05, green.Lit(.7))
}

func deadTree(p ink.Pen, t tree, r *ink.Rand) {
	bark := r.Pick(0x8c8272, 0x7a6e60, 0x9a9284)
	var branch func(from ink.Vec, heading, length, width float64)
	branch = func(from ink.Vec, heading, length, width float64) {
		to := from.Add(ink.Polar(heading, length))
		if width > .03 {
			branch(to, heading+r.In(.15, .7), length*r.In(.55, .75), width*.6)
			branch(to, heading-r.In(.15, .7), length*r.In(.55, .75), width*.6)
		}
		drop := p.Away(.02 + width*.3)
		p.Taper(from.Add(drop), to.Add(drop), width*1.2, width*.8, ink.Dark(.7))
		p.Taper(from, to, width, width*.62, bark.Lit(.15-width))
	}
	for i := range 6 {
		branch(t.at, (float64(i)+r.About(.35))*ink.Turn/6, t.radius*r.In(.32, .5), .07+t.radius*.09)
	}
	p.Solid(ink.Disc(t.at, t.radius*.11), .1, bark)
}
