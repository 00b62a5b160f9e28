package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// ballast is the bed of a railway.
func ballast(p ink.Pen, s *Piece) {
	fine := grit(p)
	p.Shade(ink.Grown(s.outline, .3), func(at ink.Vec, depth float64) ink.Colour {
		speck := ink.Grain(at, fine/2)
		return ink.Hex(0x6c675e).Lit(.35*speck + .12*ink.Cloud(at, .5)).Fade(ink.Ramp(.1, .4, depth+.12*ink.Cloud(at, 1.9)+.1*speck))
	})
}

func rails(p ink.Pen, s *Piece) {
	s.lanes(p, func(p ink.Pen, l lane) {
		middle := l.across / 2
		for x := l.start(middle) + .2; x < l.end(middle); x += .48 {
			sleeper := ink.Box(v(x, middle), .1, math.Abs(l.across)*.43, .02)
			edged(p, sleeper, .03, ink.Hex(0x4c3a28).Lit(.25*ink.Hash(x*9, 0)))
		}
		for _, y := range []float64{l.across * .22, l.across * .78} {
			from, to := v(l.start(y), y), v(l.end(y), y)
			p.Line(from, to, .15, ink.Hex(0x3c2418))
			p.Line(from, to, .065, chrome)
		}
	})
}

// boxcar has its text on its roof.
func boxcar(c chassis) {
	coat := c.r.Pick(0x8c3c28, 0x7c4a2c, 0x9c5030, 0x3c5848)
	c.Fill(c.box(-1, 1, .14, .05), rubber)
	roof := c.box(-.96, .96, .98, .06)
	c.panel(roof, .2, coat)
	ribs, _ := spaced(c.long*.94, .45)
	for _, x := range ribs {
		c.Line(v(x, -.92), v(x, .92), .04, ink.Dark(.25))
	}
	for _, side := range bothSides {
		raised(c.Pen, ink.Box(c.at(0, side*.9), c.long*.2, .08, .02), .03, coat.Lit(-.3))
	}
	c.Solid(ink.Edge(ink.Disc(c.at(.88, .55), .15), .05), .03, chrome)
	c.livery(-.8, .78, .55, ink.Hex(0xf0e8d0))
}

// locomotive is a steam engine, with its coal behind its cab.
func locomotive(c chassis) {
	iron, brass := ink.Hex(0x34383c), ink.Hex(0xc8a040)
	c.Solid(ink.Poly{c.at(.8, -.9), c.at(1, 0), c.at(.8, .9)}, .1, ink.Hex(0x9c3024))
	c.panel(c.box(-.98, .82, .94, .06), .08, iron.Lit(-.25))
	c.SolidShaded(c.box(-.94, -.56, .78, .08), .1, func(at ink.Vec, _ float64) ink.Colour { return rubber.Lit(.7 * ink.Grain(at, 9)) })
	c.panel(c.box(-.2, .78, .62, .2), .6, iron.Lit(.15))
	for _, band := range []float64{-.08, .18, .48} {
		c.Line(c.at(band, -.6), c.at(band, .6), .05, brass)
	}
	raised(c.Pen, c.box(-.52, -.16, .96, .08), .15, ink.Hex(0x2c5444))
	raised(c.Pen, ink.Disc(c.at(.05, 0), .26), .15, brass)
	raised(c.Pen, ink.Disc(c.at(.33, 0), .22), .12, iron.Lit(.3))
	raised(c.Pen, ink.Disc(c.at(.63, 0), .36), .2, iron.Lit(.2))
	c.Dot(c.at(.63, 0), .23, ink.Dark(.95))
}
