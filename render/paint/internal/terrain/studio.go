package terrain

import "deadair/render/paint/internal/ink"

var (
	gunmetal = ink.Hex(0x50565c)
	redLamp  = ink.Hex(0xf03424)
)

// camera is a studio camera on its pedestal, with its lens towards +x.
func camera(p ink.Pen, outline ink.Poly, half ink.Vec, _ *ink.Rand) {
	edged(p, outline, .05, gunmetal.Lit(-.45))
	p = p.Scaled(min(half.Y, half.X/1.3))
	edged(p, ink.Edge(ink.Disc(v(-.1, 0), .8), .12), .06, chrome.Lit(-.2))
	for _, side := range bothSides {
		raised(p, ink.Limb(v(-.6, side*.4), v(-1.2, side*.72), .06, .09), .1, rubber.Lit(.3))
	}
	raised(p, ink.Poly{v(.5, -.26), v(1.3, -.42), v(1.3, .42), v(.5, .26)}, .15, rubber.Lit(.2))
	raised(p, ink.Box(v(-.1, 0), .72, .48, .1), .25, ink.Hex(0xa8b8bc))
	raised(p, ink.Box(v(-.62, 0), .3, .32, .06), .1, gunmetal)
	warningLight(p, v(.3, 0), .13)
}

func warningLight(p ink.Pen, at ink.Vec, radius float64) {
	p.Soft(ink.Disc(at, radius*1.8), radius*1.8, redLamp.Fade(.6))
	edged(p, ink.Disc(at, radius), radius*.8, redLamp)
}

// console is a desk of monitors and faders, with its back at -y.
func console(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	edged(p, outline, .05, ink.Hex(0x7c8c88))
	bays, width := spaced(half.X*.97, .62)
	for _, x := range bays {
		if outline.Dist(v(x, 0)) > 0 {
			continue
		}
		q := p.At(v(x, 0), 0)
		edged(q, ink.Box(v(0, -half.Y*.45), width*.86, half.Y*.42, .03), .03, rubber)
		q.Fill(ink.Box(v(0, -half.Y*.45), width*.68, half.Y*.3, .05), r.Pick(0x9cd0d8, 0x70a8b8, 0xd8e4dc, 0x30444c))
		for _, share := range []float64{-.6, -.2, .2, .6} {
			q.Line(v(share*width, half.Y*.15), v(share*width, half.Y*.8), .02, ink.Dark(.8))
			q.Dot(v(share*width, half.Y*r.In(.2, .75)), .04, r.Pick(0xf0e8d0, 0xe04030, 0xe8c040))
		}
	}
}

// floodlight stands on a tripod, and shines towards +x.
func floodlight(p ink.Pen, _ ink.Poly, half ink.Vec, _ *ink.Rand) {
	p = p.Scaled(min(half.X, half.Y))
	for i := range 3 {
		raised(p, ink.Limb(v(0, 0), ink.Polar(ink.Turn*(float64(i)+.5)/3, .95), .07, .05), .05, chrome.Lit(-.3))
	}
	p.Soft(ink.Oval(v(.7, 0), .35, .5), .3, ink.Hex(0xffe8a0).Fade(.55))
	raised(p, ink.Box(v(0, 0), .46, .38, .16), .2, gunmetal)
	p.Fill(ink.Oval(v(.46, 0), .13, .36), ink.Hex(0xfff4c8))
	for _, side := range bothSides {
		p.Line(v(.42, side*.38), v(.8, side*.6), .08, rubber)
	}
}

// cables wander from one end to the other.
func cables(p ink.Pen, _ ink.Poly, half ink.Vec, r *ink.Rand) {
	bends, step := spaced(half.X, 1.2)
	for range 3 {
		sheath := r.Pick(0x1c1c20, 0x2c2c30, 0xa85420)
		from := v(-half.X, r.About(half.Y*.3))
		bend := r.About(half.Y)
		for _, x := range bends {
			next := r.About(half.Y)
			to := v(x+step, (bend+next)/2)
			p.Curve(from, v(x, bend), to, .055, sheath)
			from = to
			bend = next
		}
	}
}

// latticeMast stands on a concrete pad, and has a light at its top.
func latticeMast(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	const stages, base, taper = 4, .85, .18
	slab(p, outline, ink.Hex(0xa09c8c), r)
	p = p.Scaled(min(half.X, half.Y))
	for stage := range stages {
		foot := base - taper*float64(stage)
		head := foot - taper
		steel := [2]ink.Colour{ink.Hex(0xc83c28), linen}[stage%2]
		for side := range 4 {
			q := p.At(v(0, 0), float64(side)*ink.Turn/4)
			raised(q, ink.Union(ink.Bar(v(foot, foot), v(head, head), .09), ink.Bar(v(head, -head), v(head, head), .05)), .04, steel)
			q.Path(.03, steel.Lit(-.2), v(foot, -foot), v(head, 0), v(foot, foot))
		}
	}
	warningLight(p, v(0, 0), .1)
}
