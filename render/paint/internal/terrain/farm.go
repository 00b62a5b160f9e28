package terrain

import "deadair/render/paint/internal/ink"

// clapboard is painted timber, worn through in places.
func clapboard(rgb uint32) material {
	return func(p ink.Pen, at ink.Vec, thickness float64) ink.Colour {
		return timber(p, at, thickness).Mix(ink.Hex(rgb), .85-.5*ink.Ramp(.3, .7, ink.Cloud(at, 2)))
	}
}

func farmhouseRoof(p ink.Pen, outline ink.Shape, half ink.Vec, r *ink.Rand) {
	green := r.Pick(0x4c7060, 0x587468, 0x48686c)
	shingle := func(at ink.Vec) ink.Colour { return lapped(p, at, v(.4, .28), green) }
	gable(p, outline, half, shingle)
	p.Solid(ink.Edge(ink.Grown(outline, -.05), .1), .04, ink.Hex(0xe0dac4))
	ridge(p, outline, half, green.Lit(.15))
	bays, _ := spaced(half.X*.8, 2.8)
	for _, x := range bays {
		if at := v(x, half.Y*.62); half.Y > 2 && outline.Dist(at) < -.7 {
			dormer(p.At(at, ink.Turn/4), shingle, green)
		}
	}
	chimney(p, outline, v(half.X*r.In(.55, .7), -half.Y*.55), r)
}

// barnRoof is a gambrel of red tin: each side has a gentle slope, and then a steep one.
func barnRoof(p ink.Pen, outline ink.Shape, half ink.Vec, _ *ink.Rand) {
	knee := half.Y * .58
	gable(p, outline, half, func(at ink.Vec) ink.Colour {
		seam, lot := tiling(at, v(.42, knee), 0)
		worn := ink.Ramp(.15, .7, .8*ink.Cloud(v(at.X, at.Y*.3), 1.1)+.25*lot+.15*ink.Grain(at, 20))
		c := ink.Hex(0x8c4030).Mix(ink.Hex(0x7c7064), .7*worn)
		return c.Lit(.07*lot + .08*ink.Grain(at, 24) + .05 - .3*ink.Ramp(knee-.03, knee+.03, at.Y) - .4*groove(p, seam, .045))
	})
	p.Solid(ink.Edge(ink.Grown(outline, -.06), .12), .04, ink.Hex(0xe0dac4))
	ridge(p, outline, half, ink.Hex(0xb8b0a0))
	for _, side := range bothSides {
		if at := v(side*half.X*.78, 0); outline.Dist(at) < -.7 {
			cupola(p.At(at, 0))
		}
	}
}

func cupola(p ink.Pen) {
	top := ink.Box(v(0, 0), .45, .45, 0)
	castShadow(p, top, .4)
	edged(p, top, .04, ink.Hex(0xe0dac4))
	p.Solid(ink.Grown(top, -.07), .38, ink.Hex(0x6c8c80))
	vane := p.At(v(0, 0), -.6)
	raised(vane, ink.Union(ink.Box(v(0, 0), .36, .02, 0), ink.Poly{v(.5, 0), v(.3, -.1), v(.3, .1)}, ink.Box(v(-.32, 0), .08, .07, 0)), .05, ink.Hex(0xe0b848))
}

// hay is bales, each tied twice.
func hay(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	p.Fill(outline, ink.Hex(0x5c4820))
	columns, long := spaced(half.X, 1.2)
	rows, wide := spaced(half.Y, .7)
	for _, x := range columns {
		for _, y := range rows {
			if own := r.Fork(); p.Sees(ink.Disc(v(x, y), 1.5).Bounds()) && outline.Dist(v(x, y)) < 0 {
				bale(p.At(v(x, y), own.About(.05)), v(long-.02, wide-.02), own)
			}
		}
	}
}

func bale(p ink.Pen, half ink.Vec, r *ink.Rand) {
	c := r.Pick(0xd0b05c, 0xc4a050, 0xd8bc70)
	shift := r.Near(v(0, 0), 30)
	p.SolidShaded(ink.Ragged(ink.Box(v(0, 0), half.X, half.Y, .08), .015, .08), .14, func(at ink.Vec, _ float64) ink.Colour {
		return c.Lit(.28 * ink.Streak(v(at.Y, at.X).Add(shift), 34))
	})
	for _, side := range bothSides {
		p.Line(v(-half.X+.02, side*half.Y*.42), v(half.X-.02, side*half.Y*.42), .028, ink.Hex(0x70401c))
	}
	for range 8 {
		stalk(p, v(r.About(half.X), r.About(half.Y)), r)
	}
}

func stalk(p ink.Pen, at ink.Vec, r *ink.Rand) {
	p.Line(at, at.Add(ink.Polar(r.In(0, ink.Turn), r.In(.1, .26))), .022, r.Pick(0xe4cc80, 0xc8a858, 0xa88840))
}

// straw is strewn thickest in the middle.
func straw(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	shift := r.Near(v(0, 0), 30)
	thickness := func(at ink.Vec, depth float64) float64 {
		return ink.Ramp(-.1, min(half.Y, 1), depth*(.8+ink.Cloud(at.Add(shift), .7)))
	}
	p.Shade(outline, func(at ink.Vec, depth float64) ink.Colour {
		return ink.Hex(0xa08448).Lit(.25 * ink.Grain(at, 22)).Fade(.8 * ink.Ramp(.2, .8, thickness(at, depth)))
	})
	for at, r := range p.ScatterIn(outline, max(.075, p.Pixel()), .3, r.Int()) {
		if r.Chance(.8 * thickness(at, -outline.Dist(at))) {
			stalk(p, at, r)
		}
	}
}
