package poster

import "deadair/render/paint/internal/ink"

// Buildings are about a unit wide, and stand on the pen's origin.

// window is lit from within, and has four panes.
func window(p ink.Pen, x, y, hx, hy float64) {
	shine(p, v(x, y), 4*hy, lamplight.Fade(.5))
	p.Shade(ink.Box(v(x, y), hx, hy, 0), func(at ink.Vec, _ float64) ink.Colour { return lamplight.Lit((at.Y - y) / hy * .35) })
	p.Line(v(x, y-hy), v(x, y+hy), hy/6, night)
	p.Line(v(x-hx, y), v(x+hx, y), hy/6, night)
}

func cabin(p ink.Pen, c ink.Colour) {
	for puff := 0.0; puff < 1; puff += .1 {
		p.Soft(ink.Disc(v(.27+puff*puff*.35, -.8-puff*.45), .025+puff*.06), .03+puff*.05, c.Fade(.3*(1-puff)))
	}
	p.Fill(ink.Union(outline(-.58, -.33, 0, -.76, .58, -.33, .44, -.35, .44, 0, -.44, 0, -.44, -.35), ink.Box(v(.27, -.62), .05, .15, 0)), c)
	for y := -.03; y > -.34; y -= .055 {
		p.Line(v(-.48, y), v(.48, y), .042, c)
		p.Line(v(-.43, y-.027), v(.43, y-.027), .005, lamplight.Fade(.16))
	}
	window(p, -.26, -.2, .07, .06)
	window(p, .26, -.2, .07, .06)
	window(p, 0, -.5, .04, .045)
	p.Fill(ink.Box(v(0, -.145), .065, .145, 0), lamplight)
	p.Shade(outline(-.065, 0, .065, 0, .3, .45, -.3, .45), func(at ink.Vec, _ float64) ink.Colour { return lamplight.Fade(.5 * ink.Ramp(.45, -.1, at.Y)) })
	person(p.Scaled(.26), standing, longHair, night)
}

func station(p ink.Pen, c ink.Colour) {
	p.Fill(ink.Union(ink.Box(v(.25, -.17), .25, .17, 0), outline(-.52, -.42, .54, -.36, .54, -.31, -.48, -.35), ink.Box(v(-.42, -.18), .012, .18, 0)), c)
	window(p, .25, -.17, .14, .06)
	for _, x := range []float64{-.29, -.13} {
		p.Fill(ink.Union(ink.Box(v(x, -.09), .036, .09, .015), ink.Disc(v(x, -.205), .025), ink.Edge(ink.Oval(v(x+.045, -.08), .02, .05), .007)), c)
	}
	p.Line(v(.36, -.3), v(.36, -.85), .022, c)
	p.Dot(v(.36, -.95), .15, c)
	p.Dot(v(.36, -.95), .12, ink.Hex(0xd8322a))
	p.Taper(v(.36, -.915), v(.36, -1.04), .1, .004, ink.Pale(1)) // a drop of fuel
}

func crypt(p ink.Pen, c ink.Colour) {
	p.Fill(ink.Union(outline(-.5, -.55, 0, -.82, .5, -.55, .4, -.5, .4, -.08, .52, -.08, .52, 0, -.52, 0, -.52, -.08, -.4, -.08, -.4, -.5), ink.Box(v(0, -.95), .02, .16, 0), ink.Box(v(0, -1), .09, .02, 0)), c)
	p.Fill(ink.Box(v(0, -.27), .11, .2, .1), venom.glow.Fade(.8))
}

func barn(p ink.Pen, c ink.Colour) {
	p.Fill(outline(-.42, 0, -.42, -.38, -.48, -.36, -.32, -.68, 0, -.84, .32, -.68, .48, -.36, .42, -.38, .42, 0), c)
	window(p, 0, -.55, .05, .06)
}

// windpump is a unit tall.
func windpump(p ink.Pen, c ink.Colour) {
	for up := 0.0; up < .75; up += .16 {
		wide, next := .12*(1-up/.85), .12*(1-(up+.16)/.85)
		p.Path(.01, c, v(-next, -up-.16), v(-wide, -up), v(next, -up-.16), v(wide, -up), v(-next, -up-.16))
	}
	hub := v(0, -.83)
	for i := range 14 {
		p.At(hub, float64(i)*ink.Turn/14).Fill(outline(0, 0, .17, -.025, .17, .025), c)
	}
	p.Fill(outline(0, -.835, .2, -.84, .31, -.89, .31, -.77, .2, -.82), c)
}

