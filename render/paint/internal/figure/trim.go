package figure

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// stripes glazes bands of a colour across s, at right angles to the step given.
func (f painter) stripes(s ink.Shape, step ink.Vec, share float64, c ink.Colour) {
	period := step.Len()
	across := step.Unit()
	f.Shade(s, func(at ink.Vec, _ float64) ink.Colour {
		off := math.Abs(ink.Frac(at.Dot(across)/period)-.5) * period
		return c.Fade(ink.Clamp((share*period/2-off)/f.Pixel() + .5))
	})
}

// straps paints a band over each shoulder.
func (f painter) straps(s ink.Shape, out, width float64, rgb uint32) {
	for _, y := range []float64{-out * f.build, out * f.build} {
		f.Fill(ink.Within(ink.Box(v(0, y), .8, width/2, 0), s), f.dye(rgb))
	}
}

func plaid(f painter, s ink.Shape) {
	f.stripes(s, v(.22, 0), .45, ink.Dark(.35))
	f.stripes(s, v(0, .22), .45, ink.Dark(.35))
	f.straps(s, .36, .12, f.legs)
}

func hoops(f painter, s ink.Shape) { f.stripes(s, v(0, .26), .4, f.dye(0xf4f0e0).Fade(.75)) }

func pinstripe(f painter, s ink.Shape) {
	f.stripes(s, v(0, .11), .2, ink.Pale(.3))
	f.part(ink.Oval(v(.1, 0), .36, .36), .05, f.dye(0xffffff))
	necktie(0xc02430)(f, s)
}

func necktie(rgb uint32) func(painter, ink.Shape) {
	return func(f painter, _ ink.Shape) { f.part(ink.Limb(v(.3, 0), v(.6, -.08), .05, .085), .04, f.dye(rgb)) }
}

func fleeceCollar(f painter, _ ink.Shape) {
	f.part(ink.Ragged(ink.Oval(v(0, 0), .36, .5), .03, .12), .1, f.dye(0xf0e2c0))
}

func epaulettes(f painter, _ ink.Shape) {
	for _, side := range []float64{-1, 1} {
		f.Line(v(0, side*.4), v(0, side*.64), .12, f.dye(f.hat))
		f.Dot(v(0, side*.6), .045, f.dye(0xffd448))
	}
}

func shoulderStripes(f painter, s ink.Shape) {
	f.straps(s, .44, .08, 0xffffff)
	f.straps(s, .57, .08, f.hat)
}

func stole(f painter, s ink.Shape) {
	f.straps(s, .52, .2, 0xf0ead8)
	f.straps(s, .52, .09, 0x9a48c8)
}

func harness(f painter, s ink.Shape) {
	f.straps(s, .43, .12, 0x4a2c18)
	f.Line(v(-.3, -.4), v(-.3, .4), .09, f.dye(0x4a2c18))
}

func oilStains(f painter, s ink.Shape) {
	f.straps(s, .5, .09, 0xe8e8dc)
	f.Shade(s, func(at ink.Vec, _ float64) ink.Colour { return ink.Dark(.6 * ink.Ramp(.25, .5, ink.Cloud(at, 4))) })
}

func camouflage(f painter, s ink.Shape) {
	f.Shade(s, func(at ink.Vec, _ float64) ink.Colour {
		return f.dye(0x3a3420).Fade(.6 * ink.Ramp(.1, .2, ink.Cloud(at, 3.6)))
	})
}

func rucksack(f painter, s ink.Shape) {
	camouflage(f, s)
	f.part(ink.Box(v(-.48, 0), .17, .36, .1), .1, f.dye(0xa8925e))
}

func studs(f painter, s ink.Shape) {
	f.Fill(ink.Edge(ink.Grown(s, -.03), .035), f.dye(0x8a8a94))
	for _, at := range []ink.Vec{v(-.14, .5), v(.1, .5), v(-.02, .68)} {
		f.Dot(at, .05, f.dye(0xe8ecf0))
		f.Dot(v(at.X, -at.Y), .05, f.dye(0xe8ecf0))
	}
}

func rags(f painter, s ink.Shape) {
	for range 2 {
		tear := ink.Ragged(ink.Disc(v(f.rand.About(.2), f.rand.About(.66)), .13), .05, .12)
		f.Fill(ink.Within(tear, s), f.dye(f.skin).Lit(-.15))
		f.gore(s, v(f.rand.About(.25), f.rand.About(.6)), f.rand.In(.09, .16))
	}
}

func boils(f painter, s ink.Shape) {
	for i := range 11 {
		at := ink.Polar(float64(i)*ink.Turn/11+f.rand.About(.2), f.rand.In(.36, .58))
		if size := f.rand.In(.07, .14); s.Dist(at) < 0 {
			f.Soft(ink.Disc(at, size*1.3), .05, f.dye(0x8a3a4a).Fade(.7))
			f.Solid(ink.Disc(at, size), size, f.dye(0xf6ee9a))
		}
	}
}

func cape(f painter, _ ink.Shape) {
	cloth := ink.Poly{v(.05, -.66), v(-.5, -.76), v(-.42, -.44), v(-.76, -.34), v(-.58, -.08), v(-.84, .1), v(-.56, .3), v(-.62, .68), v(.05, .66)}
	f.part(cloth, .14, f.dye(f.top))
	f.stripes(cloth, v(0, .27), .3, ink.Dark(.25))
	f.straps(cloth, .5, .07, 0xe0b840)
}

func ribs(f painter, _ ink.Shape) {
	for _, y := range []float64{-.54, -.36, -.18, .18, .36, .54} {
		f.Path(.07, f.dye(0xeadcc0), v(-.24, y*.85), v(0, y), v(.18, y*.95))
	}
}

func spines(f painter, s ink.Shape) {
	f.gore(s, v(.1, .5), .17)
	for _, side := range []float64{-1, 1} {
		f.Solid(ink.Within(ink.Disc(v(0, side*.56), .3), s), .22, f.dye(f.skin).Lit(.15))
		for _, root := range []ink.Vec{v(-.26, side*.16), v(-.2, side*.42), v(-.04, side*.66)} {
			f.part(ink.Limb(root, root.Add(v(-.3, root.Y*.3)), .085, .015), .05, f.dye(0xf0e8d0))
		}
	}
	f.gore(s, v(.12, -.44), .13)
}
