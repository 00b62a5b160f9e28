package figure

import "deadair/render/paint/internal/ink"

// Heads are painted round the origin, and are about .34 in radius.

func (f painter) face() {
	f.part(ink.Union(ink.Oval(v(.03, 0), .35, .31), ink.Disc(v(.36, 0), .065), ink.Box(v(0, 0), .06, .35, .06)), .18, f.dye(f.skin))
}

func (f painter) eye(at ink.Vec) {
	if !f.pose.Undead {
		f.Dot(at, .035, ink.Dark(.9))
		return
	}
	f.Dot(at, .075, ink.Dark(.8))
	f.Dot(at, .04, f.dye(0xff5a30))
}

// locks paints hair in the shape s, combed out from the crown.
func (f painter) locks(s ink.Shape, crown ink.Vec) {
	hair := f.dye(f.hair)
	f.part(s, .2, hair)
	f.Shade(ink.Grown(s, -.02), func(at ink.Vec, _ float64) ink.Colour {
		out := at.Sub(crown)
		sheen := ink.Ramp(.02, .16, out.Len()) * ink.Ramp(.5, .16, out.Len())
		return hair.Lit(.25*sheen + .5*ink.Grain(out.Unit(), 5)).Fade(.55)
	})
}

func cropped(f painter) {
	f.face()
	f.locks(ink.Oval(v(-.07, 0), .3, .31), v(-.14, 0))
}

func parted(f painter) {
	f.face()
	f.locks(ink.Union(ink.Oval(v(-.07, 0), .3, .32), ink.Limb(v(.12, -.12), v(.14, .14), .1, .13)), v(-.02, -.14))
	f.Line(v(-.18, -.13), v(.2, -.14), .025, f.dye(f.skin).Fade(.7))
}

func quiff(f painter) {
	f.face()
	f.locks(ink.Union(ink.Oval(v(-.08, 0), .29, .31), ink.Limb(v(0, 0), v(.28, .04), .2, .1)), v(.3, .04))
}

func afro(f painter) {
	f.at(v(.08, 0), 0, 1).face()
	s := ink.Ragged(ink.Disc(v(-.08, 0), .37), .03, .12)
	f.part(s, .25, f.dye(f.hair).Lit(.3))
	f.Shade(s, func(at ink.Vec, _ float64) ink.Colour { return ink.Relief(.25 * ink.Grain(at, 22)) })
}

func longHair(f painter) {
	f.face()
	f.locks(ink.Union(ink.Oval(v(-.07, 0), .32, .35), ink.Ragged(ink.Oval(v(-.34, 0), .32, .36), .04, .16)), v(.14, 0))
}

func ponytail(f painter) {
	f.locks(ink.Limb(v(-.38, 0), v(-.72, .12), .14, .06), v(-.2, 0))
	cropped(f)
}

func pigtails(f painter) {
	for _, side := range []float64{-1, 1} {
		f.locks(ink.Limb(v(-.24, side*.33), v(-.55, side*.5), .15, .07), v(0, 0))
	}
	cropped(f)
	f.Dot(v(-.18, -.29), .08, f.dye(0xf04050))
	f.Dot(v(-.18, .29), .08, f.dye(0xf04050))
}

func flowerInHair(f painter) {
	longHair(f)
	f.part(ink.Grown(ink.Star(v(.02, -.25), 5, .13, .05), .04), .04, f.dye(0xfff0f0))
	f.Dot(v(.02, -.25), .045, f.dye(0xf0b020))
}

func headband(f painter) {
	f.Path(.09, f.dye(0xd02424), v(-.62, -.14), v(-.3, 0), v(-.6, .18))
	cropped(f)
	f.Fill(ink.Edge(ink.Disc(v(-.03, 0), .29), .09), f.dye(0xd02424))
}

func spectacles(f painter) {
	cropped(f)
	for _, y := range []float64{-.15, .15} {
		f.part(ink.Oval(v(.32, y), .085, .12), .03, f.dye(0xbfeaff))
	}
}

func bald(f painter) {
	f.part(ink.Oval(v(.26, 0), .22, .24), .1, f.dye(f.hair))
	f.face()
	f.Soft(ink.Disc(v(-.02, 0), .08), .1, ink.Pale(.45))
}

func peakedCap(f painter) {
	f.part(ink.Oval(v(.24, 0), .26, .27), .1, f.dye(0x1c1c24))
	f.Line(v(.44, -.1), v(.44, .1), .03, ink.Pale(.5))
	crown := ink.Grown(ink.Star(v(-.04, 0), 4, .31, .31), .06)
	f.part(crown, .12, f.dye(f.hat))
	f.Fill(ink.Edge(ink.Grown(crown, -.06), .03), f.dye(0xdfe6f2).Fade(.7))
	f.Fill(ink.Star(v(.14, 0), 5, .14, .07), f.dye(0xffd448))
}

