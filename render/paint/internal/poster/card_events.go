package poster

import "deadair/render/paint/internal/ink"

// The pictures of things that happen.

func (pic picture) faint(_ Prop, r *ink.Rand) {
	pic.outdoors(-.12, r)
	person(pic.on(-.1, ground, .78), swooning, longHair, night)
	pic.walker(v(.5, ground), .8, gaits[1], true, night, r)
}

func (pic picture) lastStand(_ Prop, r *ink.Rand) {
	pic.outdoors(0, r)
	pic.crowd(8, .75, ground+.02, .42, pic.haze(.12), r)
	pic.Fill(ink.Oval(v(0, .5), .36, .22), night)
	rifle(person(pic.on(-.02, .3, .68), aiming, brimmed, night))
	pic.burst(v(.43, -.25), .07)
}

func (pic picture) barricade(planks Prop, r *ink.Rand) {
	pic.indoors(v(0, 0))
	pic.outlook(v(.14, -.04), .3, .3, r)
	pic.hold(planks, .14, .04, .42, 0)
	person(pic.on(-.5, .72, 1.05), swinging, bareheaded, night)
}

func (pic picture) sewer(lid Prop, r *ink.Rand) {
	pic.outdoors(0, r)
	shine(pic.Pen, v(0, .36), .4, pic.glow)
	pic.walker(v(0, .82), 1.15, gaits[0], false, night, r)
	pic.Fill(ink.Box(v(0, .6), 9, .2, 0), night)
	pic.Fill(ink.Edge(ink.Oval(v(0, .41), .24, .04), .015), pic.glow)
	pic.hold(lid, -.46, .26, .22, .4)
}

func (pic picture) decay(skull Prop, r *ink.Rand) {
	pic.outdoors(0, r)
	pic.crows(7, r)
	pic.hold(skull, 0, .14, .36, .2)
	pic.dusk(.36, .42, night)
}

func (pic picture) speech(_ Prop, r *ink.Rand) {
	pic.outdoors(0, r)
	pic.Fill(ink.Box(v(0, .38), .15, .1, .01), night)
	person(pic.on(0, .28, .66), rallying, bareheaded, night)
	for i, hat := range []headgear{brimmed, longHair, bareheaded, brimmed} {
		person(pic.on([]float64{-.6, -.36, .34, .56}[i], .72, .7), []gait{standing, rallying}[i%2], hat, night)
	}
}

func (pic picture) rising(_ Prop, r *ink.Rand) {
	pic.outdoors(.08, r)
	headstone(pic.on(-.42, ground, .52), night, r)
	headstone(pic.on(.54, ground, .3), night, r)
	claw(pic.on(.06, ground+.04, .74), pic.glow)
}

func (pic picture) breakIn(_ Prop, r *ink.Rand) {
	pic.indoors(v(0, 0))
	pic.outlook(v(0, -.02), .36, .34, r)
	for _, x := range []float64{-.3, .3} {
		claw(pic.At(v(x*.7, .36), x*1.7).Scaled(.56), pic.glow)
	}
	for range 14 {
		at := ink.Polar(r.In(0, 6.3), r.In(.3, .6))
		pic.Fill(ink.Poly{at, r.Near(at, .07), r.Near(at, .07)}, pic.pale.Fade(.9))
	}
}

func (pic picture) wandering(_ Prop, r *ink.Rand) {
	pic.outdoors(0, r)
	pic.crowd(9, .7, .31, .24, pic.haze(.2), r)
	pic.crowd(3, .72, ground+.02, .66, night, r)
}

func (pic picture) recovery(_ Prop, r *ink.Rand) {
	pic.outdoors(0, r)
	pic.Path(.014, ink.Hex(0xd8322a), outline(-.9, 0, -.5, 0, -.44, -.2, -.37, .16, -.31, 0, .3, 0, .36, -.28, .44, .18, .5, 0, .9, 0)...)
	person(pic.on(0, ground, .74), rallying, bareheaded, night)
}

func (pic picture) punch(_ Prop, r *ink.Rand) {
	pic.outdoors(0, r)
	reeling := pic
	reeling.Pen = pic.At(v(.08, ground), .35)
	reeling.walker(v(0, 0), .8, gaits[2], false, night, r)
	person(pic.on(-.16, ground, .84), aiming, bareheaded, night)
	pic.burst(v(.19, -.25), .1)
}

func (pic picture) sighted(sights Prop, r *ink.Rand) {
	pic.outdoors(0, r)
	pic.walker(v(.14, 1.4), 1.7, gaits[0], false, night, r)
	pic.hold(sights, 0, -.07, .4, 0)
}

func (pic picture) dodge(_ Prop, r *ink.Rand) {
	pic.outdoors(0, r)
	person(pic.on(-.26, ground, .74), ducking, bareheaded, night)
	pic.walker(v(.28, ground), .86, gaits[1], true, night, r)
}
