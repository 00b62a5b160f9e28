package paint

import "deadair/render/paint/internal/ink"

func keys(p ink.Pen) {
	ring := v(-.3, -.36)
	for _, key := range []struct {
		angle float64
		metal uint32
	}{{1.45, 0xd4dce4}, {.5, 0xffd448}} {
		q := p.At(ring, key.angle)
		bow := ink.Without(ink.Disc(v(.34, 0), .24), ink.Disc(v(.26, 0), .08))
		outlined(q, ink.Union(bow, ink.Box(v(.8, 0), .36, .08, .03), ink.Box(v(1.06, .14), .06, .11, .01), ink.Box(v(.85, .12), .05, .09, .01)), key.metal)
	}
	p.Solid(ink.Edge(ink.Disc(ring, .27), .08), .04, ink.Hex(0xe8ecf0))
}

func radio(p ink.Pen) {
	p.Taper(v(.36, -.25), v(.56, -.92), .1, .05, ink.Hex(0xe0e4e8))
	outlined(p, ink.Box(v(0, .12), .66, .44, .1), 0x74904c)
	p.Dot(v(-.28, .13), .3, ink.Dark(.8))
	for _, y := range []float64{-.02, .13, .28} {
		p.Line(v(-.48, y), v(-.08, y), .06, ink.Hex(0xc8ccb0))
	}
	p.Fill(ink.Box(v(.33, -.06), .22, .11, .03), ink.Hex(0xffe9a0))
	p.Line(v(.38, -.15), v(.38, .03), .05, ink.Hex(0xd82c22))
	for _, x := range []float64{.2, .46} {
		outlined(p, ink.Disc(v(x, .31), .075), 0xe8e4d4)
	}
}

func generator(p ink.Pen) {
	outlined(p, ink.Edge(ink.Box(v(0, 0), .64, .5, .14), .08), 0xb4bcc4)
	outlined(p, ink.Box(v(0, 0), .52, .38, .08), 0xf08c1c)
	p.Fill(ink.Poly{v(.12, -.34), v(-.24, .06), v(-.03, .06), v(-.12, .34), v(.24, -.08), v(.03, -.08)}, ink.Dark(.95))
	outlined(p, ink.Disc(v(-.36, -.22), .06), 0xe8e4d4)
}

func medicine(p ink.Pen) {
	outlined(p, ink.Edge(ink.Box(v(0, -.42), .24, .16, .08), .09), 0xb4bcc4)
	outlined(p, ink.Box(v(0, .1), .62, .48, .12), 0xf4f0e4)
	p.Fill(ink.Union(ink.Box(v(0, .1), .34, .12, .02), ink.Box(v(0, .1), .12, .34, .02)), ink.Hex(0x1c9c54))
}
