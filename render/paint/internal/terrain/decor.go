package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// rug is woven with a border and a medallion, and fringed at its ends.
func rug(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	field, gold := r.Pick(0x8c3430, 0x345070, 0x3c6450, 0x843c48), ink.Hex(0xcca860)
	border := min(half.Y*.3, .32)
	for _, at := range posts(2*half.Y-.08, .07) {
		for _, end := range bothSides {
			if root := v(end*(half.X-.03), at.X-half.Y+.04); outline.Dist(root) < 0 {
				p.Line(root, root.Add(v(end*.12, r.About(.02))), .028, linen.Lit(-.15))
			}
		}
	}
	p.Soft(ink.Edge(outline, .03), .03, ink.Dark(.5))
	p.Shade(outline, func(at ink.Vec, depth float64) ink.Colour {
		c := field
		lozenge := (math.Abs(at.X)/half.X + math.Abs(at.Y)/half.Y) * half.Y
		switch {
		case depth < border:
			bead, _ := tiling(v(at.X+at.Y, at.X-at.Y), v(border, border), 0)
			c = field.Lit(-.45).Mix(gold, .55*groove(p, bead, .035))
		case lozenge < half.Y*.55:
			c = field.Lit(-.4).Mix(gold, groove(p, lozenge, half.Y*.36))
		}
		thread := min(math.Abs(depth-border), math.Abs(depth-.03), math.Abs(lozenge-half.Y*.55))
		return c.Mix(gold, .85*groove(p, thread, .045)).Lit(.1*ink.Grain(at, grit(p)) + .1*ink.Cloud(at, 1.1))
	})
}

func pottedPlant(p ink.Pen, _ ink.Poly, half ink.Vec, r *ink.Rand) {
	p = p.Scaled(min(half.X, half.Y))
	raised(p, ink.Disc(v(0, 0), .68), .16, ink.Hex(0xb4643c))
	p.Dot(v(0, 0), .52, ink.Hex(0x34281c))
	for i := range 13 {
		q := p.At(v(0, 0), float64(i)*2.4+r.About(.2))
		length := .56 - .022*float64(i)
		raised(q, ink.Oval(v(length, 0), length*.9, .15), .05, r.Pick(0x4c8440, 0x5c9448, 0x3c7040).Lit(.02*float64(i)))
		q.Line(v(.1, 0), v(length*1.7, 0), .03, ink.Pale(.3))
	}
}

// coffin has its head at -x, and its lid pushed ajar.
func coffin(p ink.Pen, _ ink.Poly, half ink.Vec, r *ink.Rand) {
	corner := func(x, y float64) ink.Vec { return v(x*half.X, y*half.Y) }
	box := ink.Poly{corner(-1, -.55), corner(-.5, -.95), corner(1, -.5), corner(1, .5), corner(-.5, .95), corner(-1, .55)}
	elm := r.Pick(0x6c4428, 0x54382c, 0x7c5838)
	p.Shadow(box, .06)
	veneer(p, box, elm)
	p.Fill(ink.Grown(box, -half.Y*.16), ink.Hex(0x2c1014))
	lid := p.At(corner(.05, .1), r.In(-.2, -.05))
	lid.Shadow(box, .04)
	veneer(lid, box, elm.Lit(.2))
	lid.Fill(ink.Edge(ink.Grown(box, -half.Y*.22), .02), ink.Dark(.4))
	raised(lid.At(corner(-.25, 0), ink.Turn/2), cross(min(half.Y*.7, half.X*.4)), .01, ink.Hex(0xd0b060))
}

// litter is papers, tins, bottles and boxes.
func litter(p ink.Pen, outline ink.Poly, _ ink.Vec, r *ink.Rand) {
	for at, r := range p.ScatterIn(outline, .42, .4, r.Int()) {
		q := p.At(at, r.In(0, ink.Turn))
		switch lot := r.In(0, 1); {
		case lot < .35:
			paper(q)
		case lot < .52:
			raised(q, ink.Box(v(0, 0), .075, .045, .015), .02, r.Pick(0xc83c2c, 0x3c78b0, 0xe0b038))
			q.Line(v(.07, -.03), v(.07, .03), .025, chrome)
		case lot < .64:
			raised(q, ink.Union(ink.Box(v(0, 0), .09, .042, .03), ink.Box(v(.12, 0), .05, .018, 0)), .02, r.Pick(0x3c8450, 0x84501c))
		case lot < .72:
			raised(q, ink.Box(v(0, 0), .16, .12, 0), .04, ink.Hex(0xb08c58))
			q.Line(v(-.15, 0), v(.15, 0), .035, ink.Hex(0xd8c498))
		}
	}
}

// paper is a printed sheet.
func paper(p ink.Pen) {
	sheet := ink.Box(v(0, 0), .13, .095, 0)
	p.Soft(ink.Moved(sheet, p.Away(.012)), .025, ink.Dark(.55))
	p.Fill(sheet, ink.Hex(0xd8d2bc))
	for _, x := range []float64{-.07, -.02, .03, .08} {
		p.Line(v(x, -.06), v(x, .06), .014, ink.Dark(.35))
	}
}