// steeple is a church, whose spire is two units tall.
func steeple(p ink.Pen, c ink.Colour) {
	p.Fill(outline(-.17, 0, -.17, -1.05, -.21, -1.05, 0, -1.85, .21, -1.05, .17, -1.05, .17, -.66, .75, -.66, .92, -.36, .86, -.36, .86, 0), c)
	p.Path(.025, c, v(0, -1.8), v(0, -2.05), v(0, -1.97), v(-.07, -1.97), v(.07, -1.97))
	p.Fill(ink.Box(v(0, -.85), .045, .1, .045), lamplight)
}

// gabled is an old house that leans, and juts over the street.
func gabled(p ink.Pen, c ink.Colour, r *ink.Rand) {
	p = p.At(v(0, 0), r.About(.05))
	eaves := -r.In(1.05, 1.4)
	p.Fill(ink.Union(outline(-.38, .1, -.38, -.55, -.47, -.62, -.47, eaves, -.58, eaves+.06, r.About(.08), eaves-.8, .58, eaves+.06, .47, eaves, .47, -.62, .38, -.55, .38, .1), ink.Box(v(.28, eaves-.45), .06, .3, 0)), c)
	for _, at := range []ink.Vec{v(-.22, -.85), v(.22, -.85), v(0, eaves-.15), v(-.15, -.3)} {
		if r.Chance(.6) {
			window(p, at.X, at.Y, .07, .1)
		}
	}
}

// storefront is a flat-roofed block. It returns the height of its roof.
func storefront(p ink.Pen, c, glass ink.Colour, r *ink.Rand) float64 {
	top := -r.In(1.35, 1.7)
	p.Fill(ink.Union(ink.Box(v(0, top/2), .46, -top/2, 0), ink.Box(v(0, top+.04), .52, .04, 0), outline(-.66, -.4, -.46, -.56, .46, -.56, .66, -.4)), c)
	for y := -.76; y > top+.2; y -= .33 {
		for _, x := range []float64{-.27, 0, .27} {
			p.Fill(ink.Box(v(x, y), .06, .1, 0), glass.Fade(r.In(.1, .75)))
		}
	}
	return top
}

// sedan is a unit long, and faces right with its bonnet up and its lights on.
func sedan(p ink.Pen, glass ink.Colour) {
	beam(p.At(v(.49, -.15), .04), 1, .17)
	for puff := 0.0; puff < 1; puff += .08 {
		p.Soft(ink.Disc(v(.4+.08*ink.Cloud(v(puff, 0), 2)+puff*.1, -.23-puff*.45), .02+puff*.07), .02+puff*.05, ink.Pale(.22*(1-puff)))
	}
	p.Fill(ink.Grown(outline(-.49, -.08, -.48, -.185, -.3, -.2, -.19, -.305, .08, -.31, .19, -.2, .48, -.185, .49, -.08), .012), night)
	p.Taper(v(.2, -.205), v(.41, -.39), .022, .012, night)
	p.Fill(outline(-.25, -.205, -.175, -.287, -.06, -.29, -.06, -.205), glass)
	p.Fill(outline(-.04, -.205, -.04, -.29, .07, -.29, .15, -.205), glass)
	p.Line(v(-.47, -.16), v(.46, -.16), .005, glass.Fade(.6))
	for _, x := range []float64{-.29, .3} {
		p.Dot(v(x, -.07), .078, night)
		p.Fill(ink.Edge(ink.Disc(v(x, -.07), .04), .008), glass.Fade(.6))
	}
	shine(p, v(-.495, -.15), .09, warning)
	p.Dot(v(.495, -.15), .016, ink.Pale(1))
}

// headstone is a unit tall.
func headstone(p ink.Pen, c ink.Colour, r *ink.Rand) {
	p = p.At(v(0, 0), r.About(.2))
	if r.Chance(.45) {
		p.Fill(ink.Box(v(0, -.2), .3, .5, .28), c)
		return
	}
	p.Fill(ink.Union(ink.Box(v(0, -.4), .075, .6, 0), ink.Box(v(0, -.68), .31, .075, 0)), c)
	if r.Chance(.4) {
		p.Fill(ink.Edge(ink.Disc(v(0, -.68), .19), .06), c)
	}
}
