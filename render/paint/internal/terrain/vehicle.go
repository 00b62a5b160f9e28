package terrain

import "deadair/render/paint/internal/ink"

var (
	chrome = ink.Hex(0xd0d4d4)
	rubber = ink.Hex(0x242428)
)

// chassis paints a vehicle that faces +x. Its pen is scaled so that the sides are at y = ±1,
// and its methods take lengths as shares: -1 is the tail, and 1 the nose.
type chassis struct {
	ink.Pen
	// long is half its length.
	long float64
	text string
	r    *ink.Rand
}

func (s *Piece) chassis(p ink.Pen) chassis {
	return chassis{p.At(s.centre, s.angle).Scaled(s.half.Y), s.half.X / s.half.Y, s.text, s.rand()}
}

func vehicle(shadow float64, paint func(chassis)) art {
	return art{layers: stack{shadows: blockShadow(shadow), upright: func(p ink.Pen, s *Piece) {
		p.Fill(s.outline, ink.Dark(.4))
		paint(s.chassis(p))
	}}}
}

func (c chassis) at(share, y float64) ink.Vec { return v(share*c.long, y) }

// box lies on the centre line, between two shares of the length.
func (c chassis) box(from, to, halfWidth, round float64) ink.Shape {
	return ink.Box(c.at((from+to)/2, 0), c.long*(to-from)/2, halfWidth, round)
}

// panel paints bodywork that has been looked after until lately.
func (c chassis) panel(s ink.Shape, bevel float64, coat ink.Colour) {
	weathered(c.Pen, s, bevel, coat, .2, c.r)
}

func (c chassis) wheels(axles ...float64) {
	for _, side := range bothSides {
		for _, axle := range axles {
			c.Solid(ink.Box(c.at(axle, side*.86), .32, .16, .07), .08, rubber)
		}
	}
}

func (c chassis) bumpers() {
	for _, end := range bothSides {
		c.Solid(ink.Box(v(end*(c.long-.11), 0), .11, .92, .1), .08, chrome)
	}
}

// lamps paints the headlamps, which are the given distance from the centre line, and the tail lamps.
func (c chassis) lamps(y float64) {
	for _, side := range bothSides {
		c.Solid(ink.Box(v(c.long-.21, side*y), .07, .15, .06), .05, ink.Hex(0xfff2c0))
		c.Solid(ink.Box(v(.19-c.long, side*.66), .05, .17, .03), .04, ink.Hex(0xd82820))
	}
}

func (c chassis) mirrors(share float64) {
	for _, side := range bothSides {
		c.Solid(ink.Limb(c.at(share, side*.85), c.at(share-.02, side*1.04), .04, .06), .05, chrome)
	}
}

func (c chassis) glass(s ink.Shape) {
	c.Fill(ink.Grown(s, .035), chrome.Lit(-.15))
	c.Shade(s, func(at ink.Vec, _ float64) ink.Colour { return glazing(at) })
}

// cab paints windows between two shares of the length, and a roof over them between two more.
func (c chassis) cab(back, roofBack, roofFront, front float64, coat ink.Colour) {
	c.glass(c.box(back, front, .76, .26))
	for _, side := range bothSides {
		c.Line(c.at(roofFront-.02, side*.56), c.at(front, side*.7).Sub(v(.11, 0)), .08, coat)
		c.Line(c.at(roofBack+.02, side*.56), c.at(back, side*.7).Add(v(.11, 0)), .1, coat)
	}
	c.panel(c.box(roofBack, roofFront, .61, .16), .2, coat.Lit(.15))
}

// creases are the lines pressed into a bonnet or a boot.
func (c chassis) creases(from, to, y float64) {
	for _, side := range bothSides {
		c.Line(c.at(from, side*y), c.at(to, side*y*.85), .03, ink.Dark(.4))
	}
	c.Line(c.at(from, 0), c.at(to, 0), .04, ink.Pale(.3))
}

// beacons is a bar with a lamp of each colour.
func (c chassis) beacons(share float64, left, right uint32) {
	raised(c.Pen, ink.Box(c.at(share, 0), .11, .6, .05), .06, chrome)
	for i, rgb := range []uint32{left, right} {
		lamp := ink.Box(c.at(share, bothSides[i]*.36), .13, .22, .08)
		c.Soft(ink.Grown(lamp, .08), .16, ink.Hex(rgb).Fade(.45))
		edged(c.Pen, lamp, .1, ink.Hex(rgb))
	}
}

// livery writes the vehicle's text between two shares of its length.
func (c chassis) livery(from, to, halfWidth float64, paint ink.Colour) {
	write(c.At(c.at((from+to)/2, 0), 0), c.text, v(c.long*(to-from)/2, halfWidth), paint)
}
