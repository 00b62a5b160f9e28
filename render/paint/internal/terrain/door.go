package terrain

import (
	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint/internal/ink"
)

// door is a style of door that swings.
type door struct {
	// leaf paints one from its hinge along x, and wreck what is left when it is broken.
	leaf  func(p ink.Pen, width float64)
	wreck func(p ink.Pen, length float64, r *ink.Rand)
	frame ink.Colour
}

func doorOf(style maps.Style) door {
	switch style {
	case "glass":
		return door{glassLeaf, shards, chrome}
	case "steel":
		return door{steelLeaf, scrapMetal, ink.Hex(0x687078)}
	case "bars":
		return door{barredLeaf, scrapMetal, ink.Hex(0x50545c)}
	}
	return door{plankLeaf, splinters, whitewash}
}

func (d door) paint(p ink.Pen, length, thickness float64, g gamecore.Gate, r *ink.Rand) {
	threshold(p, length, thickness, r)
	angle := 0.0
	if g.Open {
		angle = 1.75
	}
	if wide := leafOf(length); g.Broken {
		d.wreck(p, length, r)
	} else {
		d.leaf(p.At(v(0, 0), angle), wide)
		if wide < length {
			d.leaf(p.At(v(length, 0), ink.Turn/2-angle), wide)
		}
	}
	jambs(p, length, thickness, d.frame)
}

func threshold(p ink.Pen, length, thickness float64, r *ink.Rand) {
	slab(p, ink.Box(v(length/2, 0), length/2, thickness/2+.17, .03), ink.Hex(0x8c8474), r)
}

func plankLeaf(p ink.Pen, width float64) {
	board(p, v(0, 0), v(width, 0), .2, ink.Hex(0xb0482c))
	for _, strap := range []float64{.18, .6} {
		p.Line(v(width*strap, -.08), v(width*strap, .08), .05, ink.Dark(.7))
	}
	for _, side := range bothSides {
		p.Dot(v(width*.86, side*.13), .045, ink.Hex(0xf0cc60))
	}
}

// glassLeaf has a red frame and push bars, so that it is not taken for a window.
func glassLeaf(p ink.Pen, width float64) {
	edged(p, ink.Bar(v(0, 0), v(width, 0), .22), .04, ink.Hex(0xc04c2c))
	plateGlass(p.At(v(width*.1, 0), 0), width*.8, .11)
	for _, side := range bothSides {
		edged(p, ink.Limb(v(width*.55, side*.17), v(width*.9, side*.17), .025, .025), .02, ink.Hex(0xf0cc60))
	}
}

func steelLeaf(p ink.Pen, width float64) {
	edged(p, ink.Bar(v(0, 0), v(width, 0), .24), .05, ink.Hex(0x56708c))
	for _, at := range posts(width*.8, .22) {
		p.Dot(at.Add(v(width*.1, 0)), .028, chrome)
	}
	for _, side := range bothSides {
		edged(p, ink.Limb(v(width*.72, side*.17), v(width*.88, side*.17), .028, .028), .02, ink.Hex(0xf0cc60))
	}
}

func barredLeaf(p ink.Pen, width float64) {
	edged(p, ink.Bar(v(0, 0), v(width, 0), .07), .03, ink.Hex(0x484c54))
	for _, at := range posts(width*.9, .19) {
		edged(p, ink.Disc(at.Add(v(width*.05, 0)), .055), .05, chrome.Lit(-.1))
	}
	edged(p, ink.Box(v(width*.85, 0), .1, .11, .02), .04, ink.Hex(0xc8a040))
}

// shutter rolls up out of the way, and leaves its warning stripes on the floor.
func shutter(p ink.Pen, length, thickness float64, g gamecore.Gate, r *ink.Rand) {
	p.Shade(ink.Bar(v(0, 0), v(length, 0), thickness+.4), func(at ink.Vec, depth float64) ink.Colour {
		if depth > .11 {
			return ink.Hex(0x8c8474).Lit(.1 * ink.Grain(at, 28))
		}
		return hazardStripes(p, at)
	})
	switch {
	case g.Broken:
		scrapMetal(p, length, r)
	case !g.Open:
		curtain := ink.Bar(v(0, 0), v(length, 0), thickness+.12)
		p.Fill(ink.Grown(curtain, .025), ink.Dark(.8))
		p.SolidShaded(curtain, .05, func(at ink.Vec, _ float64) ink.Colour {
			slat, _ := tiling(at.Add(v(1, 0)), v(999, .09), 0)
			return ink.Hex(0xa8b0b4).Lit(.1*ink.Cloud(at, 2) - .55*groove(p, slat, .028))
		})
	}
	jambs(p, length, thickness+.1, ink.Hex(0x687078))
}

func hazardStripes(p ink.Pen, at ink.Vec) ink.Colour {
	stripe, _ := tiling(v(at.X+at.Y, .5), v(.4, 1), 0)
	return ink.Hex(0xe0b43c).Mix(rubber, groove(p, stripe, .2))
}

func scrapMetal(p ink.Pen, length float64, r *ink.Rand) {
	for range 5 {
		q := p.At(v(r.In(.1, .9)*length, r.About(.25)), r.About(1))
		edged(q, ink.Poly{v(-.26, -.06), v(0, r.In(-.14, 0)), v(.24, -.04), v(.2, .07), v(-.04, r.In(.03, .12)), v(-.22, .06)}, .04, r.Pick(0x8c98a4, 0x6c7c8c))
	}
}
