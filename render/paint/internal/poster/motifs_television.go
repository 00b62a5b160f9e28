package poster

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// tube is the glow of a television's screen.
var tube = ink.Hex(0xa8f0d0)

// television paints a set a unit wide, whose screen is centred on the pen's origin, and returns that screen.
func television(p ink.Pen) ink.Shape {
	screen := ink.Box(v(0, 0), .36, .28, .09)
	p.Fill(ink.Union(ink.Box(v(.06, 0), .5, .35, .04), ink.Oval(v(.06, -.35), .09, .05)), night)
	for _, side := range []float64{-1, 1} {
		tip := v(.06+side*.27, -.68+side*.04)
		p.Line(v(.06, -.37), tip, .009, night)
		p.Dot(tip, .014, night)
		p.Taper(v(.06+side*.36, .33), v(.06+side*.45, .62), .06, .022, night)
	}
	for _, y := range []float64{-.19, -.06} {
		p.Fill(ink.Edge(ink.Disc(v(.465, y), .04), .009), tube.Fade(.55))
		p.Line(v(.465, y), v(.485, y-.025), .009, tube.Fade(.55))
	}
	for y := .06; y < .27; y += .035 {
		p.Line(v(.42, y), v(.51, y), .008, tube.Fade(.3))
	}
	p.Soft(screen, .05, tube.Fade(.5))
	return screen
}

// scanLines darkens a screen in stripes, and toward its rim.
func scanLines(p ink.Pen, screen ink.Shape) {
	p.Shade(screen, func(at ink.Vec, depth float64) ink.Colour {
		return night.Fade(.09 + .09*math.Sin(at.Y*330) + .55*ink.Ramp(.06, -.01, depth))
	})
}

// studio is a television set before a curtain, and a hand that comes out of it.
func (pic picture) studio(_ episodeFacts, r *ink.Rand) {
	pic.Wash(func(at ink.Vec) ink.Colour {
		fold := math.Sin(at.X*70 + 3*ink.Cloud(v(at.X, at.Y*.1), 6))
		return night.Mix(pic.low.Lit(.1), ink.Ramp(.85, .05, at.Sub(v(0, -.1)).Len())*(.78+.22*fold)+.08)
	})
	pic.Shade(ink.Box(v(0, 5.24), 99, 5, 0), func(at ink.Vec, _ float64) ink.Colour {
		return night.Mix(tube, .5*ink.Ramp(.5, 0, v(at.X, (at.Y-.3)*3).Len()))
	})
	pic.Line(v(-9, -.5), v(9, -.5), .008, night)
	for _, side := range []float64{-1, 1} {
		spot := pic.At(v(side*.31, -.45), ink.Turn/4+side*.45)
		beam(spot, .75, .2)
		spot.Fill(outline(-.06, -.022, .02, -.028, .045, -.05, .025, 0, .045, .05, .02, .028, -.06, .022), night)
	}
	neon(pic.Pen, "ON AIR", v(0, -.43), v(.075, .018), warning)
	set := pic.on(-.035, -.04, .56)
	screen := television(set)
	set.Shade(screen, func(at ink.Vec, _ float64) ink.Colour {
		return tube.Lit(.35*ink.Streak(at, 90) + .6*ink.Ramp(.35, 0, at.Len()))
	})
	scanLines(set, screen)
	claw(set.At(v(-.03, .3), .06+r.About(.03)).Scaled(.56), pic.low)
	pic.walker(v(-.33, .42), .36, gaits[1], false, night, r)
	pic.walker(v(.34, .43), .33, gaits[0], true, night, r)
}

