package terrain

import (
	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
)

// Swing returns the area that a gate may cover, in any state.
func (s *Piece) Swing() ink.Rect {
	if s.kind == physics.Door {
		return s.bounds.Grow(max(.8, leafOf(2*s.half.X)+.3))
	}
	return s.bounds.Grow(.8)
}

// leafOf returns the width of each leaf of a door; a wide one has two.
func leafOf(width float64) float64 {
	if width > 1.8 {
		return width / 2
	}
	return width
}

// Gate paints a door, a window or a length of fence in the given state. Of a
// fence it paints only what has been added or done to it.
func (s *Piece) Gate(p ink.Pen, g gamecore.Gate) {
	s.eachSpan(p, func(p ink.Pen, length float64, r *ink.Rand) {
		pile := r.Fork()
		switch {
		case s.kind == physics.Door:
			door(p, length, s.thickness, g, r)
		case s.kind == physics.Window:
			window(p, length, s.thickness, g, r)
		case g.Broken:
			splinters(p, length, r)
		}
		if c, ok := map[maps.Style]uint32{"shutter": 0x909090, "steel": 0x406080, "shop-front": 0x20a0a0, "glass": 0xa0e0f0}[s.style]; ok && !g.Open && !g.Broken && s.style != maps.Styles(s.kind)[0] {
			p.Solid(ink.Bar(v(0, 0), v(length, 0), .3), .05, ink.Hex(c))
		}
		barricade(p, length, g.Barricades, pile)
	})
}

func door(p ink.Pen, length, thickness float64, g gamecore.Gate, r *ink.Rand) {
	slab(p, ink.Box(v(length/2, 0), length/2, thickness/2+.17, .03), ink.Hex(0x8c8474), r)
	wide := leafOf(length)
	swing := func(hinge ink.Vec, angle float64) {
		q := p.At(hinge, angle)
		board(q, v(0, 0), v(wide, 0), .2, ink.Hex(0xb0482c))
		for _, strap := range []float64{.18, .6} {
			q.Line(v(wide*strap, -.08), v(wide*strap, .08), .05, ink.Dark(.7))
		}
		q.Dot(v(wide*.86, -.13), .045, ink.Hex(0xf0cc60))
		q.Dot(v(wide*.86, .13), .045, ink.Hex(0xf0cc60))
	}
	angle := 0.0
	if g.Open {
		angle = 1.75
	}
	if g.Broken {
		splinters(p, length, r)
	} else {
		swing(v(0, 0), angle)
		if wide < length {
			swing(v(length, 0), ink.Turn/2-angle)
		}
	}
	jambs(p, length, thickness)
}

func jambs(p ink.Pen, length, thickness float64) {
	for _, x := range []float64{-.04, length + .04} {
		board(p, v(x, -thickness/2-.05), v(x, thickness/2+.05), .1, ink.Hex(0xdcd0b0))
	}
}

func window(p ink.Pen, length, thickness float64, g gamecore.Gate, r *ink.Rand) {
	board(p, v(0, 0), v(length, 0), thickness+.14, ink.Hex(0xb8ac90))
	glass := ink.Hex(0x8cd0e8)
	p.Fill(ink.Bar(v(0, 0), v(length, 0), thickness*.7), ink.Hex(0x1c262c))
	switch {
	case g.Broken:
		for range 14 {
			at := v(r.In(0, length), r.About(.42))
			p.Fill(ink.Poly{r.Near(at, .12), r.Near(at, .12), r.Near(at, .12)}, glass.Lit(r.About(.3)))
		}
	case g.Open:
		p.Solid(ink.Bar(v(0, 0), v(length*.4, 0), thickness*.6), .04, glass)
	default:
		p.Solid(ink.Bar(v(0, 0), v(length, 0), thickness*.6), .04, glass)
		p.Line(v(length/2, -thickness/2), v(length/2, thickness/2), .05, ink.Hex(0xf0e8d0))
	}
	jambs(p, length, thickness)
}

func splinters(p ink.Pen, length float64, r *ink.Rand) {
	for range 8 {
		at := v(r.In(.1, length-.1), r.About(.35))
		tip := at.Add(ink.Polar(r.In(0, ink.Turn), r.In(.15, .36)))
		p.Taper(at.Add(p.Away(.03)), tip.Add(p.Away(.03)), .12, .03, ink.Dark(.5))
		p.Taper(at, tip, .1, .015, r.Pick(0xb0482c, 0xd8b880, 0xb89058))
	}
}

// barricade nails up one plank of fresh timber for each level, so that they can
// be counted.
func barricade(p ink.Pen, length float64, levels int, r *ink.Rand) {
	planks := [][2]float64{{-.24, .24}, {.24, -.24}, {-.36, -.34}, {.36, .38}, {0, 0}, {-.5, .1}}
	for _, ends := range planks[:max(0, min(levels, len(planks)))] {
		a, b := v(-.12, ends[0]+r.About(.03)), v(length+.12, ends[1]+r.About(.03))
		board(p, a, b, .17, r.Pick(0xe0bc78, 0xd2aa66, 0xe8cc90))
		p.Dot(a.Lerp(b, .07), .028, ink.Dark(.85))
		p.Dot(a.Lerp(b, .93), .028, ink.Dark(.85))
	}
}