func ballCap(f painter) {
	f.part(ink.Box(v(.3, 0), .26, .24, .18), .08, f.dye(0xf0ece0))
	f.part(ink.Disc(v(-.02, 0), .33), .24, f.dye(f.hat))
	for i := range 6 {
		f.Line(v(-.02, 0), v(-.02, 0).Add(ink.Polar(float64(i)*ink.Turn/6, .3)), .018, ink.Dark(.35))
	}
	f.Dot(v(-.02, 0), .05, ink.Pale(.9))
}

func capBackwards(f painter) {
	f.at(v(.06, 0), 0, 1).face()
	ballCap(f.at(v(-.05, 0), ink.Turn/2+.2, .94))
}

func helmet(f painter) {
	shell := ink.Oval(v(0, 0), .38, .35)
	f.part(ink.Oval(v(.04, 0), .43, .39), .08, f.dye(f.hat).Lit(-.2))
	f.part(shell, .3, f.dye(f.hat).Lit(.2))
	camouflage(f, shell)
	f.Fill(ink.Box(v(-.05, .28), .1, .04, .01), f.dye(0xf0ece0))
}

func footballHelmet(f painter) {
	f.Fill(ink.Edge(ink.Oval(v(.2, 0), .3, .25), .06), f.dye(0xe8e8e8))
	shell := ink.Oval(v(-.02, 0), .38, .34)
	f.part(shell, .26, f.dye(f.hat))
	f.Fill(ink.Within(ink.Box(v(0, 0), .45, .07, 0), shell), f.dye(f.top))
}

// brimmed paints a hat with a brim of the given radius.
func (f painter) brimmed(brim float64, band uint32) {
	f.part(ink.Oval(v(0, 0), brim*1.06, brim), .08, f.dye(f.hat))
	f.part(ink.Oval(v(0, 0), .3, .27), .03, f.dye(band))
	f.Solid(ink.Oval(v(0, 0), .235, .205), .14, f.dye(f.hat).Lit(.22))
}

func strawHat(f painter) {
	f.brimmed(.47, 0x7a3a1c)
	for i := range 26 {
		out := ink.Polar(float64(i)*ink.Turn/26, 1)
		f.Line(out.Mul(.35), out.Mul(f.rand.In(.46, .54)), .02, f.dye(f.hat).Lit(f.rand.About(.4)))
	}
	f.Line(v(-.12, 0), v(.12, 0), .05, ink.Dark(.25))
}

func parsonsHat(f painter) {
	f.brimmed(.44, 0x77747f)
	f.Line(v(-.15, 0), v(.16, 0), .075, f.dye(0xffffff))
	f.Line(v(.06, -.11), v(.06, .11), .075, f.dye(0xffffff))
}

func beret(f painter) {
	cropped(f)
	f.part(ink.Oval(v(-.06, .07), .33, .36), .16, f.dye(f.hat))
	f.Dot(v(.14, -.12), .06, f.dye(0xffd448))
}

func scalp(f painter) {
	f.part(ink.Oval(v(.3, 0), .15, .17), .05, f.dye(f.goreColour(0x7a1616)))
	skull := ink.Oval(v(0, 0), .34, .31)
	f.part(skull, .22, f.dye(f.skin).Lit(.12))
	for range 9 {
		root := f.rand.Near(v(-.12, 0), .17)
		f.Taper(root, root.Add(root.Sub(v(.1, 0)).Unit().Mul(.17)), .05, .015, f.dye(f.hair).Lit(-.3))
	}
	f.gore(skull, f.rand.Near(v(-.05, 0), .22), .08)
	f.eye(v(.23, -.125))
	f.eye(v(.23, .125))
}

func brains(f painter) {
	scalp(f)
	wound := ink.Ragged(ink.Disc(v(-.08, f.rand.About(.1)), .16), .04, .14)
	f.SolidShaded(wound, .06, func(at ink.Vec, _ float64) ink.Colour {
		return f.dye(f.goreColour(0xd0707a)).Lit(.6 * ink.Cloud(at, 11))
	})
}

func lankHair(f painter) {
	scalp(f)
	f.locks(ink.Ragged(ink.Oval(v(-.2, f.rand.About(.08)), .26, .29), .07, .16), v(.1, 0))
}

func wildHair(f painter) {
	scalp(f)
	f.locks(ink.Star(v(-.17, 0), 9, .38, .2), v(0, 0))
}

func smallHead(f painter) { scalp(f.at(v(.04, 0), 0, .76)) }

func topHat(f painter) {
	scalp(f.at(v(.14, 0), 0, 1))
	f.at(v(-.12, 0), 0, .95).brimmed(.4, 0xd02828)
}
