package poster

import "deadair/render/paint/internal/ink"

// The pictures of things that are found.

// composer paints a card's picture round its prop.
type composer func(picture, Prop, *ink.Rand)

// wielded shows a prop being swung at one of the dead, turned by an angle.
func wielded(angle float64) composer {
	return func(pic picture, prop Prop, r *ink.Rand) {
		pic.outdoors(.04, r)
		pic.walker(v(.56, ground+.04), .7, gaits[1], true, night, r)
		pic.hold(prop, -.02, -.14, .33, angle)
		person(pic.on(-.42, .64, .86), swinging, longHair, night)
	}
}

// fired shows a gun, levelled by an angle, going off at its muzzle.
func fired(angle float64, muzzle ink.Vec) composer {
	return func(pic picture, gun Prop, r *ink.Rand) {
		const size = .4
		at := v(-.16, .02)
		pic.outdoors(-.1, r)
		pic.crowd(6, .75, ground+.02, .3, night, r)
		pic.burst(at.Add(muzzle.Mul(size)).Add(v(.1, 0)), .13)
		pic.hold(gun, at.X, at.Y, size, angle)
	}
}

// shelf shows a prop indoors, under a window.
func (pic picture) shelf(prop Prop, r *ink.Rand) {
	pic.indoors(v(-.2, 0))
	pic.outlook(v(.42, -.1), .19, .25, r)
	pic.Fill(ink.Box(v(0, .6), 9, .24, 0), night)
	pic.Fill(ink.Box(v(0, .37), 9, .025, 0), ink.Hex(0x946434))
	pic.hold(prop, -.22, .04, .37, 0)
}

// dropped shows a prop where it lies, with the dead not far off.
func (pic picture) dropped(prop Prop, r *ink.Rand) {
	pic.outdoors(.3, r)
	pic.walker(v(.34, .36), .56, gaits[int(r.In(0, 3))], true, night, r)
	pic.walker(v(.58, .33), .34, gaits[1], true, pic.haze(.12), r)
	shine(pic.Pen, v(-.24, .1), .5, lamplight.Fade(.5))
	pic.hold(prop, -.24, .1, .35, -.12)
}

func (pic picture) chase(shoe Prop, r *ink.Rand) {
	pic.outdoors(.1, r)
	pic.walker(v(-.56, ground), .6, gaits[1], false, night, r)
	person(pic.on(.1, ground, .78), running, longHair, night)
	pic.hold(shoe, .5, .26, .19, -.3)
}

func (pic picture) torchlit(torch Prop, r *ink.Rand) {
	pic.outdoors(-.9, r)
	pic.Soft(outline(-.28, 0, .9, -.5, .9, .42), .03, lamplight.Lit(.4).Fade(.8))
	pic.walker(v(.4, ground), .7, gaits[0], true, night, r)
	pic.hold(torch, -.42, .02, .26, .6)
}

func (pic picture) decoy(can Prop, r *ink.Rand) {
	pic.outdoors(-.2, r)
	for i := 1.0; i <= 3; i++ {
		pic.Fill(ink.Edge(ink.Disc(v(.42, .2), .13+.07*i), .008), pic.pale.Fade(.9/i))
	}
	pic.hold(can, .42, .2, .2, .3)
	pic.walker(v(-.16, ground), .74, gaits[1], false, night, r)
	pic.walker(v(-.52, ground), .58, gaits[1], false, night, r)
}
