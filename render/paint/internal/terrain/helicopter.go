package terrain

import "deadair/render/paint/internal/ink"

// keepClear marks the whole outline, which a helicopter is too slender to fill.
func keepClear(p ink.Pen, s *Piece) {
	q, outline := s.frame(p)
	q.Fill(outline, ink.Dark(.2))
	q.Shade(ink.Edge(ink.Grown(outline, -.05), .1), func(at ink.Vec, _ float64) ink.Colour {
		return hazardStripes(p, at).Fade(.6)
	})
}

// mast is where a helicopter's rotor turns, as a share of its length.
const mast = .28

func (c chassis) fuselage() ink.Shape {
	return ink.Union(ink.Limb(c.at(.12, 0), v(c.long-.66, 0), .66, .64), ink.Limb(c.at(.05, 0), c.at(-.3, 0), .6, .2), ink.Limb(c.at(-.2, 0), c.at(-.95, 0), .21, .08))
}

// rotor returns the blades of a helicopter, which stay within the reach of its paint.
func (s *Piece) rotor(c chassis) (blades []ink.Shape) {
	radius := min(c.long*.92, 1+(overhang-1)/s.half.Y, c.long*(1-mast)+(overhang-1)/s.half.Y)
	for i := range 4 {
		out := ink.Polar((float64(i)+.42)*ink.Turn/4, radius)
		blades = append(blades, ink.Bar(c.at(mast, 0).Add(out.Mul(.12)), c.at(mast, 0).Add(out), .17))
	}
	return blades
}

func helicopterShadow(p ink.Pen, s *Piece) {
	c := s.chassis(p)
	fall := min(.4, .5/s.half.Y)
	castShadow(c.Pen, c.fuselage(), fall)
	for _, blade := range s.rotor(c) {
		c.Soft(ink.Moved(blade, c.Away(fall*1.3)), fall/5, ink.Dark(.3))
	}
}

// airframe paints all of a helicopter but its rotor.
func airframe(c chassis) {
	coat, white := c.r.Pick(0xc83828, 0xd87820, 0x2c68a8), ink.Hex(0xe8e4d4)
	for _, share := range []float64{.1, .55} {
		edged(c.Pen, ink.Box(c.at(share, 0), .04, .86, 0), .04, chrome.Lit(-.3))
	}
	for _, side := range bothSides {
		edged(c.Pen, ink.Limb(c.at(-.06, side*.86), c.at(.76, side*.86), .05, .05), .05, chrome.Lit(-.15))
	}
	c.panel(ink.Box(c.at(-.66, 0), .14, .6, .08), .08, white)
	hull := c.fuselage()
	c.panel(hull, .4, coat)
	for _, band := range []ink.Shape{c.box(-.52, -.42, 1, 0), c.box(-.02, .06, 1, 0)} {
		c.Shade(ink.Within(band, hull), func(at ink.Vec, _ float64) ink.Colour { return white.Lit(c.Bevel(hull, at, -hull.Dist(at), .4)) })
	}
	bubble := ink.Within(c.box(.6, 1, 1, 0), ink.Grown(hull, -.08))
	c.Fill(ink.Grown(bubble, .03), ink.Dark(.7))
	c.SolidShaded(bubble, .3, func(at ink.Vec, _ float64) ink.Colour { return glazing(at).Mix(ink.Hex(0x6cb0c8), .35) })
	c.Line(c.at(.6, 0), v(c.long-.08, 0), .06, coat)
	raised(c.Pen, c.box(-.1, .46, .28, .24), .1, white)
	for _, side := range bothSides {
		edged(c.Pen, ink.Limb(c.at(-.06, side*.14), c.at(-.15, side*.2), .07, .08), .06, rubber.Lit(.3))
	}
	c.Line(c.at(-.9, 0), c.at(-.9, .22), .06, chrome)
	edged(c.Pen, ink.Box(c.at(-.9, .24), c.long*.1, .035, .02), .03, white)
}

func helicopter(p ink.Pen, s *Piece) {
	c := s.chassis(p)
	airframe(c)
	for _, blade := range s.rotor(c) {
		c.SolidShaded(blade, .05, func(at ink.Vec, _ float64) ink.Colour {
			if at.Sub(c.at(mast, 0)).Len() > blade.Bounds().Centre().Sub(c.at(mast, 0)).Len()*1.62 {
				return ink.Hex(0xe8c040)
			}
			return ink.Hex(0x34383e)
		})
		c.Line(c.at(mast, 0), c.at(mast, 0).Lerp(blade.Bounds().Centre(), .3), .08, chrome.Lit(-.2))
	}
	raised(c.Pen, ink.Disc(c.at(mast, 0), .15), .06, chrome)
}
