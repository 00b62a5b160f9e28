package terrain

import "deadair/render/paint/internal/ink"

// saloon paints a car's wheels and body, with rust of a strength from 0 to 1.
func (c chassis) saloon(coat ink.Colour, rust float64) {
	c.wheels(-.56, .6)
	c.bumpers()
	c.mirrors(.25)
	weathered(c.Pen, c.box(-.94, .94, .92, .26), .26, coat, rust, c.r)
	for _, side := range bothSides {
		c.Line(c.at(-.9, side*.76), c.at(.88, side*.76), .025, ink.Pale(.3))
	}
	c.lamps(.64)
}

// doorsAndBoot paints the seams of a car with four doors.
func (c chassis) doorsAndBoot() {
	c.Fill(ink.Edge(c.box(-.89, -.61, .64, .08), .025), ink.Dark(.5))
	for _, side := range bothSides {
		for _, seam := range []float64{.24, -.12, -.42} {
			c.Line(c.at(seam, side*.72), c.at(seam, side*.91), .025, ink.Dark(.55))
		}
	}
}

// car is a tired saloon with its bonnet up.
func car(c chassis) {
	coat := c.r.Pick(0x4c8c8c, 0x6888a8, 0x5a9ca0, 0xb89848)
	c.saloon(coat, .9)
	c.doorsAndBoot()
	c.cab(-.55, -.39, .09, .29, coat)
	star := c.at(.2, c.r.About(.4))
	for range 7 {
		c.Line(star, c.r.Near(star, .2), .015, ink.Pale(.7))
	}
	c.engineBay(coat)
}

func (c chassis) engineBay(coat ink.Colour) {
	c.Fill(c.box(.37, .87, .62, .08), ink.Hex(0x18161a))
	c.Solid(c.box(.54, .78, .3, .05), .08, ink.Hex(0x9a4426))
	c.Solid(ink.Box(c.at(.83, 0), .05, .46, .02), .04, ink.Hex(0x8c9094))
	c.Solid(ink.Box(c.at(.72, .47), .14, .09, .02), .04, ink.Hex(0xd8d0b4))
	c.Path(.05, ink.Hex(0x60646a), c.at(.8, -.38), c.at(.72, -.5), c.at(.6, -.42))
	c.Solid(ink.Disc(c.at(.66, 0), .2), .09, ink.Hex(0xb4b8bc))
	c.Dot(c.at(.66, 0), .04, ink.Dark(.8))
	// Seen from above, the raised bonnet is short, and wider at its lip.
	bonnet := ink.Grown(ink.Poly{c.at(.34, -.58), c.at(.49, -.68), c.at(.52, 0), c.at(.49, .68), c.at(.34, .58)}, .04)
	c.Shadow(bonnet, .2)
	rusty(c.Pen, bonnet, .08, coat.Lit(.35), c.r)
}

func policeCar(c chassis) {
	white := ink.Hex(0xdcdad0)
	c.saloon(ink.Hex(0x2c3038), .2)
	c.Solid(c.box(-.42, .24, .92, 0), .12, white)
	c.doorsAndBoot()
	c.creases(.34, .86, .56)
	c.cab(-.55, -.39, .09, .29, white)
	c.beacons(-.1, 0xe83428, 0x3c78f0)
	badge(c.At(c.at(.6, 0), 0).Scaled(.36))
}

func pickup(c chassis) {
	coat := c.r.Pick(0xa83c2c, 0x4c7c5c, 0xc08838, 0x5880a0)
	c.saloon(coat, .6)
	c.creases(.48, .87, .55)
	c.cab(-.1, -.05, .27, .44, coat)
	tray := c.box(-.88, -.15, .74, .05)
	c.Shade(tray, func(at ink.Vec, depth float64) ink.Colour {
		return planking(c.Pen, at, ink.Hex(0x84684c)).Lit(-.15 - 1.1*c.Bevel(tray, at, depth, .25))
	})
	spare := c.at(-.34, c.r.About(.25))
	raised(c.Pen, ink.Disc(spare, .34), .08, rubber.Lit(.15))
	edged(c.Pen, ink.Disc(spare, .16), .1, chrome.Lit(-.2))
	bale(c.At(c.at(-.7, 0), ink.Turn/4+c.r.About(.2)), v(.52, .27), c.r)
}

func tractor(c chassis) {
	coat, hub := c.r.Pick(0xc03828, 0x3c8040, 0x3868a8), ink.Hex(0xe0c050)
	c.Solid(ink.Box(c.at(.68, 0), .07, .7, 0), .05, rubber.Lit(.4))
	c.Solid(ink.Box(c.at(-.45, 0), .14, .7, 0), .08, rubber.Lit(.4))
	for _, side := range bothSides {
		c.treadedTyre(c.at(-.45, side*.75), v(c.long*.52, .25), hub)
		c.treadedTyre(c.at(.68, side*.72), v(c.long*.27, .15), hub)
	}
	c.panel(c.box(-.85, 0, .46, .1), .1, coat.Lit(-.3))
	bonnet := c.box(-.08, .98, .38, .2)
	c.Shadow(bonnet, .1)
	weathered(c.Pen, bonnet, .3, coat, .55, c.r)
	c.creases(.05, .85, .2)
	c.Solid(c.box(.9, .98, .28, .05), .05, chrome)
	raised(c.Pen, c.box(-.76, -.42, .28, .16), .08, hub)
	raised(c.Pen, ink.Edge(ink.Disc(c.at(-.2, 0), .22), .06), .06, rubber)
	raised(c.Pen, ink.Disc(c.at(.55, -.2), .1), .14, chrome.Lit(-.3))
	c.Dot(c.at(.55, -.2), .055, ink.Dark(1))
}

func (c chassis) treadedTyre(at, half ink.Vec, hub ink.Colour) {
	c.Solid(ink.Box(at, half.X*.5, half.Y+.04, .04), .04, hub)
	c.SolidShaded(ink.Box(at, half.X, half.Y, .12), .12, func(spot ink.Vec, _ float64) ink.Colour {
		spot = spot.Sub(at)
		lug, _ := tiling(v(spot.X+max(spot.Y, -spot.Y)*.8, .5), v(.22, 1), 0)
		return rubber.Mix(ink.Hex(0x6c6054), groove(c.Pen, lug, .09))
	})
}
