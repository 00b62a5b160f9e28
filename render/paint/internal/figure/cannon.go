package figure

import (
	"deadair/gamecore"
	"deadair/render/paint/internal/ink"
)

// gunnerScale leaves the crew nearly the size of other men on a two-inch base.
const gunnerScale = .42

// cannon paints a field gun between two gunners, or its wreck.
func (f painter) cannon() {
	wrecked := f.pose.Posture == gamecore.Body
	gun := f.at(v(.1, 0), 0, 1)
	gun.carriage()
	gun.wheel(v(.1, -.42))
	if wrecked {
		gun.fallenWheel(v(.2, .66))
		gun.at(v(.1, -.05), -.55, 1).barrel()
	} else {
		gun.wheel(v(.1, .42))
		gun.barrel()
	}
	for _, man := range []struct {
		at    ink.Vec
		angle float64
		head  func(painter)
	}{{v(-.48, -.47), .5, bonnet}, {v(-.48, .47), -.5, plumedHat(linen)}} {
		crew := f.at(man.at, man.angle, gunnerScale)
		crew.head = man.head
		crew.pose.Holding = ""
		crew.person()
	}
}

func (f painter) carriage() {
	f.part(ink.Box(v(.1, 0), .05, .5, .02), .04, f.dye(0x6a4424))
	trail := ink.Poly{v(.36, -.2), v(.36, .2), v(-.2, .18), v(-.92, .08), v(-.92, -.08), v(-.2, -.18)}
	f.part(trail, .05, f.dye(0xa83c2c))
	for _, x := range []float64{-.84, -.6} {
		f.Fill(ink.Within(ink.Box(v(x, 0), .025, .3, 0), trail), f.dye(0x30323a))
	}
}

// wheel is upright, and so shows its iron tyre.
func (f painter) wheel(at ink.Vec) {
	f = f.at(at, 0, .6)
	f.part(ink.Box(v(0, 0), .1, .24, .05), .06, f.dye(walnut))
	f.part(ink.Box(v(0, 0), .62, .1, .07), .08, f.dye(ash).Lit(-.15))
	f.Solid(ink.Box(v(0, 0), .6, .05, .04), .04, f.dye(gunmetal))
}

func (f painter) fallenWheel(at ink.Vec) {
	f = f.at(at, 0, .6)
	for i := range 8 {
		f.Line(v(0, 0), ink.Polar(float64(i)*ink.Turn/8, .52), .07, f.dye(ash))
	}
	f.part(ink.Edge(ink.Disc(v(0, 0), .55), .11), .05, f.dye(walnut))
	f.part(ink.Disc(v(0, 0), .12), .08, f.dye(gunmetal))
}

func (f painter) barrel() {
	f = f.at(v(0, 0), 0, .6)
	bronze := f.dye(0xd8a440)
	f.part(ink.Union(ink.Disc(v(-.84, 0), .09), ink.Box(v(.16, 0), .07, .34, .03)), .07, bronze.Lit(-.2))
	f.part(ink.Union(ink.Disc(v(-.52, 0), .25), ink.Poly{v(-.52, -.25), v(1.46, -.16), v(1.46, .16), v(-.52, .25)}), .22, bronze)
	for _, hoop := range []ink.Vec{v(-.44, .28), v(.04, .25), v(.66, .22), v(1.42, .22)} {
		f.Solid(ink.Box(v(hoop.X, 0), .05, hoop.Y, .04), .05, bronze.Lit(.2))
	}
	f.Dot(v(-.28, 0), .045, ink.Dark(.9))
}
