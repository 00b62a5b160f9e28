package poster

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// treeline paints firs, which dwindle towards the gap that the road comes through.
func (pic picture) treeline(foot, tall float64, c ink.Colour, seed int) {
	pic.Fill(ink.Box(v(0, foot+.02), 99, .025, 0), c)
	for at, r := range pic.Scatter(ink.Rect{Lo: v(pic.view.Lo.X-.1, 0), Hi: v(pic.view.Hi.X+.1, 0)}, tall*.17, 1, seed) {
		height := tall * r.In(.5, 1.15) * (.12 + ink.Ramp(.08, .6, math.Abs(at.X))) * (1 + .4*ink.Cloud(v(at.X, 0), 4))
		top := v(at.X, foot-height)
		pic.Taper(v(at.X, foot), top, height*.3, .0005, c)
		for down := .1; down < 1; down += .085 {
			for _, side := range []float64{-1, 1} {
				pic.Taper(top.Add(v(0, height*(down-.05))), top.Add(v(side*down*r.In(.2, .32), down+.03).Mul(height)), height*(.015+.09*down), .0005, c)
			}
		}
	}
}

// kerb returns x on the road at a depth below the horizon, for a lane from -1 to 1.
func kerb(lane, below float64) float64 { return lane*(.012+below*1.25) - below*.25 }

// groundPlane paints the ground, with or without a road across it.
func (pic picture) groundPlane(paved bool) {
	pic.Shade(ink.Box(v(0, horizon+5), 99, 5, 0), func(at ink.Vec, _ float64) ink.Colour {
		below := max(at.Y-horizon, 0)
		far := 1 / (below + .03)
		lane := (at.X - kerb(0, below)) / (kerb(1, below) - kerb(0, below))
		rough := ink.Cloud(v(at.X*far, far), 1.3)
		c := ink.Hex(0x10140c).Lit(.5 * rough)
		if road := ink.Ramp(1.02, .98, math.Abs(lane)+.03*rough); paved && road > 0 {
			shine := ink.Ramp(.9, 0, math.Abs(at.X*far)*.6) * ink.Ramp(.42, 0, below) * (.8 + .35*rough)
			tar := ink.Hex(0x18141a).Mix(pic.glow.Mix(pic.low, .4).Lit(-.15), .7*shine)
			dash := ink.Ramp(.022, .014, math.Abs(lane)) * ink.Ramp(.55, .5, ink.Frac(far*.55+.3))
			c = c.Mix(tar.Mix(ink.Hex(0xc8a848), .6*dash), road)
		}
		return c
	})
	pic.fog(horizon+.015, .06, .55)
	foot := pic.view.Hi.Y
	for at, r := range pic.Scatter(ink.Rect{Lo: v(pic.view.Lo.X, foot-.01), Hi: v(pic.view.Hi.X, foot-.005)}, .006, 1, 6) {
		if at.X < kerb(-1, .28) || at.X > kerb(1, .28) {
			pic.Taper(v(at.X, foot+.01), v(at.X+r.About(.025), foot-r.In(.01, .075)), .004, .0005, night)
		}
	}
}

// fog lays a band of mist across the picture.
func (pic picture) fog(y, deep, strength float64) {
	pic.Shade(ink.Box(v(0, y), 99, deep, 0), func(at ink.Vec, depth float64) ink.Colour {
		thick := .7 + .5*ink.Cloud(v(at.X*.2, at.Y), 19)
		return pic.mist.Fade(strength * thick * ink.Ramp(0, deep*1.2, depth) * (.12 + .88*pic.calm(at.X)))
	})
}

// mast is a lattice tower, whose lamp still burns.
func (pic picture) mast(foot ink.Vec, tall float64) {
	leg := func(side, up float64) ink.Vec { return foot.Add(v(side*(.003+.05*(1-up)*(1-up)), -tall*up*.9)) }
	for _, side := range []float64{-1, 1} {
		for up := 0.0; up < .99; up += 1.0 / 14 {
			next := up + 1.0/14
			pic.Line(leg(side, up), leg(side, next), .0035, night)
			pic.Path(.0016, night, leg(side, up), leg(-side, next), leg(side, next))
		}
		pic.Line(leg(0, .8), foot.Add(v(side*.26, 0)), .0008, night.Fade(.7))
	}
	top := foot.Add(v(0, -tall))
	pic.Line(leg(0, 1), top, .0025, night)
	pic.Soft(ink.Disc(top, .012), .022, warning.Fade(.8))
	pic.Dot(top, .004, warning.Lit(.9))
	for i := 1.0; i <= 3; i++ {
		pic.Shade(ink.Edge(ink.Disc(top, .008+.026*i), .0022), func(at ink.Vec, _ float64) ink.Colour {
			return warning.Fade(.8 / i * ink.Ramp(.6, .9, math.Abs(at.Sub(top).Unit().X)))
		})
	}
}

// graves lean in the fields on both sides of the road.
func (pic picture) graves() {
	r := ink.Seed(2)
	for i, at := range []ink.Vec{v(.37, .07), v(.51, .1), v(.41, .19), v(-.42, .08), v(-.5, .12)} {
		p := pic.At(v(at.X, horizon+at.Y), r.About(.22)).Scaled(at.Y * .75)
		marker := ink.Box(v(0, -.25), .3, .45, .28)
		if i%3 != 1 {
			marker = ink.Union(ink.Box(v(0, -.45), .08, .6, 0), ink.Box(v(0, -.72), .33, .08, 0))
		}
		p.Soft(ink.Oval(v(0, .2), .6, .14), .1, night)
		p.Fill(marker, night)
		for range 20 {
			root := v(r.About(.5), .2)
			p.Taper(root, r.Near(root.Add(v(0, -.2)), .1), .04, .005, night)
		}
	}
}
