package poster

import "deadair/render/paint/internal/ink"

// The pictures of the Late Show cards.

// tilted returns the picture with its origin at some feet, leaning by an angle.
func (pic picture) tilted(feet ink.Vec, angle float64) picture {
	pic.Pen = pic.At(feet, angle)
	return pic
}

// jumpCut is a strip of film, from whose middle frame someone has got away.
func (pic picture) jumpCut(reel Prop, r *ink.Rand) {
	pic.outdoors(0, r)
	pic.walker(v(-.5, ground), .66, gaits[1], false, night, r)
	person(pic.on(.48, ground, .66), running, longHair, night)
	pic.Fill(ink.Box(v(0, 0), .25, 1, 0), night)
	pic.Fill(ink.Ragged(ink.Box(v(0, 0), .19, .33, .06), .03, .1), ink.Pale(.95))
	pic.hold(reel, 0, 0, .19, 0)
	for _, y := range []float64{-.46, .46} {
		pic.Fill(ink.Box(v(0, y), 9, .07, 0), night)
		for x := -.9; x < 1; x += .12 {
			pic.Fill(ink.Box(v(x, y*.96), .028, .022, .008), pic.pale)
		}
	}
}

func (pic picture) stunt(_ Prop, r *ink.Rand) {
	pic.outdoors(0, r)
	pic.crowd(6, .4, ground+.02, .3, night, r)
	pic.burst(v(-.32, .02), .13)
	person(pic.tilted(v(-.16, .1), .7).Scaled(.62), running, brimmed, night)
	person(pic.on(.6, ground, .5), standing, brimmed, pic.haze(.15))
}

func (pic picture) adBreak(set Prop, r *ink.Rand) {
	pic.indoors(v(0, 0))
	pic.Fill(ink.Box(v(0, .6), 9, .24, 0), night)
	shine(pic.Pen, v(0, .04), .6, pic.glow.Fade(.7))
	pic.hold(set, 0, .08, .34, 0)
	pic.walker(v(-.54, .72), 1, gaits[0], false, night, r)
	pic.walker(v(.56, .76), 1, gaits[2], true, night, r)
}

func (pic picture) fireball(plunger Prop, r *ink.Rand) {
	pic.outdoors(-.9, r)
	pic.burst(v(.2, .14), .42)
	pic.tilted(v(.02, .1), -.7).walker(v(0, 0), .44, gaits[1], false, night, r)
	pic.tilted(v(.38, .06), .8).walker(v(0, 0), .44, gaits[2], true, night, r)
	pic.dusk(.36, .42, night)
	pic.Curve(v(-.4, .38), v(-.1, .3), v(.16, .4), .012, lamplight)
	pic.hold(plunger, -.48, .2, .22, 0)
}

func (pic picture) retake(board Prop, r *ink.Rand) {
	pic.outdoors(.3, r)
	person(pic.on(.16, ground, .66), swinging, longHair, pic.haze(.4))
	person(pic.on(.32, ground, .66), swinging, longHair, night)
	pic.walker(v(.66, ground), .62, gaits[1], true, night, r)
	pic.hold(board, -.34, .06, .34, -.12)
}

func (pic picture) gale(fan Prop, r *ink.Rand) {
	pic.outdoors(.26, r)
	for range 12 {
		from := v(r.In(-.3, .3), r.In(-.32, .3))
		pic.Taper(from, from.Add(v(r.In(.2, .45), -.03)), .004, .014, pic.pale.Fade(.8))
	}
	pic.tilted(v(.08, ground-.03), .55).walker(v(0, 0), .66, gaits[1], true, night, r)
	pic.tilted(v(.4, .2), 1).walker(v(0, 0), .44, gaits[2], true, night, r)
	pic.hold(fan, -.44, .12, .32, 0)
}

func (pic picture) behindYou(_ Prop, r *ink.Rand) {
	pic.outdoors(-.08, r)
	pic.walker(v(-.3, .66), 1.1, gaits[1], false, night, r)
	lantern(person(pic.on(.3, ground+.04, .66), standing, longHair, night))
}

func (pic picture) stumble(shoe Prop, r *ink.Rand) {
	pic.outdoors(.14, r)
	pic.walker(v(-.56, ground), .7, gaits[1], false, night, r)
	person(pic.tilted(v(0, ground-.04), .65).Scaled(.74), running, longHair, night)
	pic.hold(shoe, -.22, .3, .13, -.4)
}

func (pic picture) misfire(gun Prop, r *ink.Rand) {
	pic.outdoors(.4, r)
	pic.walker(v(.5, .62), 1, gaits[1], true, night, r)
	pic.hold(gun, -.28, .04, .38, -.08)
}

func (pic picture) fogbank(_ Prop, r *ink.Rand) {
	pic.outdoors(0, r)
	pic.crowd(7, .7, .34, .4, pic.haze(.25), r)
	pic.fog(.22, .22, .9)
	pic.crowd(3, .6, ground+.1, .7, night, r)
	pic.fog(.4, .18, 1)
	pic.fog(.46, .14, 1)
}

func (pic picture) cellar(_ Prop, r *ink.Rand) {
	pic.indoors(v(-.2, 0))
	pic.outlook(v(.34, .06), .2, .42, r)
	pic.Fill(ink.Box(v(0, .64), 9, .2, 0), night)
	lantern(person(pic.on(-.3, .46, .82), standing, bareheaded, night))
}

func (pic picture) sittingUp(_ Prop, r *ink.Rand) {
	pic.outdoors(-.24, r)
	pic.tilted(v(-.12, .72), -.2).walker(v(0, 0), 1, gaits[1], false, night, r)
	claw(pic.on(-.6, ground+.04, .34), pic.glow)
	person(pic.on(.46, ground, .5), rallying, brimmed, night)
}
