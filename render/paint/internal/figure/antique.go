package figure

import "deadair/render/paint/internal/ink"

// Historical hats and weapons.

func plumedHat(plume uint32) func(painter) {
	return func(f painter) {
		f.part(ink.Disc(v(0, 0), .46), .08, f.dye(f.hat))
		f.part(ink.Disc(v(-.02, 0), .26), .2, f.dye(f.hat))
		f.part(ink.Limb(v(.14, .2), v(-.56, .34), .06, .15), .08, f.dye(plume))
	}
}

// lacedHat is an officer's, edged with gold so that he stands out in a crowd.
func lacedHat(f painter) {
	f.part(ink.Disc(v(0, 0), .46), .06, f.dye(0xffd448))
	f.Solid(ink.Disc(v(0, 0), .35), .06, f.dye(f.hat))
	f.part(ink.Disc(v(-.02, 0), .22), .2, f.dye(f.hat).Lit(.2))
	f.part(ink.Limb(v(.14, .2), v(-.56, .34), .06, .15), .08, f.dye(linen))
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

const brass = 0xe0b040

// matchlock is a long gun, with its slow match alight.
func matchlock(f painter) {
	f.part(ink.Poly{v(-.46, -.13), v(-.1, -.07), v(.8, -.06), v(.8, .06), v(-.1, .07), v(-.46, .13)}, .07, f.dye(walnut))
	f.part(ink.Limb(v(.08, 0), v(1.06, 0), .035, .05), .04, f.dye(steel))
	for _, x := range []float64{.42, .74} {
		f.Line(v(x, -.06), v(x, .06), .05, f.dye(brass))
	}
	f.Path(.035, f.dye(0xf0e8d0), v(-.1, .1), v(-.02, .28), v(.16, .26), v(.2, .13))
	f.flame(v(.2, .12), .07)
}

func flintlock(f painter) {
	f.part(ink.Limb(v(-.14, .04), v(.42, 0), .095, .06), .07, f.dye(walnut))
	f.part(ink.Limb(v(.16, 0), v(.64, 0), .03, .055), .04, f.dye(brass))
	f.Dot(v(-.17, .04), .07, f.dye(brass))
	f.Line(v(.14, .04), v(.18, .15), .05, f.dye(steel))
}

func greatBlade(f painter) {
	f.rod(-.3, .14, 0, .09, 0x5a3420)
	f.part(ink.Poly{v(.14, -.1), v(1.1, -.08), v(1.3, 0), v(1.1, .08), v(.14, .1)}, .06, f.dye(0xe8ecf0))
	f.Line(v(.22, 0), v(.95, 0), .03, f.dye(gunmetal))
	f.part(ink.Limb(v(.14, -.28), v(.14, .28), .04, .04), .04, f.dye(brass))
	f.Dot(v(-.32, 0), .08, f.dye(brass))
}

func halberd(f painter) {
	f.rod(-.8, .95, 0, .08, 0xd2a060)
	f.part(ink.Poly{
		v(1.28, 0), v(.94, .06), v(.9, .12), v(1.04, .32), v(.82, .37), v(.6, .32), v(.74, .12), v(.72, -.06), v(.7, -.27), v(.88, -.07), v(.96, -.05),
	}, .05, f.dye(steel))
	f.Dot(v(.62, 0), .075, f.dye(0xd02828))
}

// targe is a round shield in its bearer's colour, tipped up so that its face shows.
func targe(f painter) {
	face := ink.Oval(v(0, 0), .33, .42)
	f.part(face, .1, f.dye(steel))
	f.Solid(ink.Grown(face, -.06), .2, f.dye(f.sleeve).Lit(-.1))
	f.Fill(ink.Within(ink.Box(v(0, 0), .4, .06, 0), ink.Grown(face, -.06)), f.dye(0xf4f0e0))
	f.part(ink.Disc(v(0, 0), .09), .09, f.dye(brass))
}
