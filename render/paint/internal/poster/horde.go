package poster

import "deadair/render/paint/internal/ink"

// horde paints the dead from the furthest to the nearest, with mist between.
func (s scene) horde() {
	r := ink.Seed(21)
	for i := range 26 {
		below := .014 + float64(i)*.0013
		s.walker(v(r.About(.3), horizon+below), below*2.3, night.Mix(ink.Hex(0x3c3418), .8-float64(i)*.025), r.Fork())
	}
	s.fog(horizon+.05, .045, .4)
	for i, at := range []ink.Vec{v(.25, .07), v(-.3, .075), v(.085, .085), v(-.2, .11), v(.18, .14)} {
		s.walker(v(at.X, horizon+at.Y), at.Y*2.3, night, ink.Seed(i, 3))
	}
	s.fog(horizon+.12, .06, .22)
	s.walker(v(-.045, horizon+.235), .56, night, ink.Seed(4, 7))
}

// walker paints one shambling silhouette, in units of its own height.
func (s scene) walker(feet ink.Vec, tall float64, c ink.Colour, r *ink.Rand) {
	p := s.At(feet, 0).Scaled(tall)
	side := 1.0
	if r.Chance(.5) {
		side = -1
	}
	at := func(x, y float64) ink.Vec { return v(side*x, -y) }
	lean := r.In(.02, .07)
	fling := feet.X * .9
	p.Soft(ink.Limb(v(0, 0), v(fling, .3), .08, .13), .04, c.Fade(.55))

	leg := func(hip, knee, foot ink.Vec, toe float64) {
		p.Taper(hip, knee, .105, .072, c)
		p.Taper(knee, foot, .072, .048, c)
		p.Taper(foot, foot.Add(at(toe, -.022)), .048, .034, c)
	}
	leg(at(.04, .48), at(r.In(.03, .07), .26), at(r.In(.04, .08), .03), .03)
	leg(at(-.04, .49), at(-r.In(.03, .06), .28), at(-r.In(.11, .17), .075), .012)

	high, low := at(lean-.095, .8), at(lean+.105, .755)
	coat := ink.Poly{high, at(lean, .815), low, at(.085+lean/2, .62), at(.1, .46)}
	for i := range 7 {
		coat = append(coat, at(.09-float64(i)*.03, .45-float64(1-i%2)*r.In(.02, .09)))
	}
	p.Fill(ink.Grown(append(coat, at(-.095, .48), at(lean/2-.08, .63)), .006), c)

	arm := func(shoulder, elbow, wrist ink.Vec) {
		p.Taper(shoulder, elbow, .072, .052, c)
		p.Taper(elbow, wrist, .046, .026, c)
		for range 4 {
			rag := shoulder.Lerp(elbow, r.In(.5, 1.1))
			p.Taper(rag, rag.Add(v(r.About(.012), r.In(.04, .085))), .026, .002, c)
		}
		heading := wrist.Sub(elbow).Angle()
		palm := wrist.Add(ink.Polar(heading, .022))
		p.Dot(palm, .02, c)
		for finger := -2.0; finger <= 2; finger++ {
			knuckle := palm.Add(ink.Polar(heading+finger*.42, .042))
			p.Taper(palm, knuckle, .014, .01, c)
			p.Taper(knuckle, knuckle.Add(ink.Polar(heading+finger*.3-side*.6, .025)), .01, .004, c)
		}
	}
	arm(low, low.Add(at(r.In(.03, .06), -.16)), low.Add(at(r.In(.03, .09), -.31)))
	raise := r.In(-.25, .1)
	arm(high, high.Add(at(-.12, raise*.3-.07)), high.Add(at(-.25-raise*.3, raise)))

	head := p.At(at(lean+.04, .885), side*r.In(.25, .55))
	p.Taper(at(lean, .79), at(lean+.035, .87), .06, .045, c)
	head.Fill(ink.Union(ink.Oval(v(0, -.008), .05, .056), ink.Box(v(0, .035), .033, .04, .02)), c)
	for range 9 {
		root := ink.Polar(r.In(-3, -.1), .048)
		head.Taper(root, r.Near(root.Mul(1.4), .014), .009, .001, c)
	}
	for _, x := range []float64{-.02, .02} {
		head.Soft(ink.Disc(v(x, 0), .008), .012, ink.Hex(0xa5d63c).Fade(.5))
		head.Dot(v(x, 0), .0062, ink.Hex(0xe0ff90))
	}
}
