package poster

import (
	"math"

	"deadair/physics"
	"deadair/render/paint/internal/ink"
)

// cemetery is a hand that bursts from a grave.
func (pic picture) cemetery(t episodeFacts, r *ink.Rand) {
	pic.moon(.29)
	pic.grove(bare, .36, horizon+.02, .5, pic.haze(.25), r)
	pic.groundPlane(false)
	crypt(pic.on(-.27, horizon+.02, .2), pic.haze(.12))
	for row := 1.0; row <= 3; row++ {
		for at, r := range pic.Scatter(ink.Rect{Lo: v(pic.view.Lo.X, 0), Hi: v(pic.view.Hi.X, 0)}, .05*row, 1, t.seed+int(row)) {
			headstone(pic.on(at.X, horizon+.012*row*row, .045*row), pic.haze(.24-.08*row), r)
		}
		pic.fog(horizon+.015*row*row, .04, .3)
	}
	pic.crows(5, r)
	claw(pic.At(v(0, .33), r.About(.12)).Scaled(.68), pic.glow)
	pic.knoll(v(0, .3), .45, r)
	for range 26 {
		pic.Dot(v(r.About(.17), r.In(.16, .3)), r.In(.002, .007), night)
	}
}

// marsh is the dead wading ashore from a drowned church.
func (pic picture) marsh(t episodeFacts, r *ink.Rand) {
	const shore = .1
	pic.orb.Y -= .05
	pic.moon(.21)
	pic.treeline(shore-.01, .06, pic.haze(.35), t.seed)
	pic.grove(bare, .38, shore+.02, .42, pic.haze(.1), r)
	if t.kinds[physics.Ruin]+t.kinds[physics.Building] > 0 {
		steeple(pic.At(v(.15, shore+.05), .12).Scaled(.23), pic.haze(.1))
	}
	pic.water(shore)
	pic.fog(shore+.01, .05, .4)
	for i, at := range []ink.Vec{v(.02, .14), v(-.3, .16), v(.27, .22), v(-.09, .33)} {
		pic.wader(at, (at.Y-.06)*2.3, gaits[(i+1)%3], at.X > .1, r.Fork())
	}
	for range 40 {
		root := v(math.Copysign(r.In(.27, .5), r.About(1)), .5)
		tip := root.Add(v(r.About(.05), -r.In(.15, .32)))
		pic.Taper(root, tip, .006, .002, night)
		pic.Line(tip, tip.Lerp(root, .1), .009, night)
	}
}

// street is a town that closes in from both sides.
func (pic picture) street(t episodeFacts, r *ink.Rand) {
	pic.moon(.22)
	if t.antique {
		steeple(pic.on(-.02, horizon, .2), pic.haze(.42))
	}
	pic.groundPlane(t.paved())
	roof := ink.Vec{}
	for i, size := range []float64{.07, .11, .17, .26} {
		for _, side := range []float64{1, -1} {
			for x := size*1.25 + .01; x < max(-pic.view.Lo.X, pic.view.Hi.X)+size; x += size * 1.05 {
				foot := v(side*x, horizon+size*.3)
				c := pic.haze(.36 - .12*float64(i))
				r := ink.Seed(t.seed, i, int(side*x*99))
				if p := pic.on(foot.X, foot.Y, size); t.antique {
					gabled(p, c, r)
				} else if top := storefront(p, c, pic.glow, r); x < size*1.5 {
					roof = foot.Add(v(size*.3, top*size))
				}
				if i < 3 {
					break // the rest of the row is hidden by the nearest
				}
			}
		}
	}
	pic.crowd(9, .13, horizon+.04, .09, pic.haze(.12), r)
	pic.fog(horizon+.07, .06, .5)
	if t.antique {
		lantern(person(pic.on(-.04, .37, .34), running, brimmed, night))
		return
	}
	rifle(person(pic.on(roof.X, roof.Y, .21), aiming, brimmed, night).At(v(0, 0), .2))
	pic.crowd(4, .3, .37, .27, night, r)
}

// company is a row of pikes on a ridge, and what reaches up at it.
func (pic picture) company(t episodeFacts, r *ink.Rand) {
	pic.moon(.27)
	steeple(pic.on(.3, horizon, .14), pic.haze(.4))
	pic.country(t, false)
	pic.crows(9, r)
	for i, x := range []float64{-.29, .2, -.19, .1, -.06} {
		hat := headgear(morion)
		g := standing
		if i == 4 {
			hat = brimmed
			g = rallying
		}
		hand := person(pic.on(x, .19+x*x*.6, .25+.018*float64(i)), g, hat, night).At(v(0, 0), r.In(0, .2))
		if i == 4 {
			hand.Line(v(0, .2), v(0, -.75), .018, night)
			hand.Fill(ink.Ragged(outline(0, -.72, -.3, -.76, -.68, -.62, -.45, -.55, -.62, -.4, -.28, -.42, 0, -.36), .025, .12), night)
			continue
		}
		hand.Line(v(0, .65), v(0, -1.2), .016, night)
		hand.Taper(v(0, -1.2), v(0, -1.36), .045, .002, night)
	}
	pic.knoll(v(-.04, .18), .62, r)
	pic.Soft(ink.Oval(v(0, .34), .3, .04), .06, venom.mist.Fade(.75))
	for x := -.24; x < .3; x += .095 {
		claw(pic.At(v(x, .39), x*1.2+r.About(.2)).Scaled(r.In(.13, .18)), night)
	}
}

