package poster

import "deadair/render/paint/internal/ink"

// scarecrow is one that has begun to move, in the corn beside a farm.
func (pic picture) scarecrow(t episodeFacts, r *ink.Rand) {
	pic.orb = v(0, -.15)
	pic.moon(.29)
	pic.country(t, false)
	barn(pic.on(.26, horizon+.01, .25), pic.haze(.12))
	pic.Fill(ink.Box(v(.38, horizon-.1), .035, .15, .035), pic.haze(.12))
	windpump(pic.on(-.3, horizon+.01, .34), pic.haze(.12))
	pic.fog(horizon+.04, .08, .8)
	const tall = .62
	hung := gait{
		head: v(.05, -.85), chest: v(0, -.72), hips: v(0, -.5), tilt: .45,
		arms: [2][3]ink.Vec{{v(-.07, -.77), v(-.21, -.765), v(-.33, -.75)}, {v(.07, -.77), v(.21, -.77), v(.27, -.64)}},
		legs: [2][3]ink.Vec{{v(-.045, -.3), v(-.04, -.12), v(-.05, -.06)}, {v(.06, -.31), v(.035, -.14), v(.05, -.08)}},
	}
	p := pic.on(0, .25, tall)
	p.Line(v(0, .3), v(0, -.8), .03, night)
	p.Line(v(-.36, -.78), v(.38, -.8), .022, night)
	pic.walker(v(0, .25), tall, hung, false, night, r)
	p.At(hung.head, hung.tilt).Fill(ink.Ragged(outline(-.14, -.02, -.05, -.055, -.02, -.16, .04, -.13, .055, -.055, .14, -.03), .005, .03), night)
	pic.crows(8, r)
	for at, r := range pic.Scatter(ink.Rect{Lo: v(pic.view.Lo.X, 0), Hi: v(pic.view.Hi.X, 0)}, .04, 1, t.seed) {
		cornstalk(pic.At(v(at.X, .42), r.About(.12)).Scaled(r.In(.16, .27)), r)
	}
}

func cornstalk(p ink.Pen, r *ink.Rand) {
	p.Taper(v(0, 0), v(0, -1), .03, .008, night)
	for leaf := range 6 {
		root := v(0, -.25-.12*float64(leaf))
		bend := root.Add(v(float64(leaf%2*2-1)*r.In(.1, .16), -.12))
		p.Taper(root, bend, .012, .035, night)
		p.Taper(bend, v(bend.X*2, bend.Y+r.In(0, .1)), .035, .002, night)
	}
}

// railway is a locomotive that comes head on, with the dead on the line.
func (pic picture) railway(t episodeFacts, r *ink.Rand) {
	pic.moon(.3)
	pic.country(t, false)
	pic.Soft(outline(-.1, horizon, .1, horizon, .5, .55, -.5, .55), .04, pic.glow.Fade(.6))
	for below := .03; below < .4; below *= 1.35 {
		pic.Line(v(-.1-below*1.1, horizon+below), v(.1+below*1.1, horizon+below), below*.1, night)
	}
	for _, side := range []float64{-1, 1} {
		pic.Taper(v(side*.08, horizon), v(side*.4, .6), .008, .03, night)
	}
	engine := pic.on(0, .24, .52)
	smoke(engine.At(v(0, -.98), 0), v(.55, -.5), night)
	engine.Fill(ink.Union(
		ink.Box(v(0, -.55), .3, .24, .04), ink.Box(v(0, -.27), .35, .08, .04), outline(-.27, -.2, .27, -.2, .36, -.02, 0, .04, -.36, -.02),
		outline(-.06, -.75, -.06, -.88, -.11, -.98, -.09, -1.02, .09, -1.02, .11, -.98, .06, -.88, .06, -.75),
	), night)
	for _, x := range []float64{-.225, .225} {
		engine.Fill(ink.Box(v(x, -.7), .045, .05, .01), pic.glow)
	}
	engine.Fill(ink.Edge(ink.Disc(v(0, -.5), .2), .01), pic.glow.Fade(.6))
	for x := -.24; x < .25; x += .06 {
		engine.Line(v(x*.85, -.17), v(x*1.2, -.03), .012, pic.glow.Fade(.45))
	}
	lamp(engine, v(0, -.52), .055, lamplight)
	cross := pic.on(-.31, -.08, .1)
	pic.Line(v(-.31, -.1), v(-.31, .3), .012, night)
	for _, tilt := range []float64{-.6, .6} {
		cross.At(v(0, 0), tilt).Fill(ink.Box(v(0, 0), .7, .11, 0), night)
		lamp(cross, v(tilt*.55, .85), .13, warning)
	}
	pic.walker(v(.29, .38), .32, gaits[1], true, night, r)
	pic.walker(v(-.22, .42), .25, gaits[0], false, night, r)
}

