package poster

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// warning is the colour of brake lights, beacons and neon.
var warning = ink.Hex(0xff3424)

// write paints some words as large as fit in a box of the given half size.
func write(p ink.Pen, words string, at, half ink.Vec, c ink.Colour) {
	letters, _ := ink.Text(words, half)
	for _, letter := range letters {
		p.At(at, 0).Fill(letter, c)
	}
}

// neon is a black board with glowing words.
func neon(p ink.Pen, words string, at, half ink.Vec, c ink.Colour) {
	board := ink.Box(at, half.X+half.Y*.6, half.Y*1.6, half.Y*.3)
	p.Soft(board, half.Y*1.5, c.Fade(.6))
	p.Fill(board, night)
	p.Fill(ink.Edge(board, half.Y*.14), c)
	write(p, words, at, half, c.Lit(.6))
}

// lamp is a bright point and its glow.
func lamp(p ink.Pen, at ink.Vec, radius float64, c ink.Colour) {
	shine(p, at, radius*9, c.Fade(.8))
	p.Dot(at, radius, c.Lit(.85))
}

// lattice is a girder of some bays, which narrows from one end to the other.
func lattice(p ink.Pen, from, to ink.Vec, wide, narrow float64, bays int, c ink.Colour) {
	across := to.Sub(from).Unit().Perp()
	joint := func(bay int, side float64) ink.Vec {
		t := float64(bay) / float64(bays)
		return from.Lerp(to, t).Add(across.Mul(side * (wide + (narrow-wide)*t) / 2))
	}
	for _, side := range []float64{-1, 1} {
		p.Line(joint(0, side), joint(bays, side), wide*.09, c)
		for bay := range bays {
			p.Path(wide*.04, c, joint(bay, side), joint(bay+1, -side), joint(bay+1, side))
		}
	}
}

// sag is the point some way along a slack line.
func sag(from, to ink.Vec, slack, along float64) ink.Vec {
	return from.Lerp(to, along).Add(v(0, slack*4*along*(1-along)))
}

// cable hangs between two points.
func cable(p ink.Pen, from, to ink.Vec, slack, width float64) {
	p.Curve(from, sag(from, to, 2*slack, .5), to, width, night)
}

// smoke drifts from the pen's origin to a point, and spreads as it goes.
func smoke(p ink.Pen, to ink.Vec, c ink.Colour) {
	for t := 0.0; t < 1; t += .06 {
		at := v(to.X*t*t+.04*to.Len()*math.Sin(t*17), to.Y*t)
		p.Soft(ink.Disc(at, to.Len()*(.04+.16*t)), to.Len()*(.02+.12*t), c.Fade(.55*(1-t)))
	}
}

// carEnd is a car from the front or the back, a unit wide.
func carEnd(p ink.Pen, c, glass, lights ink.Colour) {
	p.Fill(ink.Union(
		ink.Grown(outline(-.47, -.15, -.47, -.39, -.38, -.44, -.29, -.68, .29, -.68, .38, -.44, .47, -.39, .47, -.15), .03),
		ink.Box(v(-.38, -.08), .08, .09, .03), ink.Box(v(.38, -.08), .08, .09, .03),
	), c)
	p.Fill(outline(-.33, -.46, -.26, -.65, .26, -.65, .33, -.46), glass)
	p.Line(v(-.46, -.19), v(.46, -.19), .018, glass.Fade(.5))
	for _, x := range []float64{-.36, .36} {
		lamp(p, v(x, -.31), .042, lights)
	}
}

// wreck is a car from the side with no wheels, a unit long.
func wreck(p ink.Pen, c ink.Colour) {
	shell := ink.Ragged(ink.Grown(outline(-.49, 0, -.48, -.11, -.3, -.13, -.19, -.235, .08, -.24, .19, -.13, .48, -.11, .49, 0), .012), .008, .12)
	holes := ink.Union(
		outline(-.25, -.135, -.175, -.21, -.06, -.215, -.06, -.135), outline(-.03, -.135, -.03, -.215, .07, -.215, .145, -.135),
		ink.Disc(v(-.29, .02), .075), ink.Disc(v(.3, .02), .075),
	)
	p.Fill(ink.Without(shell, holes), c)
}

// helicopter is a unit long, and faces right.
func helicopter(p ink.Pen, glass ink.Colour) {
	p.Soft(ink.Oval(v(.14, -.2), .56, .014), .012, night.Fade(.75))
	p.Soft(ink.Disc(v(-.5, -.08), .085), .015, night.Fade(.45))
	p.Fill(ink.Union(ink.Oval(v(.17, 0), .2, .115), ink.Limb(v(.05, -.02), v(-.48, -.05), .06, .013), ink.Box(v(.13, -.12), .07, .035, .02)), night)
	p.Taper(v(-.46, -.04), v(-.53, -.16), .04, .015, night)
	p.Line(v(.14, -.12), v(.14, -.21), .022, night)
	p.Fill(ink.Within(ink.Oval(v(.17, 0), .18, .095), ink.Box(v(.32, -.055), .11, .06, 0)), glass)
	p.Path(.014, night, v(0, .17), v(.33, .17), v(.37, .145))
	for _, x := range []float64{.07, .25} {
		p.Line(v(x, .08), v(x, .17), .012, night)
	}
	lamp(p, v(-.53, -.17), .011, warning)
}

// wader is one of the dead, in water to the waist.
func (pic picture) wader(at ink.Vec, tall float64, g gait, mirrored bool, r *ink.Rand) {
	// Only what is above the water is painted, and then mirrored in it.
	dry := pic
	dry.Pen = pic.above(at.Y)
	dry.walker(at.Add(v(0, tall*.44)), tall, g, mirrored, night, r)
	pic.Shade(ink.Oval(at, tall*.13, tall*.4), func(q ink.Vec, depth float64) ink.Colour {
		return night.Fade(ink.Ramp(0, .002, q.Y-at.Y) * ink.Ramp(0, .02, depth+.02*ink.Streak(q, 160)) * .8)
	})
	for ring := 1.0; ring <= 3; ring++ {
		pic.Fill(ink.Within(ink.Edge(ink.Oval(at, tall*.12*ring, tall*.018*ring), .003), ink.Box(at.Add(v(0, 1)), 1, 1.003, 0)), pic.pale.Fade(.5/ring))
	}
}