// forest is travellers with a lantern, among trunks and eyes.
func (pic picture) forest(t episodeFacts, r *ink.Rand) {
	pic.moon(.19)
	pic.grove(t.tree(), .13, horizon+.01, .42, pic.haze(.5), r)
	pic.groundPlane(false)
	pic.grove(t.tree(), .26, horizon+.04, .62, pic.haze(.22), r)
	pic.fog(horizon+.03, .09, .6)
	pic.grove(bare, .37, .36, 1.05, night, r)
	pic.knoll(v(0, .3), .8, r)
	person(pic.on(-.19, .325, .27), standing, brimmed, night).Taper(v(0, 0), v(.12, -.45), .03, .006, night)
	lantern(person(pic.on(-.03, .31, .33), aiming, hooded, night))
	for _, at := range []ink.Vec{v(.3, .1), v(.22, .17), v(-.32, .06), v(.35, .22), v(-.36, .19), v(.5, .12), v(-.55, .15)} {
		for _, side := range []float64{-1, 1} {
			shine(pic.Pen, at.Add(v(side*.012, 0)), .03, blood.low)
			pic.Taper(at.Add(v(side*.007, .002)), at.Add(v(side*.018, -.003)), .007, .003, ink.Hex(0xff9060))
		}
	}
}

// roadside is a car that has stopped, a long way from anywhere.
func (pic picture) roadside(t episodeFacts, r *ink.Rand) {
	pic.moon(.28)
	pic.country(t, true)
	for _, size := range []float64{.09, .16, .28, .56} {
		p := pic.on(-.03-size*.55, horizon+size*.12, size)
		p.Line(v(0, 0), v(.02, -1), .022, night)
		p.Line(v(-.13, -.92), v(.17, -.9), .018, night)
		p.Line(v(-.09, -.82), v(.13, -.8), .018, night)
	}
	if t.styles["gas-station"] > 0 {
		station(pic.on(.2, horizon+.02, .33), pic.haze(.1))
	}
	pic.crowd(5, .12, horizon+.015, .09, pic.haze(.1), r)
	pic.fog(horizon+.08, .07, .45)
	pic.crows(3, r)
	sedan(pic.on(-.08, .35, .5), pic.glow)
}

// looming is a giant zombie over the roofs.
func (pic picture) looming(t episodeFacts, r *ink.Rand) {
	pic.orb = v(0, -.2)
	pic.moon(.25)
	pic.walker(v(0, 1.25), 1.65, gait{
		head: v(0, -.88), chest: v(0, -.74), hips: v(0, -.5), tilt: r.About(.25),
		arms: [2][3]ink.Vec{{v(-.07, -.78), v(-.17, -.72), v(-.185, -.83)}, {v(.07, -.78), v(.17, -.72), v(.185, -.83)}},
	}, false, pic.haze(.08), r)
	pic.groundPlane(false)
	pic.fog(horizon-.01, .12, .8)
	for i := range min(t.kinds[physics.Building], 5) {
		x := [...]float64{-.27, .28, -.5, .52, 0}[i]
		cabin(pic.on(x, horizon+.07, .22-.1*math.Abs(x)), night)
	}
	pic.grove(t.tree(), .45, horizon+.08, .3, night, r)
	pic.crowd(8, .55, .38, .15, night, r)
}

// siege is a lit house among tall trees, with zombies round it.
func (pic picture) siege(t episodeFacts, r *ink.Rand) {
	pic.orb.Y -= .04
	pic.moon(.23)
	pic.grove(t.tree(), .2, horizon+.01, .4, pic.haze(.35), r)
	pic.groundPlane(false)
	pic.grove(t.tree(), .35, horizon+.08, .75, night, r)
	pic.fog(horizon+.08, .08, .5)
	cabin(pic.on(0, horizon+.03, .46), night)
	pic.walker(v(-.26, .43), .3, gaits[1], false, night, r)
	pic.walker(v(.25, .44), .33, gaits[0], true, night, r)
}

// farm is a few of the living, who look over a barn that seems to be empty.
func (pic picture) farm(t episodeFacts, r *ink.Rand) {
	pic.orb.Y += .08
	pic.moon(.24)
	pic.country(t, false)
	barn(pic.on(.25, horizon+.02, .27), pic.haze(.14))
	windpump(pic.on(.14, horizon+.02, .55), pic.haze(.14))
	pic.crowd(2, .1, horizon+.02, .07, pic.haze(.14), r)
	pic.crows(6, r)
	pic.fog(horizon+.06, .07, .5)
	pic.knoll(v(-.2, .31), .6, r)
	person(pic.on(-.29, .33, .35), standing, longHair, night).Taper(v(0, 0), v(.14, -.3), .02, .05, night)
	rifle(person(pic.on(-.13, .33, .42), aiming, brimmed, night))
}
