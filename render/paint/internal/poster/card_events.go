package poster

import "deadair/render/paint/internal/ink"

// The pictures of things that happen.

func (s scene) faint(_ Prop, r *ink.Rand) {
	s.outdoors(-.12, r)
	person(s.on(-.1, ground, .78), swooning, longHair, night)
	s.walker(v(.5, ground), .8, gaits[1], true, night, r)
}

func (s scene) lastStand(_ Prop, r *ink.Rand) {
	s.outdoors(0, r)
	s.crowd(8, .75, ground+.02, .42, s.haze(.12), r)
	s.Fill(ink.Oval(v(0, .5), .36, .22), night)
	rifle(person(s.on(-.02, .3, .68), aiming, brimmed, night))
	s.burst(v(.43, -.25), .07)
}

func (s scene) barricade(planks Prop, r *ink.Rand) {
	s.indoors(v(0, 0))
	s.outlook(v(.14, -.04), .3, .3, r)
	s.hold(planks, .14, .04, .42, 0)
	person(s.on(-.5, .72, 1.05), swinging, bareheaded, night)
}

func (s scene) sewer(lid Prop, r *ink.Rand) {
	s.outdoors(0, r)
	shine(s.Pen, v(0, .36), .4, s.glow)
	s.walker(v(0, .82), 1.15, gaits[0], false, night, r)
	s.Fill(ink.Box(v(0, .6), 9, .2, 0), night)
	s.Fill(ink.Edge(ink.Oval(v(0, .41), .24, .04), .015), s.glow)
	s.hold(lid, -.46, .26, .22, .4)
}

func (s scene) decay(skull Prop, r *ink.Rand) {
	s.outdoors(0, r)
	s.crows(7, r)
	s.hold(skull, 0, .14, .36, .2)
	s.dusk(.36, .42, night)
}

func (s scene) speech(_ Prop, r *ink.Rand) {
	s.outdoors(0, r)
	s.Fill(ink.Box(v(0, .38), .15, .1, .01), night)
	person(s.on(0, .28, .66), rallying, bareheaded, night)
	for i, hat := range []headgear{brimmed, longHair, bareheaded, brimmed} {
		person(s.on([]float64{-.6, -.36, .34, .56}[i], .72, .7), []gait{standing, rallying}[i%2], hat, night)
	}
}

func (s scene) rising(_ Prop, r *ink.Rand) {
	s.outdoors(.08, r)
	headstone(s.on(-.42, ground, .52), night, r)
	headstone(s.on(.54, ground, .3), night, r)
	claw(s.on(.06, ground+.04, .74), s.glow)
}

func (s scene) breakIn(_ Prop, r *ink.Rand) {
	s.indoors(v(0, 0))
	s.outlook(v(0, -.02), .36, .34, r)
	for _, x := range []float64{-.3, .3} {
		claw(s.At(v(x*.7, .36), x*1.7).Scaled(.56), s.glow)
	}
	for range 14 {
		at := ink.Polar(r.In(0, 6.3), r.In(.3, .6))
		s.Fill(ink.Poly{at, r.Near(at, .07), r.Near(at, .07)}, s.pale.Fade(.9))
	}
}

func (s scene) wandering(_ Prop, r *ink.Rand) {
	s.outdoors(0, r)
	s.crowd(9, .7, .31, .24, s.haze(.2), r)
	s.crowd(3, .72, ground+.02, .66, night, r)
}

func (s scene) recovery(_ Prop, r *ink.Rand) {
	s.outdoors(0, r)
	s.Path(.014, ink.Hex(0xd8322a), outline(-.9, 0, -.5, 0, -.44, -.2, -.37, .16, -.31, 0, .3, 0, .36, -.28, .44, .18, .5, 0, .9, 0)...)
	person(s.on(0, ground, .74), rallying, bareheaded, night)
}

func (s scene) punch(_ Prop, r *ink.Rand) {
	s.outdoors(0, r)
	reeling := s
	reeling.Pen = s.At(v(.08, ground), .35)
	reeling.walker(v(0, 0), .8, gaits[2], false, night, r)
	person(s.on(-.16, ground, .84), aiming, bareheaded, night)
	s.burst(v(.19, -.25), .1)
}

func (s scene) sighted(sights Prop, r *ink.Rand) {
	s.outdoors(0, r)
	s.walker(v(.14, 1.4), 1.7, gaits[0], false, night, r)
	s.hold(sights, 0, -.07, .4, 0)
}

func (s scene) dodge(_ Prop, r *ink.Rand) {
	s.outdoors(0, r)
	person(s.on(-.26, ground, .74), ducking, bareheaded, night)
	s.walker(v(.28, ground), .86, gaits[1], true, night, r)
}
