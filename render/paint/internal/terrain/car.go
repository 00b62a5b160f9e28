package terrain

import "deadair/render/paint/internal/ink"

// car is a tired saloon with its bonnet up.
func car(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	p.Fill(outline, ink.Dark(.4))
	p = p.Scaled(half.Y)
	long := half.X / half.Y // the width is now 2
	x := func(share, y float64) ink.Vec { return v(share*long, y) }
	coat, chrome := r.Pick(0x4c8c8c, 0x6888a8, 0x5a9ca0, 0xb89848), ink.Hex(0xd0d4d4)

	for _, side := range []float64{-1, 1} {
		for _, axle := range []float64{-.56, .6} {
			p.Solid(ink.Box(x(axle, side*.86), .32, .16, .07), .08, ink.Hex(0x242428))
		}
		p.Solid(ink.Box(x(side*.95, 0), long*.05, .92, .1), .08, chrome)
		p.Solid(ink.Limb(x(.25, side*.85), x(.23, side*1.04), .04, .06), .05, chrome)
	}
	rusty(p, ink.Box(v(0, 0), long*.94, .92, .26), .26, coat, r)
	p.Fill(ink.Edge(ink.Box(x(-.75, 0), long*.14, .64, .08), .025), ink.Dark(.5))
	for _, side := range []float64{-1, 1} {
		p.Line(x(-.9, side*.76), x(.88, side*.76), .025, ink.Pale(.3))
		p.Solid(ink.Box(x(.905, side*.64), .07, .15, .06), .05, ink.Hex(0xfff2c0))
		p.Solid(ink.Box(x(-.915, side*.64), .05, .17, .03), .04, ink.Hex(0xd82820))
		for _, seam := range []float64{.24, -.12, -.42} {
			p.Line(x(seam, side*.72), x(seam, side*.91), .025, ink.Dark(.55))
		}
	}

	glass := ink.Box(x(-.13, 0), long*.42, .74, .3)
	p.Fill(ink.Grown(glass, .035), chrome.Lit(-.15))
	p.Shade(glass, func(at ink.Vec, _ float64) ink.Colour {
		glint := ink.Ramp(.2, .5, ink.Streak(v(0, at.X+at.Y*.7), 4))
		return ink.Hex(0x1e303c).Mix(ink.Hex(0x8cacb8), .12+.35*glint)
	})
	star := x(.2, r.About(.4))
	for range 7 {
		p.Line(star, r.Near(star, .2), .015, ink.Pale(.7))
	}
	for _, side := range []float64{-1, 1} {
		p.Line(x(.06, side*.54), x(.23, side*.68), .08, coat)
		p.Line(x(-.36, side*.54), x(-.49, side*.68), .11, coat)
		p.Line(x(-.13, side*.54), x(-.13, side*.74), .07, coat)
	}
	rusty(p, ink.Box(x(-.15, 0), long*.24, .59, .16), .2, coat.Lit(.18), r)
	engineBay(p, long, coat, r)
}

func engineBay(p ink.Pen, long float64, coat ink.Colour, r *ink.Rand) {
	x := func(share, y float64) ink.Vec { return v(share*long, y) }
	p.Fill(ink.Box(x(.62, 0), long*.25, .62, .08), ink.Hex(0x18161a))
	p.Solid(ink.Box(x(.66, 0), long*.12, .3, .05), .08, ink.Hex(0x9a4426))
	p.Solid(ink.Box(x(.83, 0), .05, .46, .02), .04, ink.Hex(0x8c9094))
	p.Solid(ink.Box(x(.72, .47), .14, .09, .02), .04, ink.Hex(0xd8d0b4))
	p.Path(.05, ink.Hex(0x60646a), x(.8, -.38), x(.72, -.5), x(.6, -.42))
	p.Solid(ink.Disc(x(.66, 0), .2), .09, ink.Hex(0xb4b8bc))
	p.Dot(x(.66, 0), .04, ink.Dark(.8))
	// Seen from above, the raised bonnet is short, and wider at its lip.
	bonnet := ink.Grown(ink.Poly{x(.34, -.58), x(.49, -.68), x(.52, 0), x(.49, .68), x(.34, .58)}, .04)
	p.Shadow(bonnet, .2)
	rusty(p, bonnet, .08, coat.Lit(.35), r)
}
