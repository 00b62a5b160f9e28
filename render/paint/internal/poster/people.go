package poster

import "deadair/render/paint/internal/ink"

// The living face right, and hold things in their front hand.
var (
	standing = gait{
		head: v(.01, -.915), chest: v(0, -.74), hips: v(0, -.5),
		arms: [2][3]ink.Vec{{v(-.08, -.79), v(-.135, -.64), v(-.115, -.5)}, {v(.08, -.79), v(.15, -.66), v(.25, -.63)}},
		legs: [2][3]ink.Vec{{v(-.07, -.27), v(-.11, -.04), v(-.16, -.015)}, {v(.075, -.28), v(.1, -.04), v(.16, -.015)}},
	}
	aiming = gait{
		head: v(.03, -.895), chest: v(0, -.73), hips: v(-.02, -.49), tilt: .15,
		arms: [2][3]ink.Vec{{v(-.06, -.78), v(.03, -.66), v(.2, -.73)}, {v(.06, -.78), v(.19, -.74), v(.32, -.77)}},
		legs: [2][3]ink.Vec{{v(-.11, -.27), v(-.21, -.04), v(-.16, -.015)}, {v(.12, -.29), v(.14, -.04), v(.21, -.015)}},
	}
	swinging = gait{
		head: v(.05, -.88), chest: v(.01, -.72), hips: v(-.02, -.48), tilt: .1,
		arms: [2][3]ink.Vec{{v(-.06, -.76), v(.07, -.63), v(.22, -.69)}, {v(.08, -.77), v(.18, -.67), v(.26, -.73)}},
		legs: [2][3]ink.Vec{{v(-.14, -.27), v(-.29, -.06), v(-.24, -.015)}, {v(.17, -.31), v(.17, -.04), v(.24, -.015)}},
	}
	running = gait{
		head: v(.17, -.86), chest: v(.09, -.71), hips: v(0, -.49), tilt: .25,
		arms: [2][3]ink.Vec{{v(.04, -.76), v(-.12, -.73), v(-.17, -.59)}, {v(.14, -.74), v(.23, -.62), v(.35, -.71)}},
		legs: [2][3]ink.Vec{{v(-.12, -.29), v(-.35, -.33), v(-.39, -.26)}, {v(.21, -.37), v(.17, -.1), v(.24, -.07)}},
	}
	rallying = gait{
		head: v(-.01, -.915), chest: v(0, -.74), hips: v(0, -.5), tilt: -.2,
		arms: [2][3]ink.Vec{{v(-.08, -.79), v(-.2, -.66), v(-.09, -.55)}, {v(.08, -.8), v(.19, -.9), v(.21, -1.06)}},
		legs: [2][3]ink.Vec{{v(-.08, -.27), v(-.14, -.04), v(-.19, -.015)}, {v(.09, -.28), v(.14, -.04), v(.2, -.015)}},
	}
	swooning = gait{
		head: v(-.33, -.76), chest: v(-.18, -.66), hips: v(0, -.47), tilt: -.9,
		arms: [2][3]ink.Vec{{v(-.24, -.64), v(-.32, -.5), v(-.35, -.36)}, {v(-.17, -.74), v(-.17, -.92), v(-.31, -.85)}},
		legs: [2][3]ink.Vec{{v(.12, -.27), v(.03, -.04), v(.1, -.015)}, {v(.17, -.32), v(.27, -.09), v(.34, -.08)}},
	}
	ducking = gait{
		head: v(.24, -.5), chest: v(.09, -.45), hips: v(-.13, -.3), tilt: .8,
		arms: [2][3]ink.Vec{{v(.09, -.52), v(.14, -.66), v(.27, -.6)}, {v(.14, -.42), v(.25, -.3), v(.36, -.38)}},
		legs: [2][3]ink.Vec{{v(-.1, -.08), v(-.33, -.07), v(-.35, -.015)}, {v(.11, -.27), v(.03, -.04), v(.1, -.015)}},
	}
)

// headgear is drawn round the middle of a head.
type headgear func(ink.Pen, ink.Colour)

func bareheaded(p ink.Pen, c ink.Colour) { p.Fill(ink.Oval(v(0, -.025), .058, .042), c) }

func longHair(p ink.Pen, c ink.Colour) {
	p.Fill(ink.Union(ink.Disc(v(-.005, -.012), .056), ink.Limb(v(-.03, 0), v(-.095, .1), .04, .012)), c)
}

func brimmed(p ink.Pen, c ink.Colour) {
	p.Fill(ink.Union(ink.Oval(v(0, -.03), .11, .013), ink.Box(v(0, -.06), .048, .035, .015)), c)
}

func morion(p ink.Pen, c ink.Colour) {
	p.Fill(ink.Union(outline(-.105, -.055, -.04, -.01, .04, -.01, .105, -.055, 0, -.04), ink.Oval(v(0, -.05), .052, .058)), c)
}

