package terrain

import "deadair/render/paint/internal/ink"

// shopShelves are stocked on both sides of a spine, and partly looted.
func shopShelves(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	steel := ink.Hex(0xc4c0b0)
	edged(p, outline, .04, steel)
	p.Fill(ink.Grown(outline, -min(.05, half.Y*.2)), ink.Hex(0x4c4a46))
	rows, depth := spaced(half.Y*.9, .42)
	bays, width := spaced(half.X-.05, .62)
	for _, x := range bays {
		for _, y := range rows {
			if own := r.Fork(); p.Sees(ink.Disc(v(x, y), 1).Bounds()) && outline.Dist(v(x, y)) < 0 {
				goods(p.At(v(x, y), 0), v(width*.92, depth*.8), own)
			}
		}
	}
	for _, y := range rows[1:] {
		raised(p, ink.Within(ink.Box(v(0, y-depth), half.X, .035, 0), outline), .03, steel.Lit(.1))
	}
	for _, at := range posts(2*half.X-.06, 4*width) {
		p.Solid(ink.Within(ink.Box(v(at.X-half.X+.03, 0), .03, half.Y, 0), outline), .02, steel)
	}
}

// goods is one line of stock, in tins or in packets.
func goods(p ink.Pen, half ink.Vec, r *ink.Rand) {
	c := r.Pick(0xc83c2c, 0xe0b038, 0x3c78b0, 0x4c9454, 0xe4dcc4, 0xd8742c)
	tins := r.Chance(.45)
	columns, width := spaced(half.X, .18)
	for _, x := range columns {
		switch {
		case r.Chance(.17):
		case tins:
			for _, side := range bothSides {
				at := v(x, side*half.Y/2)
				p.Dot(at, min(width, half.Y/2)*.95, c)
				p.Dot(at, min(width, half.Y/2)*.5, chrome)
			}
		default:
			p.Solid(ink.Box(v(x, 0), width*.86, half.Y*r.In(.8, 1), .01), .03, c)
			p.Line(v(x-width*.4, 0), v(x+width*.4, 0), half.Y*.4, ink.Pale(.65))
		}
	}
}

// counter has a till that faces its back, and a bell.
func counter(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	veneer(p, outline, ink.Hex(0x80522e))
	top := r.Pick(0xd8c8a0, 0x8cb4a8, 0xd0905c)
	p.SolidShaded(ink.Grown(outline, -min(.07, half.Y*.2)), .02, func(at ink.Vec, _ float64) ink.Colour {
		return top.Lit(.05*ink.Grain(at, 24) + .06*ink.Cloud(at, 1.2))
	})
	size := min(half.Y, half.X/2, .5) / .4
	if at := v(half.X*.5, 0); outline.Dist(at) < 0 {
		till(p.At(at, 0).Scaled(size))
	}
	if at := v(-half.X*.5, 0); outline.Dist(at) < 0 {
		q := p.At(at, 0).Scaled(size)
		paper(q.At(v(-.1, -.03), r.About(.6)))
		raised(q, ink.Disc(v(.25, .1), .075), .04, ink.Hex(0xe8c050))
	}
}

func till(p ink.Pen) {
	edged(p, ink.Box(v(0, -.26), .22, .09, 0), .02, ink.Hex(0x34302c))
	for _, x := range []float64{-.13, 0, .13} {
		p.Fill(ink.Box(v(x, -.27), .045, .055, 0), ink.Hex(0x88b078))
	}
	raised(p, ink.Box(v(0, .03), .27, .22, .04), .06, ink.Hex(0x7c848c))
	p.Fill(ink.Box(v(0, .16), .17, .045, .01), ink.Hex(0x20342c))
	for i := range 8 {
		p.Dot(v(float64(i%4)*.11-.165, float64(i/4)*.1-.09), .032, linen)
	}
}
