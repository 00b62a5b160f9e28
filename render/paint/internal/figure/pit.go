package figure

import (
	"deadair/gamecore"
	"deadair/render/paint/internal/ink"
)

// pit paints a plague pit, which has neither a base nor a front: open, or filled in.
func (f painter) pit() {
	if f.pose.Posture == gamecore.Body {
		f.mound()
		return
	}
	sickly := ink.Hex(0xb6e648)
	hole := ink.Ragged(ink.Disc(v(0, 0), .7), .05, .25)
	f.Soft(ink.Disc(v(0, 0), 1.02), .14, ink.Dark(.55))
	f.earth(ink.Disc(v(0, 0), .98), .14)
	f.Fill(ink.Edge(ink.Ragged(ink.Disc(v(0, 0), .98), .02, .1), max(.035, 1.5*f.Pixel())), sickly)
	f.Shade(hole, func(at ink.Vec, depth float64) ink.Colour {
		fumes := ink.Ramp(.1, .6, depth) * (.45 + .5*ink.Cloud(at, 3))
		return ink.Hex(0x2c1e12).Mix(ink.Hex(0x060804), ink.Ramp(0, .12, depth)).Mix(sickly, ink.Clamp(fumes))
	})
	for i := range 5 {
		angle := float64(i)*ink.Turn/5 + f.rand.About(.2)
		f.at(ink.Polar(angle+.6, .84), f.rand.About(3), .12).remains(i%2 == 0)
		f.at(ink.Polar(angle, f.rand.In(.36, .5)), angle+f.rand.About(.4), .3).clambering()
	}
	f.at(v(0, 0), f.rand.About(3), .13).remains(true)
}

// clambering is the head and arms of one of the dead, on its way out.
func (f painter) clambering() {
	f.pose.Undead = true
	f.skin = 0xa9c486
	f.sleeve = 0x8c8468
	f.part(ink.Oval(v(-.15, 0), .3, .56), .2, f.dye(f.sleeve).Lit(-.35))
	for _, side := range []float64{-1, 1} {
		hand := v(f.rand.In(.75, 1.1), side*f.rand.In(.35, .6))
		f.arm(v(-.1, side*.48), hand, side)
		f.hand(hand)
	}
	scalp(f.at(v(.1, 0), 0, 1))
}

// remains paints a skull, or else a long bone.
func (f painter) remains(skull bool) {
	if !skull {
		f.part(ink.Union(ink.Limb(v(-.8, 0), v(.8, 0), .13, .13), ink.Oval(v(-.85, 0), .2, .3), ink.Oval(v(.85, 0), .2, .3)), .15, f.dye(bone))
		return
	}
	f.part(ink.Union(ink.Disc(v(0, 0), .66), ink.Box(v(.6, 0), .3, .38, .12)), .4, f.dye(bone))
	f.Dot(v(.25, -.27), .19, ink.Dark(.9))
	f.Dot(v(.25, .27), .19, ink.Dark(.9))
}

// earth paints a heap of dug soil.
func (f painter) earth(s ink.Shape, bevel float64) {
	f.SolidShaded(ink.Ragged(s, .03, .16), bevel, func(at ink.Vec, _ float64) ink.Colour {
		return ink.Hex(0x7c5c3c).Lit(.35*ink.Cloud(at, 6) + .25*ink.Grain(at, 26))
	})
}

// mound is a pit that has been filled, limed and marked with a cross.
func (f painter) mound() {
	f.Soft(ink.Disc(v(0, 0), .96), .12, ink.Dark(.4))
	f.earth(ink.Disc(v(0, 0), .94), .6)
	f.Shade(ink.Disc(v(0, 0), .75), func(at ink.Vec, depth float64) ink.Colour {
		return ink.Hex(linen).Fade(.4 * ink.Ramp(0, .3, depth) * ink.Ramp(-.1, .5, ink.Cloud(at, 4)+.5*ink.Grain(at, 30)))
	})
	f = f.at(v(0, 0), 0, .5)
	f.part(ink.Box(v(0, 0), .95, .11, .02), .06, ink.Hex(ash))
	f.part(ink.Box(v(.4, 0), .11, .55, .02), .06, ink.Hex(ash))
}