// testCard is a set that shows colour bars, and the dead who watch it.
func (pic picture) testCard(_ episodeFacts, r *ink.Rand) {
	pic.groundPlane(false)
	shine(pic.Pen, v(0, -.1), .75, tube.Fade(.9))
	set := pic.on(-.04, -.09, .68)
	screen := television(set)
	bars := []uint32{0xe8e8dc, 0xe8d830, 0x38c8d0, 0x40b840, 0xc840b0, 0xd83028, 0x3048c8}
	set.Shade(screen, func(at ink.Vec, _ float64) ink.Colour {
		torn := at.X + .04*ink.Ramp(.025, 0, math.Abs(at.Y+.2))
		across := ink.Clamp(torn/.72+.5) * .999
		if at.Y > .18 {
			return night.Mix(ink.Pale(1), math.Floor(across*5)/4)
		}
		return ink.Hex(bars[int(across*float64(len(bars)))])
	})
	dial := ink.Disc(v(0, -.03), .175)
	set.Fill(dial, ink.Pale(1))
	set.Fill(ink.Union(ink.Edge(dial, .014), ink.Edge(ink.Disc(v(0, -.03), .145), .004)), night)
	skull(set.At(v(0, -.04), 0).Scaled(1.75), night, r)
	scanLines(set, screen)
	pic.fog(horizon+.06, .08, .7)
	pic.crowd(7, .46, .47, .29, night, r)
}

// driveIn is a screen on which a hand rises, over ranks of parked cars.
func (pic picture) driveIn(t episodeFacts, r *ink.Rand) {
	pic.country(t, false)
	for _, x := range []float64{-.24, -.08, .08, .24} {
		lattice(pic.Pen, v(x, horizon+.01), v(x, 0), .04, .04, 5, night)
	}
	screen := ink.Box(v(0, -.15), .33, .19, 0)
	pic.Soft(screen, .08, pic.glow.Fade(.7))
	pic.Fill(ink.Grown(screen, .012), night)
	pic.Shade(screen, func(at ink.Vec, _ float64) ink.Colour {
		return pic.pale.Mix(pic.glow, ink.Ramp(.1, .45, at.Sub(v(0, -.15)).Len())+.1*ink.Streak(v(at.Y, at.X), 120))
	})
	shadow := pic
	shadow.Pen = pic.above(.042)
	shadow.walker(v(-.17, .42), .8, gaits[1], false, pic.haze(.12), r)
	person(shadow.on(.21, .11, .36), running, longHair, pic.haze(.12))
	neon(pic.Pen, "DRIVE-IN", v(0, -.41), v(.15, .024), pic.glow)
	pic.fog(horizon+.03, .07, .7)
	for row, size := range []float64{.085, .14, .25} {
		for x := -size * (.65*float64(row%2) + 13.65); x < pic.view.Hi.X+size; x += size * 1.3 {
			carEnd(pic.on(x, horizon-.025+size*.72, size), pic.haze(.12-.06*float64(row)), pic.glow.Fade(.8), warning)
		}
	}
	pic.walker(v(0, .38), .24, gaits[2], false, night, r)
}

// transmitter is a mast on a hill that the dead climb, and a helicopter.
func (pic picture) transmitter(t episodeFacts, r *ink.Rand) {
	pic.orb = v(.05, -.1)
	pic.moon(.28)
	pic.country(t, false)
	for ring := .14; ring < .7; ring += .09 {
		pic.Fill(ink.Within(ink.Edge(ink.Disc(v(.13, -.47), ring), .003), ink.Box(v(0, -5), 99, 5.15, 0)), pic.pale.Fade(.55-.7*ring))
	}
	pic.mast(v(.13, .19), .66)
	pic.knoll(v(.06, .17), .55, r)
	pic.Fill(ink.Box(v(-.02, .15), .085, .04, 0), night)
	window(pic.Pen, -.04, .145, .016, .012)
	beam(pic.At(v(-.16, -.23), 1.2), .5, .13)
	person(pic.on(-.03, .112, .11), rallying, longHair, night)
	helicopter(pic.At(v(-.21, -.27), .16).Scaled(.3), lamplight)
	pic.fog(.31, .09, .75)
	pic.crowd(11, .55, .39, .19, night, r)
}
