package terrain

import "deadair/render/paint/internal/ink"

// truck has a cab in front of a box, which carries its text.
func truck(c chassis) {
	coat := c.r.Pick(0xb83428, 0x2c6494, 0x2c7858, 0xc87820)
	c.wheels(-.72, -.48, .74)
	c.bumpers()
	c.mirrors(.66)
	c.Fill(c.box(-.9, .5, .5, 0), rubber)
	c.panel(c.box(.6, .965, .86, .3), .2, coat.Lit(-.15))
	c.panel(c.box(.6, .96, .56, .14), .25, coat)
	c.creases(.76, .93, .34)
	c.panel(c.box(.38, .74, .88, .16), .16, coat)
	c.cab(.4, .41, .62, .73, coat)
	c.lamps(.68)
	for _, y := range []float64{-.3, 0, .3} {
		c.Dot(c.at(.59, y), .05, ink.Hex(0xffb838))
	}
	body := c.box(-.98, .34, .97, .05)
	c.Soft(ink.Moved(body, c.Away(.1)), .08, ink.Dark(.6))
	c.panel(body, .08, ink.Hex(0xdcd8c8))
	ribs, _ := spaced(c.long*.64, .42)
	for _, x := range ribs {
		c.Line(c.at(-.32, -.9).Add(v(x, 0)), c.at(-.32, .9).Add(v(x, 0)), .025, ink.Dark(.14))
	}
	c.Fill(ink.Edge(ink.Grown(body, -.16), .09), coat)
	c.livery(-.87, .23, .58, coat.Lit(-.3))
}

// bus is a school bus, with its text between the hatches in its roof.
func bus(c chassis) {
	yellow := ink.Hex(0xdca428)
	c.wheels(-.55, .8)
	c.bumpers()
	c.mirrors(.76)
	c.panel(c.box(.7, .975, .86, .3), .2, yellow.Lit(-.15))
	c.panel(c.box(.7, .97, .56, .16), .25, yellow)
	c.creases(.8, .94, .34)
	c.panel(c.box(-.975, .77, .97, .2), .1, yellow)
	c.glass(c.box(-.955, .755, .86, .18))
	for _, pillar := range posts(c.long*1.58, .55) {
		c.Line(c.at(-.91, -.88).Add(pillar), c.at(-.91, .88).Add(pillar), .1, yellow)
	}
	c.panel(c.box(-.93, .68, .7, .2), .3, yellow.Lit(.08))
	c.panel(c.box(-.88, .62, .5, .14), .06, ink.Hex(0xe4dcc0))
	for _, share := range []float64{-.79, .53} {
		raised(c.Pen, ink.Box(c.at(share, 0), .2, .24, .05), .04, chrome.Lit(-.15))
	}
	for _, side := range bothSides {
		for _, share := range []float64{-.905, .65} {
			edged(c.Pen, ink.Disc(c.at(share, side*.52), .07), .06, ink.Hex(0xe03020))
		}
	}
	c.lamps(.68)
	c.livery(-.7, .44, .34, ink.Hex(0x24201c))
}

func ambulance(c chassis) {
	white, orange := ink.Hex(0xe4e0d4), ink.Hex(0xe06424)
	c.wheels(-.55, .66)
	c.bumpers()
	c.mirrors(.55)
	c.panel(c.box(0, .95, .88, .26), .24, white)
	c.Fill(c.box(.6, .93, .2, 0), orange)
	c.cab(.15, .17, .47, .66, white)
	c.lamps(.62)
	c.beacons(.37, 0xe83428, 0xe83428)
	body := c.box(-.95, .24, .96, .12)
	c.Soft(ink.Moved(body, c.Away(.08)), .07, ink.Dark(.6))
	c.panel(body, .14, white)
	c.Fill(ink.Edge(ink.Grown(body, -.19), .14), orange)
	for i := range 3 {
		c.At(c.at(-.355, 0), float64(i)*ink.Turn/6).Fill(ink.Box(v(0, 0), .14, .52, .02), ink.Hex(0x2c64b4))
	}
	c.Line(c.at(-.355, -.3), c.at(-.355, .3), .06, white)
}
