package terrain

import "deadair/render/paint/internal/ink"

var linen = ink.Hex(0xe8e2d0)

// veneer paints polished wood with its grain along x.
func veneer(p ink.Pen, s ink.Shape, c ink.Colour) {
	p.Fill(ink.Grown(s, .018), ink.Dark(.7))
	p.SolidShaded(s, .05, func(at ink.Vec, _ float64) ink.Colour { return c.Lit(.13*ink.Streak(at, 30) + .06*ink.Cloud(at, 1.5)) })
}

// bedding paints a mattress with its pillows at -x, and a blanket that is turned down.
func bedding(p ink.Pen, half ink.Vec, blanket func(ink.Vec) ink.Colour, r *ink.Rand) {
	p.Solid(ink.Box(v(0, 0), half.X, half.Y, .06), .08, linen.Lit(-.12))
	pillows, width := spaced(half.Y*.9, .85)
	for _, y := range pillows {
		raised(p.At(v(-half.X*.74, y), r.About(.12)), ink.Box(v(0, 0), half.X*.17, width*.82, .09), .04, linen.Lit(.08))
	}
	shift := r.Near(v(0, 0), 30)
	cover := ink.Box(v(half.X*.28, 0), half.X*.72, half.Y+.02, .05)
	p.Soft(cover, .04, ink.Dark(.5))
	p.SolidShaded(cover, .1, func(at ink.Vec, _ float64) ink.Colour {
		rumple := ink.Cloud(at.Add(shift), 1.3) - ink.Cloud(at.Add(shift).Add(p.Light.Mul(.08)), 1.3)
		return blanket(at).Lit(.4 * rumple)
	})
	raised(p.At(v(-half.X*.38, 0), r.About(.06)), ink.Box(v(0, 0), half.X*.09, half.Y+.02, .03), .02, linen)
}

// bed has a wooden frame and a patchwork quilt.
func bed(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	oak, dye := r.Pick(0x7c5230, 0x684428), r.Pick(0xa04438, 0x44688c, 0x5c7c48, 0xb88430)
	veneer(p, outline, oak.Lit(-.2))
	bedding(p, v(half.X*.92, half.Y*.88), func(at ink.Vec) ink.Colour {
		seam, lot := tiling(at, v(.27, .27), 0)
		return dye.Mix(linen, .45*ink.Clamp(lot)).Lit(.12*min(lot, 0) - .25*groove(p, seam, .02))
	}, r)
	for _, end := range bothSides {
		board(p, v(end*half.X*.95, -half.Y), v(end*half.X*.95, half.Y), half.X*.1, oak.Lit(.15))
	}
}

// cot is the iron bed of a ward or a cell.
func cot(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	edged(p, outline, .04, ink.Hex(0x50585c))
	wool := r.Pick(0x6c9cb0, 0x78a8a0)
	bedding(p, v(half.X*.92, half.Y*.84), func(at ink.Vec) ink.Colour {
		return wool.Mix(linen, .7*groove(p, max(at.X-half.X*.6, half.X*.6-at.X), .1))
	}, r)
	for _, side := range bothSides {
		edged(p, ink.Box(v(side*half.X*.96, 0), .035, half.Y, .035), .035, chrome)
		edged(p, ink.Box(v(-half.X*.1, side*half.Y*.93), half.X*.4, .025, .025), .025, chrome)
	}
	if r.Chance(.35) {
		p.Soft(ink.Ragged(ink.Disc(r.Near(v(0, 0), half.Y*.4), half.Y*.3), .06, .15), .02, ink.Hex(0x741814).Fade(.8))
	}
}

// table is laid for a meal that nobody finished.
func table(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	oak := r.Pick(0xb88850, 0xc09860, 0xa87444)
	veneer(p, outline, oak)
	p.Fill(ink.Edge(ink.Grown(outline, -.09), .015), ink.Dark(.25))
	size := min(half.Y*.3, .16)
	places, _ := spaced(half.X*.85, .9)
	for _, x := range places {
		for _, side := range bothSides {
			if at := v(x+r.About(.06), side*half.Y*.5); r.Chance(.75) && outline.Dist(at) < -size {
				raised(p, ink.Disc(at, size), .015, linen)
				p.Dot(at, size*.58, r.Pick(0xc8c4b4, 0xc8c4b4, 0x985830))
				raised(p, ink.Disc(at.Add(v(size*1.6, -side*size*.5)), size*.36), .03, r.Pick(0x5888a0, 0xb04434))
			}
		}
	}
}

func chair(p ink.Pen, _ ink.Poly, half ink.Vec, r *ink.Rand) {
	oak := ink.Hex(0x9c6c3c)
	seat := ink.Box(v(0, half.Y*.05), half.X*.88, half.Y*.88, half.Y*.3)
	p.Shadow(seat, .04)
	veneer(p, seat, oak)
	p.Solid(ink.Grown(seat, -half.Y*.2), .08, r.Pick(0x9c3c30, 0xa85030))
	raised(p, ink.Box(v(0, -half.Y*.8), half.X*.95, half.Y*.17, .05), .05, oak.Lit(.15))
}

