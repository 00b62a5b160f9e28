package poster

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// carLot is a dead salesman among his cars, under pennants.
func (pic picture) carLot(t episodeFacts, r *ink.Rand) {
	pic.orb.Y += .12
	pic.moon(.25)
	pic.country(t, false)
	pic.Line(v(.22, horizon), v(.22, -.3), .012, night)
	pic.Fill(ink.Star(v(.22, -.35), 14, .15, .115), night)
	pic.Fill(ink.Star(v(.22, -.35), 14, .135, .103), ink.Hex(0xd8322a))
	write(pic.At(v(.22, -.35), -.15), "USED CARS", v(0, 0), v(.075, .055), ink.Pale(1))
	for side := -1.0; side <= 1; side += 2 {
		for _, low := range []float64{0, .13} {
			pic.pennants(v(.22, -.2+low), v(.22+side*.75, -.36+low*1.7))
		}
	}
	pic.fog(horizon+.05, .07, .7)
	for x := .22; x < max(-pic.view.Lo.X, pic.view.Hi.X)+.15; x += .3 {
		for side, price := range []string{"$499", "$650"} {
			car := pic.on(x*float64(2*side-1), .33, .27)
			carEnd(car, night, pic.glow, lamplight)
			write(car, price, v(0, -.555), v(.2, .065), night)
		}
	}
	const tall = .5
	salesman := gaits[0]
	salesman.arms[1] = [3]ink.Vec{v(.05, -.79), v(.19, -.8), v(.23, -.95)}
	pic.walker(v(0, .39), tall, salesman, false, night, r)
	brimmed(pic.on(0, .39, tall).At(salesman.head, salesman.tilt), night)
}

func (pic picture) pennants(from, to ink.Vec) {
	const flags, slack = 17, .06
	cable(pic.Pen, from, to, slack, .003)
	for i := range flags {
		a := sag(from, to, slack, (float64(i)+.1)/flags)
		b := sag(from, to, slack, (float64(i)+.9)/flags)
		pic.Fill(ink.Poly{a, b, a.Lerp(b, .5).Add(v(.006, .055))}, []ink.Colour{ink.Hex(0xd8322a), night, ink.Pale(1)}[i%3])
	}
}

// hospital is a tower of wards, with a patient at every lit window.
func (pic picture) hospital(t episodeFacts, r *ink.Rand) {
	pic.orb = v(-.1, -.24)
	pic.moon(.25)
	pic.country(t, false)
	pic.Fill(ink.Union(ink.Box(v(0, -.02), .17, .25, 0), ink.Box(v(0, .1), .35, .13, 0), ink.Box(v(0, -.3), .075, .08, 0)), night)
	neon(pic.Pen, "H", v(0, -.318), v(.028, .03), warning)
	for floor := range 5 {
		wide := 2
		if floor >= 3 {
			wide = 5
		}
		for bay := -wide; bay <= wide; bay++ {
			pic.ward(v(float64(bay)*.06, -.21+float64(floor)*.074), r.Fork())
		}
	}
	pic.Fill(ink.Box(v(0, .2), .06, .035, 0), pic.pale)
	pic.Shade(outline(-.06, .235, .06, .235, .4, .5, -.4, .5), func(at ink.Vec, _ float64) ink.Colour { return pic.glow.Fade(.85 * ink.Ramp(.55, .2, at.Y)) })
	neon(pic.Pen, "EMERGENCY", v(0, .147), v(.085, .011), warning)
	pic.fog(.27, .06, .6)
	pic.walker(v(-.09, .42), .25, gaits[0], false, night, r)
	// The patient has brought the drip along.
	drip := pic.on(-.005, .42, .235)
	drip.Path(.014, night, v(-.1, 0), v(.1, 0), v(0, -.04), v(0, -1), v(.08, -1))
	drip.Fill(ink.Box(v(.08, -.9), .04, .075, .025), warning.Lit(-.2))
	pic.walker(v(.2, .37), .19, gaits[2], true, night, r)
}

// ward is a window that may be lit, with somebody at it.
func (pic picture) ward(at ink.Vec, r *ink.Rand) {
	pane := ink.Box(at, .019, .025, 0)
	if r.Chance(.4) {
		pic.Fill(pane, pic.haze(.3))
		return
	}
	pic.Fill(pane, pic.glow.Lit(r.In(0, .5)))
	head := at.Add(v(r.About(.005), r.In(-.006, 0)))
	pic.Fill(ink.Union(ink.Oval(head, .0065, .008), ink.Oval(v(head.X+r.About(.004), at.Y+.026), .014, .022)), night)
}

// stadium is a goal under floodlights, and a dead band that marches through it.
func (pic picture) stadium(t episodeFacts, r *ink.Rand) {
	pic.treeline(horizon-.06, .07, pic.haze(.4), t.seed)
	for step := range 5 {
		pic.Fill(ink.Box(v(0, horizon-.012-float64(step)*.02), 99, .0075, 0), pic.haze(.15))
	}
	pic.Shade(ink.Box(v(0, horizon+5), 99, 5, 0), func(at ink.Vec, _ float64) ink.Colour {
		yard := ink.Ramp(.1, .04, math.Abs(ink.Frac(.42/(at.Y-horizon+.07))-.5))
		return night.Mix(ink.Hex(0x58a838).Mix(ink.Pale(1), .8*yard), .2+.8*ink.Ramp(.7, .1, math.Abs(at.X)))
	})
	for _, side := range []float64{-1, 1} {
		top := v(side*.28, -.38)
		beam(pic.At(top, ink.Turn/4+side*.42), .95, .36)
		lattice(pic.Pen, v(side*.33, horizon), top, .055, .025, 12, night)
		bank := pic.At(top, side*.15)
		shine(bank, v(0, 0), .26, pic.pale)
		bank.Fill(ink.Box(v(0, 0), .078, .042, .004), night)
		for i := range 8 {
			bank.Dot(v(float64(i%4)*.037-.0555, float64(i/4)*.038-.019), .013, ink.Pale(1))
		}
	}
	goal := ink.Hex(0xf8d030)
	pic.Path(.012, goal, v(-.14, -.3), v(-.14, -.03), v(.14, -.03), v(.14, -.3))
	pic.Line(v(0, -.03), v(0, .24), .015, goal)
	pic.crowd(12, .5, .25, .13, pic.haze(.1), r)
	drum := pic.bandsman(v(-.2, .39), .3, gaits[2], r)
	drum.Dot(v(.14, -.56), .17, night)
	drum.Fill(ink.Disc(v(.14, -.56), .14), ink.Pale(.85))
	drum.Fill(ink.Ragged(ink.Star(v(.16, -.54), 5, .09, .035), .01, .05), night)
	pic.bandsman(v(.21, .39), .29, gaits[0], r)
	pic.bandsman(v(.01, .42), .38, gaits[1], r).Path(.014, night, v(.33, -.55), v(.44, -1.05))
}

