package paint

import "deadair/render/paint/internal/ink"

// diagonal turns +x along the rising diagonal, where a long thing has most room.
func diagonal(p ink.Pen) ink.Pen { return p.At(v(0, 0), -.72) }

func rod(p ink.Pen, from, to, y, width float64, rgb uint32) {
	outlined(p, ink.Box(v((from+to)/2, y), (to-from)/2, width/2, .03), rgb)
}

func chain(p ink.Pen) {
	for i := range 7 {
		x := float64(i-3) * .3
		outlined(diagonal(p).At(v(x, .35*x*x-.15), .6*x), ink.Edge(ink.Oval(v(0, 0), .19, .12), .08), steel)
	}
}

func sword(p ink.Pen) {
	p = diagonal(p)
	outlined(p, ink.Poly{v(-.5, -.06), v(.5, -.08), v(1.2, -.22), v(1.04, -.02), v(.5, .08), v(-.5, .09)}, steel)
	rod(p, -1.1, -.52, .02, .16, red)
	outlined(p, ink.Oval(v(-.5, .02), .06, .22), gold)
}

func fireAxe(p ink.Pen) {
	p = diagonal(p)
	rod(p, -1.05, .9, 0, .14, timber)
	outlined(p, ink.Poly{v(.66, -.42), v(.8, -.08), v(.92, .5), v(.36, .5), v(.52, -.08)}, red)
	p.Line(v(.38, .48), v(.9, .48), .1, ink.Hex(steel))
}

func bat(p ink.Pen) {
	p = diagonal(p)
	outlined(p, ink.Union(ink.Limb(v(-.9, 0), v(.86, 0), .05, .2), ink.Disc(v(-1, 0), .11)), 0xdcb478)
	p.Line(v(-.84, 0), v(-.44, 0), .15, ink.Dark(.75))
}

func shovel(p ink.Pen) {
	p = diagonal(p)
	rod(p, -.85, .4, 0, .12, timber)
	outlined(p, ink.Edge(ink.Box(v(-.96, 0), .13, .17, .06), .08), iron)
	outlined(p, ink.Poly{v(.3, -.3), v(.82, -.3), v(1.14, 0), v(.82, .3), v(.3, .3)}, steel)
}

func powerSaw(p ink.Pen) {
	p = p.At(v(0, 0), -.4)
	for i := range 6 {
		x := float64(i) * .17
		p.Line(v(x, -.24), v(x+.06, .24), .08, ink.Hex(bone))
	}
	outlined(p, ink.Limb(v(-.2, 0), v(.86, 0), .15, .13), steel)
	outlined(p, ink.Edge(ink.Box(v(-.58, -.26), .3, .24, .12), .09), iron)
	outlined(p, ink.Box(v(-.52, .06), .42, .28, .1), 0xe87828)
}

func longGun(p ink.Pen) {
	p = diagonal(p)
	rod(p, -.2, 1.2, -.04, .08, iron)
	rod(p, -.3, .24, -.23, .12, iron)
	outlined(p, ink.Poly{v(-1.1, 0), v(-.3, -.06), v(.56, 0), v(.56, .1), v(-.44, .14), v(-1.06, .34)}, timber)
}

func shortGun(p ink.Pen) {
	p = p.At(v(0, 0), -.4)
	outlined(p, ink.Limb(v(-.3, -.04), v(-.8, .3), .14, .17), timber)
	rod(p, -.34, .9, -.2, .12, iron)
	rod(p, -.34, .9, -.06, .12, iron)
	rod(p, -.1, .5, .09, .13, timber)
}

func revolver(p ink.Pen) {
	outlined(p, ink.Edge(ink.Disc(v(-.16, .1), .17), .06), iron)
	outlined(p, ink.Limb(v(-.48, -.1), v(-.68, .52), .15, .19), timber)
	rod(p, -.5, .92, -.32, .16, steel)
	rod(p, -.38, .14, -.22, .36, iron)
}

func nailGun(p ink.Pen) {
	rod(p, .3, .94, -.3, .07, steel)
	rod(p, .2, .36, .2, .9, iron)
	outlined(p, ink.Limb(v(-.44, -.1), v(-.52, .56), .15, .15), 0x484440)
	outlined(p, ink.Box(v(-.18, -.3), .6, .26, .12), gold)
}