// mill is a windmill with torn sails, and the mourners who climb to it.
func (pic picture) mill(t episodeFacts, r *ink.Rand) {
	pic.orb = v(0, -.17)
	pic.moon(.29)
	pic.country(t, false)
	pic.knoll(v(0, .19), .5, r)
	p := pic.on(0, .21, .46)
	p.Fill(ink.Union(outline(-.24, 0, -.13, -.72, .13, -.72, .24, 0), ink.Oval(v(0, -.74), .16, .13)), night)
	window(p, 0, -.42, .03, .045)
	p.Fill(ink.Box(v(0, -.1), .05, .09, .04), lamplight)
	person(p.At(v(0, -.01), 0).Scaled(.16), standing, longHair, night)
	for i := range 4 {
		sail := p.At(v(0, -.76), .55+float64(i)*ink.Turn/4)
		sail.Taper(v(0, 0), v(.74, 0), .035, .018, night)
		sail.Line(v(.16, .15), v(.72, .15), .008, night)
		for x := .16; x < .73; x += .056 {
			sail.Line(v(x, 0), v(x, .15), .008, night)
		}
		sail.Fill(ink.Ragged(outline(.16, 0, r.In(.4, .7), 0, r.In(.3, .55), .14, .16, .14), .02, .07), night)
	}
	pic.fog(.3, .08, .7)
	pic.crowd(7, .48, .4, .21, night, r)
}

// abbey is a ruined west front, and a mitred figure in its door.
func (pic picture) abbey(_ episodeFacts, r *ink.Rand) {
	pic.orb = v(0, -.16)
	pic.moon(.3)
	pic.grove(bare, .42, horizon+.02, .45, pic.haze(.2), r)
	pic.groundPlane(false)
	front := ink.Ragged(outline(
		-.33, .24, -.33, -.2, -.27, -.46, -.21, -.2, -.19, -.22, 0, -.43, .09, -.33, .11, -.26, .17, -.24, .21, -.13, .25, -.2, .28, -.09, .33, -.05, .33, .24,
	), .004, .03)
	rose := v(0, -.21)
	pic.Fill(ink.Without(front, ink.Union(ink.Disc(rose, .085), lancet(v(-.265, -.02), .02, .12), lancet(v(-.18, .12), .025, .17), lancet(v(.18, .12), .025, .17))), night)
	for i := range 12 {
		pic.Line(rose, rose.Add(ink.Polar(float64(i)*ink.Turn/12, .09)), .005, night)
	}
	pic.Fill(ink.Union(ink.Edge(ink.Disc(rose, .055), .005), ink.Disc(rose, .018)), night)
	pic.Shade(lancet(v(0, .24), .1, .33), func(at ink.Vec, _ float64) ink.Colour { return venom.glow.Lit(ink.Ramp(-.1, .24, at.Y) - .35) })
	pic.Shade(outline(-.1, .24, .1, .24, .35, .5, -.35, .5), func(at ink.Vec, _ float64) ink.Colour { return venom.glow.Fade(.7 * ink.Ramp(.5, .2, at.Y)) })
	abbot := pic.on(-.005, .245, .25)
	pic.walker(v(-.005, .245), .25, gaits[0], false, night, r)
	abbot.Fill(ink.Ragged(outline(-.12, -.75, .06, -.78, .19, 0, -.2, 0), .012, .08), night)
	abbot.At(gaits[0].head, gaits[0].tilt).Fill(outline(-.05, -.03, -.065, -.11, 0, -.22, .065, -.11, .05, -.03), night)
	abbot.Line(v(.31, 0), v(.31, -.98), .016, night)
	abbot.Fill(ink.Edge(ink.Disc(v(.27, -1), .04), .016), night)
	pic.fog(.29, .05, .45)
	for _, x := range []float64{-.33, -.2, .22, .35} {
		headstone(pic.on(x, .37, .13), night, r)
	}
}

// lancet is a pointed arch that stands on a point.
func lancet(foot ink.Vec, half, tall float64) ink.Shape {
	spring := foot.Y - tall + half*1.73
	point := ink.Within(ink.Disc(v(foot.X-half, spring), 2*half), ink.Disc(v(foot.X+half, spring), 2*half))
	return ink.Union(point, outline(foot.X-half, foot.Y, foot.X-half, spring, foot.X+half, spring, foot.X+half, foot.Y))
}

// plagueDoctor is a beaked mask and a lantern, over a village.
func (pic picture) plagueDoctor(t episodeFacts, r *ink.Rand) {
	pic.orb = v(0, -.18)
	pic.moon(.29)
	steeple(pic.on(.27, horizon, .13), pic.haze(.35))
	pic.country(t, false)
	pic.crowd(8, .5, horizon+.04, .12, pic.haze(.1), r)
	pic.fog(horizon+.07, .07, .6)
	pic.crows(6, r)
	pic.Fill(ink.Ragged(outline(-.42, .6, -.3, .08, -.25, -.05, -.16, -.12, -.15, -.22, -.03, -.2, -.03, -.09, .04, -.02, .1, .6), .005, .06), night)
	head := pic.At(v(-.08, -.21), .1)
	head.Fill(ink.Union(ink.Disc(v(0, 0), .082), ink.Oval(v(0, -.065), .19, .018), outline(-.085, -.07, -.07, -.19, .06, -.19, .08, -.07)), night)
	head.Fill(outline(.04, -.035, .13, -.015, .21, .03, .285, .115, .19, .075, .11, .062, .02, .075), night)
	lamp(head, v(.032, -.012), .017, warning)
	pic.Taper(v(-.02, .04), v(.1, .09), .12, .075, night)
	pic.Taper(v(.1, .09), v(.2, .04), .06, .03, night)
	lantern(pic.on(.205, .04, .8))
}
