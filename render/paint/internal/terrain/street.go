package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

func blacktop(p ink.Pen, at ink.Vec) ink.Colour {
	blotch := ink.Cloud(at, .22)
	c := ink.Hex(0x48484a).Mix(ink.Hex(0x5c584e), ink.Ramp(0, .8, blotch))
	return c.Lit(.06*blotch + .05*ink.Cloud(at, 2.1) + .14*ink.Grain(at, grit(p)))
}

// tarmac goes by the table's coordinates, so that pieces which overlap show no seam.
func tarmac(p ink.Pen, s *Piece) {
	p.Shade(s.outline, func(at ink.Vec, _ float64) ink.Colour { return blacktop(p, at) })
	streetWear(p, s.outline)
}

// streetWear paints cracks, weeds, stains and a few drains inside a shape.
func streetWear(p ink.Pen, in ink.Shape) {
	for at, r := range p.ScatterIn(ink.Grown(in, -.7), 2.4, crackReach(12), 11) {
		switch lot := r.In(0, 1); {
		case lot < .012:
			manhole(p.At(at, 0))
		case lot < .3:
			oilStain(p, at, r)
		case lot < .45:
			tuft(p, at, .14, ink.Hex(0x6c7c3c), r)
			fallthrough
		case lot < .7:
			crack(p, in, at, int(r.In(5, 13)), r)
		}
	}
}

func manhole(p ink.Pen) {
	iron := ink.Hex(0x5c5650)
	edged(p, ink.Disc(v(0, 0), .38), .05, iron.Lit(.1))
	p.Shade(ink.Disc(v(0, 0), .3), func(at ink.Vec, _ float64) ink.Colour {
		joint, _ := tiling(at, v(.12, .12), 0)
		return iron.Lit(-.55 * groove(p, joint, .04))
	})
}

// roadPaint paints a worn marking.
func roadPaint(p ink.Pen, s ink.Shape, rgb uint32) {
	p.Shade(s, func(at ink.Vec, _ float64) ink.Colour {
		return ink.Hex(rgb).Fade(.85 * ink.Ramp(-.6, .25, ink.Cloud(at, .9)+.5*ink.Grain(at, 19)))
	})
}

// parkingBays are in rows along the longest edge, with an aisle to each pair of rows.
func parkingBays(p ink.Pen, s *Piece) {
	const bay, aisle, white = 4.2, 3.5, 0xdcd8c4
	q, outline := s.frame(p)
	inside := ink.Grown(outline, -.25)
	strips, half := spaced(s.half.Y, 2*bay+aisle+1)
	depth := min(bay, half*1.4)
	for _, y := range strips {
		for _, side := range bothSides {
			if side > 0 && 2*half < 2*depth+aisle*.7 {
				continue
			}
			head := y + side*(half-.3)
			roadPaint(q, ink.Within(ink.Box(v(0, head), s.half.X-.4, .05, 0), inside), white)
			for _, at := range posts(2*s.half.X-.9, 2.3) {
				roadPaint(q, ink.Within(ink.Box(v(at.X+.45-s.half.X, head-side*depth/2), .05, depth/2, 0), inside), white)
			}
		}
	}
}

func pavement(p ink.Pen, s *Piece) {
	const kerb = .2
	q, outline := s.frame(p)
	slab := v(1, 2*(s.half.Y-kerb)/math.Ceil(s.half.Y/.45))
	slab.Y = max(slab.Y, .3)
	fine := grit(p)
	q.Soft(ink.Edge(outline, .1), .07, ink.Dark(.55))
	q.SolidShaded(outline, .05, func(at ink.Vec, depth float64) ink.Colour {
		c := ink.Hex(0x9a968a)
		joint, lot := tiling(at.Add(s.half).Sub(v(kerb, kerb)), slab, .5)
		if depth < kerb {
			c, joint, lot = ink.Hex(0xb0aea4), kerb, 0
		}
		joint = min(joint, math.Abs(depth-kerb))
		blotch := ink.Cloud(at, .5)
		c = c.Mix(ink.Hex(0x5c6440), .5*ink.Ramp(.08, -.1, joint+.3*blotch))
		return c.Lit(.08*lot - .08*blotch + .08*ink.Grain(at, fine) - .5*groove(p, joint, .03))
	})
	for at, r := range p.ScatterIn(ink.Grown(s.outline, -.3), 2.2, crackReach(5), s.seed) {
		crack(p, s.outline, at, 5, r)
	}
}

