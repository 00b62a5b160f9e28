package poster

import "deadair/render/paint/internal/ink"

// gait places the joints of a walker one unit tall, with its feet on y = 0.
type gait struct {
	head, chest, hips ink.Vec
	tilt              float64       // of the head
	arms              [2][3]ink.Vec // shoulder, elbow, wrist; left first
	legs              [2][3]ink.Vec // knee, ankle, toe; left first
}

var gaits = []gait{
	{ // one claw reaching, one foot dragged
		head: v(-.085, -.865), chest: v(-.03, -.72), hips: v(.015, -.5), tilt: -.5,
		arms: [2][3]ink.Vec{{v(-.118, -.725), v(-.165, -.575), v(-.185, -.43)}, {v(.05, -.79), v(.18, -.72), v(.305, -.765)}},
		legs: [2][3]ink.Vec{{v(-.04, -.27), v(-.065, -.04), v(-.105, -.005)}, {v(.055, -.29), v(.155, -.105), v(.14, -.04)}},
	},
	{ // both arms out
		head: v(.115, -.86), chest: v(.04, -.72), hips: v(-.01, -.5), tilt: .45,
		arms: [2][3]ink.Vec{{v(-.01, -.765), v(.13, -.67), v(.28, -.66)}, {v(.09, -.76), v(.23, -.745), v(.36, -.77)}},
		legs: [2][3]ink.Vec{{v(-.06, -.28), v(-.19, -.09), v(-.15, -.02)}, {v(.09, -.29), v(.075, -.04), v(.14, -.01)}},
	},
	{ // slumped
		head: v(.07, -.85), chest: v(.02, -.71), hips: v(-.02, -.49), tilt: .75,
		arms: [2][3]ink.Vec{{v(-.065, -.775), v(-.15, -.64), v(-.14, -.5)}, {v(.105, -.715), v(.135, -.56), v(.15, -.41)}},
		legs: [2][3]ink.Vec{{v(-.035, -.27), v(-.11, -.06), v(-.09, -.01)}, {v(.035, -.26), v(.05, -.04), v(.09, -.005)}},
	},
}

// horde paints the dead from the furthest to the nearest, with mist between.
func (pic picture) horde() {
	r := ink.Seed(21)
	for i := range 20 {
		below := .014 + float64(i)*.0015
		haze := night.Mix(ink.Hex(0x4c3018), .8-float64(i)*.03)
		pic.walker(v(r.About(.32), horizon+below), below*2.6, gaits[i%3], r.Chance(.5), haze, r.Fork())
	}
	pic.fog(horizon+.05, .045, .35)
	pic.walker(v(.3, horizon+.065), .18, gaits[1], true, night, r.Fork())
	pic.walker(v(-.33, horizon+.07), .2, gaits[1], false, night, r.Fork())
	pic.walker(v(-.205, horizon+.105), .27, gaits[2], true, night, r.Fork())
	pic.walker(v(.165, horizon+.12), .3, gaits[2], false, night, r.Fork())
	pic.fog(horizon+.13, .05, .16)
	pic.walker(v(-.02, horizon+.235), .62, gaits[0], false, night, r.Fork())
}

