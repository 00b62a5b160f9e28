package terrain

import "deadair/render/paint/internal/ink"

// sedan is a car in working order, with its text on the roof.
func sedan(c chassis) {
	coat := c.r.Pick(0xa83428, 0x3c6c9c, 0x6c8440, 0xc89c38, 0x84502c, 0x58a098, 0xc8c0a4, 0x6c3858)
	c.saloon(coat, .15)
	c.doorsAndBoot()
	c.creases(.34, .86, .56)
	c.cab(-.6, -.47, .13, .32, coat.Mix(linen, .6))
	c.livery(-.44, .1, .42, ink.Hex(0xa81c14))
}

// van has a stripe down each side, and its text on the roof.
func van(c chassis) {
	cream, stripe := ink.Hex(0xe0d4b0), ink.Hex(0xd06420)
	c.wheels(-.55, .62)
	c.bumpers()
	c.mirrors(.6)
	c.panel(c.box(-.95, .95, .92, .26), .24, stripe)
	c.cab(.3, .32, .56, .78, cream)
	c.lamps(.62)
	c.panel(c.box(-.91, .56, .78, .18), .2, cream)
	for _, side := range bothSides {
		c.Line(c.at(-.85, side*.64), c.at(.5, side*.64), .08, ink.Hex(0x6c3c20))
		c.Line(c.at(-.85, side*.54), c.at(.5, side*.54), .06, stripe)
	}
	raised(c.Pen, ink.Box(c.at(.36, 0), .18, .26, .05), .05, chrome.Lit(-.15))
	c.livery(-.82, .2, .44, ink.Hex(0x54280c))
}

// wreck is a rusted shell with no wheels or glass.
func wreck(c chassis) {
	coat := c.r.Pick(0x74584c, 0x5c6c70, 0x847448, 0x60684c, 0x7c4438)
	rusty(c.Pen, ink.Ragged(c.box(-.96, .96, .93, .2), .06, .5), .2, coat, c.r)
	c.doorsAndBoot()
	c.Fill(c.box(-.55, .29, .74, .22), ink.Hex(0x161214))
	rusty(c.At(c.at(-.15, 0), c.r.About(.14)), ink.Ragged(ink.Box(v(0, 0), c.long*.25, .64, .14), .05, .4), .2, coat.Lit(.2), c.r)
	c.Fill(ink.Ragged(c.box(.4, .86, .56, .08), .05, .3), ink.Hex(0x1c1614))
	rusty(c.Pen, c.box(.52, .74, .26, .05), .08, ink.Hex(0x54504c), c.r)
}

// tyres is a heap of them.
func tyres(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	size := min(half.Y*.7, .32)
	columns, _ := spaced(half.X, .6)
	rows, _ := spaced(half.Y, .6)
	for _, x := range columns {
		for _, y := range rows {
			at := r.Near(v(x, y), size*.3)
			if outline.Dist(at) < 0 {
				raised(p, ink.Edge(ink.Disc(at, size*.74), size*.52), .05, rubber.Lit(r.In(.1, .5)))
			}
		}
	}
}