// footing is a strip of concrete round a building.
func footing(p ink.Pen, s *Piece) {
	p.Shade(ink.Without(ink.Grown(s.outline, .45), s.outline), func(at ink.Vec, depth float64) ink.Colour {
		return ink.Hex(0x8c887c).Lit(.1*ink.Cloud(at, 1) + .1*ink.Grain(at, grit(p)) - .35*ink.Ramp(.06, 0, depth))
	})
}

func helipad(p ink.Pen, _ ink.Poly, half ink.Vec, _ *ink.Rand) {
	size := min(half.X, half.Y)
	p.SolidShaded(ink.Disc(v(0, 0), size), .06, func(at ink.Vec, _ float64) ink.Colour { return blacktop(p, at).Lit(-.15) })
	roadPaint(p, ink.Edge(ink.Disc(v(0, 0), size*.82), size*.08), 0xe8bc3c)
	post := func(x float64) ink.Shape { return ink.Box(v(x*size, 0), size*.07, size*.44, 0) }
	roadPaint(p, ink.Union(post(-.27), post(.27), ink.Box(v(0, 0), size*.27, size*.07, 0)), 0xf0ecdc)
	for i := range 8 {
		edged(p, ink.Disc(ink.Polar(float64(i)*ink.Turn/8, size*.93), size*.03), .04, ink.Hex(0xffd878))
	}
}

func chainLinkShadow(p ink.Pen, s *Piece) {
	s.eachSpan(p, func(p ink.Pen, length float64, _ *ink.Rand) {
		fall := p.Away(.55)
		for _, at := range posts(max(length-.3, 0), .15) {
			p.Line(at, at.Add(fall).Add(v(.3, 0)), .018, ink.Dark(.4))
			p.Line(at.Add(v(.3, 0)), at.Add(fall), .018, ink.Dark(.4))
		}
		p.Line(fall, fall.Add(v(length, 0)), .04, ink.Dark(.4))
		for _, at := range posts(length, 1.6) {
			p.Line(at, at.Add(fall), .1, ink.Dark(.45))
		}
	})
}

// chainLink leans a little, so that its mesh shows.
func chainLink(p ink.Pen, s *Piece) {
	steel := ink.Hex(0xb4bcc0)
	s.eachSpan(p, func(p ink.Pen, length float64, _ *ink.Rand) {
		side := max(s.thickness/2, .1)
		mesh := posts(length, .2)
		for i := 1; i < len(mesh); i++ {
			for _, y := range bothSides {
				p.Line(mesh[i-1].Add(v(0, y*side)), mesh[i].Sub(v(0, y*side)), .024, steel)
			}
		}
		p.Line(v(0, side), v(length, side), .025, steel.Lit(-.3))
		edged(p, ink.Bar(v(0, -side), v(length, -side), .05), .025, steel)
		for _, at := range posts(length, 1.6) {
			edged(p, ink.Limb(at.Add(v(0, side)), at.Sub(v(0, side)), .055, .08), .06, steel)
		}
	})
}

// skip is a steel bin with one lid thrown back on its rubbish.
func skip(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	coat := r.Pick(0x3c7050, 0xc89828, 0x386088)
	rusty(p, outline, .06, coat, r)
	rim := min(.12, half.Y*.25)
	p.Fill(ink.Grown(outline, -rim), ink.Hex(0x1c1a18))
	for at, r := range p.ScatterIn(ink.Grown(outline, -rim-.14), .2, .4, r.Int()) {
		raised(p.At(at, r.In(0, ink.Turn)), ink.Box(v(0, 0), r.In(.1, .17), r.In(.07, .13), r.In(0, .12)), .04, r.Pick(0x34383c, 0x44484c, 0xb08c58, 0xc8c0a8, 0x84482c))
	}
	lid := ink.Box(v(-half.X/2, 0), half.X/2-rim/3, half.Y-rim/3, .04)
	p.Shadow(lid, .05)
	weathered(p, lid, .06, coat.Lit(-.2), .6, r)
	ribs, _ := spaced(half.X*.4, .22)
	for _, x := range ribs {
		raised(p, ink.Box(v(x-half.X/2, 0), .025, half.Y*.7, .02), .015, coat)
	}
}