func sofa(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	cloth := r.Pick(0x6c7c3c, 0xb0702c, 0x8c4038, 0x4c6c78)
	arm := min(.18, half.Y*.4)
	p.Fill(ink.Grown(outline, .01), cloth.Lit(-.7))
	seats, width := spaced(half.X-arm, .75)
	for _, x := range seats {
		p.Solid(ink.Box(v(x, half.Y*.25), width*.98, half.Y*.73, .07), .12, cloth.Lit(.12))
		p.Dot(v(x, half.Y*.3), .02, ink.Dark(.45))
	}
	raised(p, ink.Box(v(0, -half.Y*.7), half.X, half.Y*.3, .1), .08, cloth)
	for _, side := range bothSides {
		raised(p, ink.Box(v(side*(half.X-arm/2), half.Y*.1), arm*.55, half.Y*.88, .09), .06, cloth)
	}
	raised(p.At(v(seats[0]-width*.3, -half.Y*.05), r.In(.3, .8)), ink.Box(v(0, 0), half.Y*.34, half.Y*.34, .05), .04, ink.Hex(0xdcc890))
}

func bench(p ink.Pen, _ ink.Poly, half ink.Vec, r *ink.Rand) {
	oak := r.Pick(0xa47c48, 0x98703c)
	for _, end := range bothSides {
		p.Solid(ink.Box(v(end*half.X*.8, 0), .045, half.Y, .02), .03, rubber.Lit(.2))
	}
	for i, y := range []float64{.72, .22, -.28, -.8} {
		board(p, v(-half.X, y*half.Y), v(half.X, y*half.Y), half.Y*.4, oak.Lit(r.About(.08)+.25*float64(i/3)))
	}
}

// desk has a typewriter, papers and a lamp.
func desk(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	veneer(p, outline, ink.Hex(0x704a2c))
	p = p.Scaled(min(half.Y, half.X/1.8) / .45)
	p.Fill(ink.Box(v(0, .05), .36, .28, .02), ink.Hex(0x3c6448))
	raised(p, ink.Box(v(0, .06), .2, .17, .04), .04, ink.Hex(0x8c9894))
	p.Fill(ink.Box(v(0, -.16), .12, .1, 0), linen)
	p.Line(v(-.24, -.07), v(.24, -.07), .06, rubber)
	for _, y := range []float64{.08, .16} {
		p.Line(v(-.14, y), v(.14, y), .04, rubber)
	}
	for range 3 {
		paper(p.At(r.Near(v(.56, .05), .08), ink.Turn/4+r.About(.5)))
	}
	p.Soft(ink.Disc(v(-.55, -.08), .16), .12, ink.Hex(0xffd878).Fade(.4))
	raised(p, ink.Box(v(-.56, -.2), .15, .07, .06), .06, ink.Hex(0x38946c))
}

// bookshelves are tipped back, so that the spines show.
func bookshelves(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	oak := ink.Hex(0x845834)
	veneer(p, outline, oak)
	frame := min(.06, half.Y*.25)
	p.Fill(ink.Grown(outline, -frame), oak.Lit(-.75))
	rows, depth := spaced(half.Y-frame, max(.45, half.Y/2))
	for _, y := range rows {
		for x := frame - half.X + .05; x < half.X-frame-.04; x += r.In(.07, .1) {
			tall := depth * r.In(1.1, 1.75)
			if c := r.Pick(0xa03c30, 0x3c6488, 0x4c7848, 0xc8a858, 0xd8ccb0, 0x6c4468); r.Chance(.88) && outline.Dist(v(x, y)) < 0 {
				p.Solid(ink.Box(v(x, y-depth+tall/2), .034, tall/2, 0), .02, c)
			}
		}
	}
	for _, at := range posts(2*half.X-frame, 1) {
		p.Solid(ink.Within(ink.Box(v(at.X-half.X+frame/2, 0), frame/2, half.Y, 0), outline), .02, oak)
	}
}

// stove is a black range with a pan on it.
func stove(p ink.Pen, outline ink.Poly, half ink.Vec, _ *ink.Rand) {
	iron := ink.Hex(0x44444a)
	edged(p, outline, .06, iron)
	p.Line(v(-half.X*.85, half.Y*.9), v(half.X*.85, half.Y*.9), .04, chrome)
	size := min(half.Y*.48, half.X*.36)
	for _, side := range bothSides {
		edged(p, ink.Disc(v(side*half.X*.48, half.Y*.15), size), .03, iron.Lit(-.35))
	}
	p.Fill(ink.Edge(ink.Disc(v(-half.X*.48, half.Y*.15), size*.55), size*.25), ink.Hex(0xe06828))
	pan := v(half.X*.48, half.Y*.15)
	raised(p, ink.Union(ink.Disc(pan, size*.85), ink.Limb(pan, pan.Add(v(-size*.6, size*1.5)), .025, .025)), .04, ink.Hex(0xc07c48))
	p.Dot(pan, size*.62, ink.Hex(0x54341c))
	raised(p, ink.Disc(v(0, -half.Y*.62), size*.6), .06, iron.Lit(.3))
	p.Dot(v(0, -half.Y*.62), size*.38, ink.Dark(1))
}
