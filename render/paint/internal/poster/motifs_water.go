package poster

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// ferry is a lit ship, and the dead who wade out to it.
func (pic picture) ferry(_ episodeFacts, r *ink.Rand) {
	const shore = .11
	pic.orb.Y -= .07
	pic.moon(.25)
	ship := pic.on(0, shore, .72)
	smoke(ship.At(v(-.06, -.42), 0), v(-.4, -.3), night)
	ship.Fill(ink.Union(
		outline(-.46, .02, -.5, -.11, .3, -.11, .52, -.16, .43, .02), ink.Box(v(-.04, -.15), .36, .05, .01), ink.Box(v(-.02, -.235), .27, .04, .01),
		ink.Box(v(.17, -.3), .06, .035, .008), outline(-.11, -.27, -.125, -.43, -.035, -.43, -.01, -.27), ink.Box(v(.19, -.42), .004, .1, 0),
	), night)
	ship.Fill(outline(-.121, -.39, -.118, -.36, -.024, -.36, -.029, -.39), warning.Lit(-.2))
	for x := -.36; x < .3; x += .05 {
		ship.Fill(ink.Box(v(x, -.15), .014, .017, .004), lamplight.Lit(r.About(.3)))
		ship.Dot(v(x+.02, -.065), .008, lamplight)
		if x > -.28 && x < .22 {
			ship.Fill(ink.Box(v(x, -.235), .014, .014, .004), lamplight.Lit(r.About(.3)))
		}
	}
	ship.Fill(ink.Box(v(.18, -.305), .04, .011, 0), lamplight)
	for _, end := range []ink.Vec{v(.51, -.16), v(-.49, -.12)} {
		for along := 0.0; along < 1; along += .075 {
			lamp(ship, sag(v(.19, -.52), end, .03, along), .004, lamplight)
		}
	}
	pic.water(shore)
	pic.fog(shore+.02, .04, .35)
	for i, at := range []ink.Vec{v(.04, .19), v(-.12, .22), v(.24, .31), v(-.27, .35)} {
		pic.wader(at, (at.Y-.09)*1.9, gaits[i%3], at.X > 0, r.Fork())
	}
}

// lighthouse is a light on a rock, the wreck that it has called, and her crew.
func (pic picture) lighthouse(_ episodeFacts, r *ink.Rand) {
	const shore = .13
	pic.orb = v(-.17, -.06)
	pic.moon(.18)
	hulk := pic.At(v(-.19, shore), -.13).Scaled(.3)
	hulk.Fill(outline(-.4, .1, -.48, -.22, -.28, -.2, -.25, -.12, .3, -.12, .68, -.27, .4, -.06, .3, .1), pic.haze(.12))
	for _, x := range []float64{-.14, .17} {
		hulk.Line(v(x, 0), v(x, -.95+x), .018, pic.haze(.12))
		for _, y := range []float64{-.5, -.78} {
			hulk.Fill(ink.Ragged(outline(x-.14, y+x/2, x+.14, y+x/2, x+.12, y+.24, x+.04, y+.12, x-.03, y+.25, x-.08, y+.14, x-.13, y+.22), .012, .06), pic.haze(.12))
		}
	}
	light := v(.17, -.35)
	beam(pic.At(light, ink.Turn/2-.1), 1.1, .2)
	beam(pic.At(light, -.1), 1.1, .2)
	tower := pic.on(light.X, .07, .5)
	tower.Shade(outline(-.15, .05, -.085, -.74, .085, -.74, .15, .05), func(at ink.Vec, _ float64) ink.Colour {
		return night.Mix(pic.pale, .5*ink.Ramp(-.1, .1, math.Sin(at.Y*20+at.X*6))*ink.Ramp(.12, -.15, at.X))
	})
	lamp(tower, v(0, -.84), .06, lamplight)
	tower.Fill(ink.Union(ink.Box(v(0, -.755), .13, .018, 0), outline(-.1, -.9, 0, -1, .1, -.9)), night)
	for _, x := range []float64{-.07, 0, .07} {
		tower.Line(v(x, -.76), v(x, -.9), .01, night)
	}
	pic.Fill(ink.Ragged(ink.Oval(v(.27, shore+.02), .27, .1), .02, .07), night)
	pic.water(shore)
	pic.fog(shore+.02, .04, .4)
	for i, at := range []ink.Vec{v(-.04, .2), v(.2, .29), v(-.2, .34)} {
		pic.wader(at, (at.Y-.08)*1.8, gaits[(i+2)%3], at.X > 0, r.Fork())
	}
}

// dam is three open sluices, and the dead along the top.
func (pic picture) dam(t episodeFacts, r *ink.Rand) {
	const crest, foot = -.1, .27
	pic.orb = v(0, -.24)
	pic.moon(.22)
	pic.grove(t.tree(), .4, crest+.02, .26, pic.haze(.2), r)
	pic.crowd(8, .3, crest, .13, night, r)
	pic.Shade(ink.Box(v(0, crest+5), 99, 5, 0), func(at ink.Vec, _ float64) ink.Colour {
		return pic.haze(.16*ink.Ramp(crest, foot, at.Y) + .05*ink.Streak(v(at.Y, at.X), 60) + .04)
	})
	for _, x := range []float64{-.19, 0, .19} {
		top := crest + .07
		fall := ink.Union(ink.Disc(v(x, top), .045), outline(x-.045, top, x+.045, top, x*1.2+.075, foot+.05, x*1.2-.075, foot+.05))
		pic.Shade(fall, func(at ink.Vec, _ float64) ink.Colour {
			water := pic.glow.Mix(pic.pale, .5+.7*ink.Streak(v(at.Y, at.X), 170))
			return night.Mix(water, ink.Ramp(top-.035, top+.03, at.Y)).Fade(ink.Ramp(foot+.05, foot-.02, at.Y))
		})
	}
	for _, x := range []float64{-.34, .34} {
		pic.Fill(ink.Union(ink.Box(v(x, crest-.04), .035, .07, 0), ink.Box(v(x, crest-.11), .045, .008, 0)), night)
		window(pic.Pen, x, crest-.06, .014, .02)
	}
	for range 30 {
		pic.Soft(ink.Disc(v(r.About(.36), foot+r.About(.03)), r.In(.02, .045)), .03, pic.pale.Fade(.4))
	}
	pic.knoll(v(-.08, .35), .6, r)
	lantern(person(pic.on(-.01, .37, .32), aiming, longHair, night))
}
