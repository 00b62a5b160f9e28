package terrain

import (
	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
)

var (
	paneBlue  = ink.Hex(0x8cd0e8)
	whitewash = ink.Hex(0xdcd0b0)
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
	if width > 1.85 { // clear of the usual 1.8, which rounding would put on either side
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
		case s.kind == physics.Door && s.style == "shutter":
			shutter(p, length, s.thickness, g, r)
		case s.kind == physics.Door:
			doorOf(s.style).paint(p, length, s.thickness, g, r)
		case s.kind == physics.Window && s.style == "shop-front":
			shopFront(p, length, s.thickness, g, r)
		case s.kind == physics.Window:
			window(p, length, s.thickness, g, r)
		case g.Broken:
			splinters(p, length, r)
		}
		barricade(p, length, g.Barricades, pile)
		switch {
		case g.Locked:
			chain(p, length)
		case g.Bolted && !g.Broken:
			drawbar(p, length)
		}
	})
	if g.Locked {
		for _, span := range s.spans {
			padlock(p.At(span[0].Lerp(span[1], .5).Add(s.outward.Mul(.3)), 0)) // clear of the roof
		}
	}
}

// GateAtStart paints a door or a window as it is before play. It paints no other piece.
func (s *Piece) GateAtStart(p ink.Pen) {
	if s.isOpening() && p.Sees(s.Swing()) {
		s.Gate(p, gamecore.Gate{Locked: s.locked})
	}
}

func (s *Piece) isOpening() bool { return s.kind == physics.Door || s.kind == physics.Window }

func (s *Piece) wayOut(buildings []*Piece) ink.Vec {
	across := ink.Polar(s.angle, 1).Perp()
	for _, b := range buildings {
		if !b.holds(s) {
			continue
		}
		for _, side := range bothSides {
			if out := across.Mul(side); b.outline.Dist(s.centre.Add(out.Mul(b.thickness))) > 0 {
				return out
			}
		}
	}
	return ink.Vec{}
}

func jambs(p ink.Pen, length, thickness float64, c ink.Colour) {
	for _, x := range []float64{-.04, length + .04} {
		board(p, v(x, -thickness/2-.05), v(x, thickness/2+.05), .1, c)
	}
}

func window(p ink.Pen, length, thickness float64, g gamecore.Gate, r *ink.Rand) {
	board(p, v(0, 0), v(length, 0), thickness+.14, ink.Hex(0xb8ac90))
	p.Fill(ink.Bar(v(0, 0), v(length, 0), thickness*.7), ink.Hex(0x1c262c))
	switch {
	case g.Broken:
		shards(p, length, r)
	case g.Open:
		p.Solid(ink.Bar(v(0, 0), v(length*.4, 0), thickness*.6), .04, paneBlue)
	default:
		p.Solid(ink.Bar(v(0, 0), v(length, 0), thickness*.6), .04, paneBlue)
		p.Line(v(length/2, -thickness/2), v(length/2, thickness/2), .05, ink.Hex(0xf0e8d0))
	}
	jambs(p, length, thickness, whitewash)
}

// shopFront is plate glass in an aluminium frame. Open, half of it has slid aside.
func shopFront(p ink.Pen, length, thickness float64, g gamecore.Gate, r *ink.Rand) {
	edged(p, ink.Bar(v(0, 0), v(length, 0), thickness+.16), .04, ink.Hex(0x3c4c54))
	glazed := length
	if g.Open {
		glazed /= 2
	}
	if g.Broken {
		shards(p, length, r)
	} else {
		plateGlass(p, glazed, thickness*.9)
		for _, at := range posts(glazed, 1.3) {
			p.Solid(ink.Box(at, .035, thickness/2+.05, 0), .03, chrome)
		}
	}
	jambs(p, length, thickness, chrome)
}

// plateGlass runs from the origin along x.
func plateGlass(p ink.Pen, length, width float64) {
	p.SolidShaded(ink.Bar(v(0, 0), v(length, 0), width), .03, func(at ink.Vec, _ float64) ink.Colour {
		return ink.Hex(0x58b4c4).Mix(ink.Hex(0xdcf4f4), ink.Ramp(.1, .6, ink.Streak(v(0, at.X+at.Y), 7)))
	})
}

func shards(p ink.Pen, length float64, r *ink.Rand) {
	for range 6 + int(length*6) {
		at := v(r.In(0, length), r.About(.42))
		p.Fill(ink.Poly{r.Near(at, .12), r.Near(at, .12), r.Near(at, .12)}, paneBlue.Lit(r.About(.3)))
	}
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
