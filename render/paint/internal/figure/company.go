package figure

import "deadair/render/paint/internal/ink"

// The dress and gear of a company of pike and shot.

const (
	ash   = 0xe2bc7c
	linen = 0xf4f0e0
)

// lobsterPot is a round helmet with a peak, and a tail of plates over the neck.
func lobsterPot(f painter) {
	for i := range 3 {
		f.part(ink.Oval(v(-.42+.1*float64(i), 0), .16, .3), .05, f.dye(f.hat).Lit(-.25))
	}
	f.part(ink.Oval(v(.24, 0), .22, .25), .06, f.dye(f.hat).Lit(-.3))
	f.part(ink.Disc(v(0, 0), .31), .28, f.dye(f.hat).Lit(.15))
	f.Line(v(-.26, 0), v(.26, 0), .04, ink.Dark(.35))
}

func tonsure(f painter) {
	f.face()
	f.locks(ink.Oval(v(-.05, 0), .31, .33), v(-.04, 0))
	f.Solid(ink.Disc(v(-.03, 0), .19), .14, f.dye(f.skin).Lit(.15))
}

func woollenHood(f painter) {
	f.at(v(.1, 0), 0, 1).face()
	cowl := ink.Union(ink.Oval(v(-.06, 0), .33, .35), ink.Limb(v(-.26, 0), v(-.66, -.12), .18, .04))
	f.part(ink.Without(cowl, ink.Disc(v(.44, 0), .22)), .2, f.dye(f.hat))
}

// surplice spreads behind a priest, with a cross on its back.
func surplice(f painter, s ink.Shape) {
	f.part(ink.Within(ink.Oval(v(-.1, 0), .58, .62), ink.Box(v(-.5, 0), .4, 1, 0)), .2, f.dye(f.top))
	f.straps(s, .46, .16, 0x8a38b8)
	f.Line(v(-.62, 0), v(-.2, 0), .09, f.dye(0x8a38b8))
	f.Line(v(-.42, -.15), v(-.42, .15), .09, f.dye(0x8a38b8))
}

func quiver(f painter, _ ink.Shape) {
	f.part(ink.Limb(v(-.44, -.3), v(-.4, .36), .1, .13), .1, f.dye(0x8a5428))
	for _, x := range []float64{-.52, -.39, -.26} {
		f.Taper(v(-.4, .44), v(x, .72), .04, .11, f.dye(linen))
	}
}

func pike(f painter) {
	f.rod(-1.42, 1.2, 0, .075, ash)
	f.part(ink.Poly{v(1.08, 0), v(1.17, -.075), v(1.38, 0), v(1.17, .075)}, .04, f.dye(0xf0f4f8))
}

func staff(f painter) {
	f.rod(-.6, .7, 0, .085, walnut)
	f.part(ink.Union(ink.Box(v(.84, 0), .22, .045, .02), ink.Box(v(.88, 0), .045, .18, .02)), .04, f.dye(0xffd448))
}

// drum is slung before its bearer, with a stick over it from either hand.
func drum(f painter) {
	middle := v(.22, -.36)
	f.part(ink.Disc(middle, .42), .06, f.dye(0xd02828))
	f.Solid(ink.Disc(middle, .32), .05, f.dye(0xfaf2d8))
	for i := range 10 {
		f.Dot(middle.Add(ink.Polar(float64(i)*ink.Turn/10, .375)), .028, f.dye(linen))
	}
	f.Taper(v(0, 0), v(.34, -.28), .05, .075, f.dye(0x5a3420))
	f.Taper(v(0, -.76), v(.36, -.48), .05, .075, f.dye(0x5a3420))
}