// bandsman is one of the dead in a plumed hat. It returns a pen at his feet.
func (pic picture) bandsman(feet ink.Vec, tall float64, g gait, r *ink.Rand) ink.Pen {
	pic.walker(feet, tall, g, false, night, r)
	p := pic.on(feet.X, feet.Y, tall)
	hat := p.At(g.head, g.tilt)
	hat.Fill(outline(-.075, -.025, .075, -.025, .05, -.045, .058, -.16, -.058, -.16, -.05, -.045), night)
	hat.Fill(ink.Ragged(ink.Oval(v(0, -.215), .022, .06), .005, .02), warning)
	return p
}

// scrapyard is a crane with a car on its hook, between stacks of wrecks.
func (pic picture) scrapyard(_ episodeFacts, r *ink.Rand) {
	pic.orb = v(.03, -.14)
	pic.moon(.27)
	pic.groundPlane(false)
	for layer, size := range []float64{.14, .27} {
		for _, side := range []float64{-1, 1} {
			for x := .13 + size*.8; x < max(-pic.view.Lo.X, pic.view.Hi.X)+size; x += size * .95 {
				for tier := range 5 + r.Int()%3 - layer {
					at := v(side*x+r.About(size*.1), horizon+.01+.13*float64(layer)-float64(tier)*size*.225)
					wreck(pic.At(at, r.About(.12)).Scaled(size), pic.haze(.35*float64(1-layer)))
				}
			}
		}
		pic.fog(horizon+.04+.1*float64(layer), .06, .6)
	}
	tip := v(.07, -.47)
	lattice(pic.Pen, v(-.36, .14), tip, .075, .03, 13, night)
	pic.Line(tip, v(-.6, .05), .003, night)
	pic.Dot(tip, .021, night)
	pic.Line(tip, v(tip.X, -.24), .005, night)
	pic.Fill(ink.Union(ink.Box(v(tip.X, -.222), .052, .013, .005), ink.Oval(v(tip.X, -.235), .028, .018)), night)
	car := pic.At(v(tip.X, -.135), .2).Scaled(.34)
	wreck(car, night)
	arm(car.Scaled(.7), v(.06, -.2), v(.16, .04), v(.2, .2), night, r)
	pic.crows(4, r)
	pic.walker(v(.02, .4), .38, gaits[0], false, night, r)
}

// roadblock is a suspension bridge, its barrier and its last sentry.
func (pic picture) roadblock(_ episodeFacts, r *ink.Rand) {
	pic.orb = v(0, -.08)
	pic.moon(.24)
	pic.groundPlane(true)
	for i, size := range []float64{.25, .7} {
		tower := pic.on(0, horizon+.03*float64(i), size)
		c := pic.haze(.3 * float64(1-i))
		for _, side := range []float64{-1, 1} {
			top, anchor := v(side*.26, -1), v(side*1.1, -.05)
			tower.Taper(v(side*.29, 0), top, .075, .05, c)
			for along := .04; along < 1; along += .06 {
				at := sag(top, anchor, .16, along)
				tower.Line(at, sag(top, anchor, .16, along+.06), .012, c)
				tower.Line(at, v(at.X, 0), .004, c)
			}
		}
		lattice(tower, v(-.26, -.92), v(.26, -.92), .11, .11, 5, c)
		lattice(tower, v(-.27, -.66), v(.27, -.66), .11, .11, 5, c)
	}
	pic.crowd(11, .18, horizon+.02, .09, pic.haze(.1), r)
	pic.fog(horizon+.07, .06, .6)
	pic.Shade(ink.Box(v(0, .245), .36, .013, .004), func(at ink.Vec, _ float64) ink.Colour {
		return ink.Pale(1).Mix(warning, ink.Ramp(-.2, .2, math.Sin((at.X+at.Y)*70)))
	})
	for _, x := range []float64{-.34, .34} {
		pic.Line(v(x, .21), v(x, .4), .022, night)
		lamp(pic.Pen, v(x, .195), .013, warning)
	}
	pic.Fill(ink.Box(v(.1, .25), .075, .038, .006), night)
	pic.Fill(ink.Box(v(.1, .25), .069, .032, .004), ink.Pale(1))
	write(pic.Pen, "HALT", v(.1, .25), v(.056, .022), night)
	rifle(person(pic.on(-.08, .42, .48), standing, helmeted, night).At(v(0, 0), -1.1))
}

func helmeted(p ink.Pen, c ink.Colour) {
	p.Fill(ink.Union(ink.Oval(v(0, -.028), .064, .05), ink.Oval(v(0, -.005), .076, .014)), c)
}