// walker paints one ragged silhouette, and the shadow that the moon gives it.
func (pic picture) walker(feet ink.Vec, tall float64, g gait, mirrored bool, c ink.Colour, r *ink.Rand) {
	p := pic.At(feet, 0).Scaled(tall)
	if mirrored {
		g = g.mirrored()
	}
	for i, leg := range g.legs {
		knee, ankle, toe := leg[0], leg[1], leg[2]
		p.Soft(ink.Limb(toe, v(toe.X+feet.X*1.2, .4), .03, .09), .02, c.Fade(.6))
		cuff := knee.Lerp(ankle, r.In(.5, .8))
		p.Fill(ink.Ragged(ink.Union(ink.Limb(g.hips.Add(v(float64(i)*.064-.032, .02)), knee, .052, .034), ink.Limb(knee, cuff, .034, .032)), .005, .05), c)
		tatters(p, cuff, .03, ankle.Sub(knee).Unit(), c, r)
		p.Taper(knee, ankle, .056, .034, c)
		p.Taper(ankle, toe, .044, .034, c)
	}
	left, right := g.arms[0][0], g.arms[1][0]
	hem := g.hips.Add(v(0, .04))
	coat := ink.Poly{left, g.chest.Lerp(g.head, .55), right, g.chest.Add(v(.062, .05)), hem.Add(v(.078, 0)), hem.Add(v(-.07, .02)), g.chest.Add(v(-.05, .08))}
	p.Fill(ink.Ragged(ink.Grown(coat, .024), .007, .06), c)
	tatters(p, hem.Add(v(.07, -.01)), .03, v(.4, 1), c, r)
	tatters(p, hem.Add(v(-.065, .01)), .03, v(-.3, 1), c, r)
	for _, joints := range g.arms {
		arm(p, joints[0], joints[1], joints[2], c, r)
	}
	p.Taper(g.chest, g.head, .07, .04, c)
	skull(p.At(g.head, g.tilt), c, r)
}

func (g gait) mirrored() gait {
	flip := func(at ink.Vec) ink.Vec { return v(-at.X, at.Y) }
	m := gait{head: flip(g.head), chest: flip(g.chest), hips: flip(g.hips), tilt: -g.tilt}
	for side := range 2 {
		for joint := range 3 {
			m.arms[1-side][joint], m.legs[1-side][joint] = flip(g.arms[side][joint]), flip(g.legs[side][joint])
		}
	}
	return m
}

func tatters(p ink.Pen, at ink.Vec, spread float64, hang ink.Vec, c ink.Colour, r *ink.Rand) {
	for range 6 {
		root := r.Near(at, spread)
		p.Taper(root, root.Add(r.Near(hang, .25).Mul(r.In(.035, .085))), .018, .001, c)
	}
}

func arm(p ink.Pen, shoulder, elbow, wrist ink.Vec, c ink.Colour, r *ink.Rand) {
	p.Fill(ink.Ragged(ink.Limb(shoulder, elbow, .03, .025), .006, .045), c)
	tatters(p, shoulder.Lerp(elbow, .85), .028, v(0, 1), c, r)
	p.Taper(elbow, wrist, .04, .022, c)
	heading := wrist.Sub(elbow).Angle()
	palm := wrist.Add(ink.Polar(heading, .026))
	p.Taper(wrist, palm, .022, .038, c)
	for _, finger := range []float64{-1.3, -.5, -.1, .3, .75} {
		knuckle := palm.Add(ink.Polar(heading+finger, .047-.011*finger*finger))
		p.Taper(palm, knuckle, .012, .009, c)
		p.Taper(knuckle, knuckle.Add(ink.Polar(heading+finger*.3+.35, .028)), .009, .003, c)
	}
}

func skull(p ink.Pen, c ink.Colour, r *ink.Rand) {
	p.Fill(ink.Union(ink.Oval(v(0, -.012), .047, .052), ink.Limb(v(0, .01), v(.004, .052), .038, .023), ink.Box(v(0, .004), .053, .011, .01)), c)
	for range 24 {
		root := ink.Polar(r.In(-3.2, .1), .044).Add(v(0, -.014))
		bend := r.Near(root.Mul(1.2), .005)
		p.Path(.0022, c, root, bend, bend.Add(v(root.X*.25, r.In(.004, .022))))
	}
	for _, x := range []float64{-.019, .019} {
		p.Soft(ink.Disc(v(x, 0), .007), .012, blood.mist.Fade(.45))
		p.Taper(v(x*.7, .002), v(x*1.35, -.002), .009, .005, ink.Hex(0xe0ff90))
	}
}
