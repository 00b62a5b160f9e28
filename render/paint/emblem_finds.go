package paint

import "deadair/render/paint/internal/ink"

func dollsHead(p ink.Pen) {
	outlined(p, ink.Union(ink.Disc(v(0, -.12), .66), ink.Disc(v(-.68, .2), .24), ink.Disc(v(.68, .2), .24)), gold)
	outlined(p, ink.Disc(v(0, .14), .54), 0xf4d4bc)
	p.Dot(v(-.21, .04), .11, ink.Hex(0x3878c0))
	p.Dot(v(.21, .04), .13, ink.Dark(.95))
	p.Fill(ink.Oval(v(0, .42), .12, .06), ink.Hex(red))
}

func firstAid(p ink.Pen) {
	outlined(p, ink.Edge(ink.Box(v(0, -.46), .3, .2, .1), .1), iron)
	outlined(p, ink.Box(v(0, .12), .8, .56, .12), bone)
	p.Fill(ink.Union(ink.Box(v(0, .12), .36, .12, 0), ink.Box(v(0, .12), .12, .36, 0)), ink.Hex(0x389858))
}

func shells(p ink.Pen) {
	for _, x := range []float64{-.52, 0, .52} {
		outlined(p, ink.Box(v(x, -.08), .19, .6, .06), red)
		outlined(p, ink.Box(v(x, .52), .21, .17, .02), gold)
	}
}

func bottleBomb(p ink.Pen) {
	p = p.At(v(0, .05), .3)
	outlined(p, ink.Union(ink.Box(v(0, .42), .3, .46, .14), ink.Box(v(0, -.16), .11, .26, .02)), 0x589858)
	p.Fill(ink.Box(v(0, .46), .3, .18, 0), ink.Hex(bone))
	outlined(p, ink.Limb(v(0, -.58), v(.16, -1), .22, .02), 0xf07828)
	p.Fill(ink.Limb(v(0, -.54), v(.06, -.76), .11, .02), ink.Hex(0xffe890))
}

func hammer(p ink.Pen) {
	for _, x := range []float64{.36, .7} {
		p.Taper(v(x, .3), v(x-.08, .86), .09, .03, ink.Hex(steel))
		p.Line(v(x-.1, .29), v(x+.1, .31), .07, ink.Hex(steel))
	}
	p = diagonal(p.At(v(-.14, -.1), 0))
	rod(p, -.9, .5, 0, .16, timber)
	outlined(p, ink.Poly{v(.34, -.5), v(.68, -.16), v(.68, .38), v(.4, .38), v(.42, -.16)}, iron)
}

func torch(p ink.Pen) {
	p = diagonal(p)
	p.Fill(ink.Poly{v(.2, -.24), v(.94, -.5), v(.94, .5), v(.2, .24)}, ink.Hex(0xfff0b0).Fade(.75))
	rod(p, -1, -.1, 0, .3, red)
	outlined(p, ink.Poly{v(-.16, -.16), v(.22, -.28), v(.22, .28), v(-.16, .16)}, steel)
}

func mug(p ink.Pen) {
	outlined(p, ink.Edge(ink.Disc(v(.46, .28), .27), .12), bone)
	outlined(p, ink.Box(v(-.1, .3), .48, .5, .14), bone)
	p.Fill(ink.Oval(v(-.1, -.06), .38, .09), ink.Hex(0x3a2214))
	for _, x := range []float64{-.3, .08} {
		p.Path(.07, ink.Pale(.7), v(x, -.36), v(x+.09, -.54), v(x-.04, -.72), v(x+.05, -.9))
	}
}

func shoe(p ink.Pen) {
	outlined(p, ink.Grown(ink.Poly{v(-.76, -.42), v(-.44, -.3), v(-.16, -.46), v(.26, -.02), v(.8, .16), v(.82, .36), v(-.76, .36)}, .05), red)
	rod(p, -.86, .92, .44, .18, bone)
	for _, x := range []float64{-.16, 0, .16} {
		p.Line(v(x, x-.24), v(x-.16, x-.06), .06, ink.Hex(bone))
	}
}

func helmet(p ink.Pen) {
	shell := ink.Within(ink.Disc(v(0, .06), .78), ink.Box(v(0, -.2), 1, .84, 0))
	outlined(p, shell, bone)
	p.Fill(ink.Within(ink.Edge(ink.Disc(v(.1, .2), .72), .14), shell), ink.Hex(red))
	p.Fill(ink.Within(ink.Box(v(.5, .1), .56, .22, .16), shell), ink.Hex(0x1c2c3c))
}

func textbook(p ink.Pen) {
	p = p.At(v(0, 0), -.12)
	outlined(p, ink.Box(v(.06, .06), .58, .76, .04), bone)
	outlined(p, ink.Box(v(-.02, -.04), .58, .76, .04), 0x6a3c78)
	skull(p.At(v(0, -.06), 0).Scaled(.5))
}

func coin(p ink.Pen) {
	outlined(p, ink.Disc(v(0, 0), .78), gold)
	p.Fill(ink.Edge(ink.Disc(v(0, 0), .63), .05), ink.Dark(.4))
	p.Solid(ink.Star(v(0, 0), 5, .48, .21), .1, ink.Hex(0xffe8a0))
}

func phial(p ink.Pen) {
	outlined(p, ink.Box(v(0, -.62), .17, .18, .04), timber)
	outlined(p, ink.Union(ink.Box(v(0, .3), .46, .52, .2), ink.Box(v(0, -.3), .2, .2, .02)), 0x88b8cc)
	p.Fill(ink.Box(v(0, .32), .32, .22, .03), ink.Hex(bone))
	p.Fill(ink.Star(v(0, .32), 4, .19, .07), ink.Hex(red))
}