func hooded(p ink.Pen, c ink.Colour) {
	cloak := ink.Ragged(outline(-.04, .06, -.13, .16, -.2, .42, -.32, .66, -.16, .62, -.04, .68, .06, .14), .015, .12)
	p.Fill(ink.Union(cloak, ink.Disc(v(0, -.005), .066), ink.Limb(v(-.02, -.02), v(-.12, .04), .05, .008)), c)
}

// person paints one of the living, a unit tall, and returns a pen at the front hand.
func person(p ink.Pen, g gait, hat headgear, c ink.Colour) ink.Pen {
	for i, leg := range g.legs {
		p.Taper(g.hips.Add(v(float64(i)*.05-.025, .01)), leg[0], .11, .072, c)
		p.Taper(leg[0], leg[1], .072, .052, c)
		p.Taper(leg[1], leg[2], .052, .034, c)
	}
	p.Taper(g.hips, g.chest, .14, .175, c)
	p.Line(g.arms[0][0], g.arms[1][0], .066, c)
	for _, joints := range g.arms {
		p.Taper(joints[0], joints[1], .068, .052, c)
		p.Taper(joints[1], joints[2], .052, .034, c)
		p.Dot(joints[2], .027, c)
	}
	p.Line(g.chest, g.head, .048, c)
	head := p.At(g.head, g.tilt)
	head.Fill(ink.Union(ink.Oval(v(0, 0), .047, .058), ink.Limb(v(0, .02), v(.022, .045), .03, .018), ink.Disc(v(.047, .01), .009)), c)
	hat(head, c)
	return p.At(g.arms[1][2], 0)
}

// rifle is held at the pen's origin, in the units of the one who holds it.
func rifle(p ink.Pen) {
	p.Taper(v(-.25, 0), v(.06, -.02), .055, .03, night)
	p.Line(v(0, -.027), v(.27, -.04), .017, night)
}

// lantern hangs from the pen's origin, in the units of the one who holds it.
func lantern(p ink.Pen) {
	shine(p, v(0, .1), .55, lamplight.Fade(.75))
	p.Line(v(0, 0), v(0, .06), .01, night)
	p.Fill(ink.Box(v(0, .105), .038, .058, .012), night)
	p.Fill(ink.Box(v(0, .105), .027, .04, .008), lamplight.Lit(.7))
}

// shine is the glow round a light.
func shine(p ink.Pen, at ink.Vec, radius float64, c ink.Colour) {
	p.Shade(ink.Disc(at, radius), func(_ ink.Vec, depth float64) ink.Colour {
		t := depth / radius
		return c.Fade(t * t * t)
	})
}

// beam shines along +x from the pen's origin.
func beam(p ink.Pen, long, spread float64) {
	p.Shade(outline(0, -.012, long, -spread, long, spread, 0, .012), func(at ink.Vec, depth float64) ink.Colour {
		return lamplight.Lit(.6).Fade(.8 * ink.Ramp(long, 0, at.X) * ink.Ramp(0, at.X*spread/long*.6+.001, depth))
	})
}

// claw is a dead hand and its forearm, a unit tall, with the light at its edge.
func claw(p ink.Pen, rim ink.Colour) {
	parts := []ink.Shape{ink.Limb(v(.01, -.46), v(0, -.58), .075, .115), ink.Limb(v(-.055, -.62), v(.07, -.61), .06, .055)}
	for _, f := range []ink.Poly{
		outline(-.06, -.5, -.18, -.56, -.25, -.64, -.24, -.73), outline(-.075, -.64, -.14, -.8, -.125, -.9, -.07, -.95),
		outline(-.015, -.66, -.025, -.84, .015, -.95, .08, -.985), outline(.045, -.65, .09, -.81, .145, -.89, .205, -.9),
		outline(.09, -.61, .18, -.71, .245, -.75, .29, -.73),
	} {
		parts = append(parts, ink.Limb(f[0], f[1], .036, .026), ink.Disc(f[1], .031), ink.Limb(f[1], f[2], .025, .021), ink.Limb(f[2], f[3], .023, .005))
	}
	cuff := ink.Ragged(outline(-.15, .05, -.14, -.2, -.09, -.13, -.06, -.25, .02, -.16, .1, -.27, .12, -.14, .17, -.2, .13, .05), .01, .05)
	hand := ink.Union(ink.Ragged(ink.Limb(v(-.01, 0), v(.01, -.46), .1, .062), .006, .07), append(parts, cuff)...)
	p.Shade(hand, func(at ink.Vec, _ float64) ink.Colour {
		return night.Mix(rim, .55*ink.Ramp(-.012, .004, hand.Dist(at.Add(v(.016, -.008)))))
	})
}

// crow is a bird on the wing, a unit across.
func crow(p ink.Pen, c ink.Colour) {
	p.Fill(outline(-.5, -.2, -.2, -.2, 0, -.03, .14, -.3, .48, -.42, .24, -.16, .12, .02, .26, .04, .08, .1, -.2, .2, -.1, .06, -.26, -.06), c)
}
