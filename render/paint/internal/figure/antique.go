package figure

import "deadair/render/paint/internal/ink"

// The hats and arms of an older world.

func plumedHat(plume uint32) func(painter) {
	return func(f painter) {
		f.part(ink.Disc(v(0, 0), .46), .08, f.dye(f.hat))
		f.part(ink.Disc(v(-.02, 0), .26), .2, f.dye(f.hat))
		f.part(ink.Limb(v(.14, .2), v(-.56, .34), .06, .15), .08, f.dye(plume))
	}
}

func pointedHat(f painter) {
	f.part(ink.Disc(v(0, 0), .5), .08, f.dye(f.hat))
	f.Fill(ink.Edge(ink.Disc(v(0, 0), .3), .07), f.dye(0xffd448))
	f.part(ink.Limb(v(0, 0), v(-.5, -.16), .26, .04), .2, f.dye(f.hat))
}

func blade(f painter) {
	f.part(ink.Limb(v(.12, 0), v(1, 0), .075, .035), .05, f.dye(0xe8ecf0))
	f.Line(v(.12, -.18), v(.12, .18), .07, f.dye(0xe0b040))
}

func polearm(f painter) {
	f.rod(-.6, .9, 0, .08, 0xd2a060)
	f.part(ink.Poly{v(.76, -.13), v(1.2, 0), v(.76, .13)}, .05, f.dye(steel))
}

func longbow(f painter) {
	f.Path(.025, f.dye(0xf4f0e0), v(.2, -.7), v(0, 0), v(.2, .7))
	f.part(ink.Within(ink.Edge(ink.Disc(v(-.4, 0), .9), .08), ink.Box(v(.5, 0), .32, .72, 0)), .04, f.dye(walnut))
	f.Taper(v(0, 0), v(.9, 0), .045, .03, f.dye(0xf0f4f8))
}
