package terrain

import "deadair/render/paint/internal/ink"

// flooring gives the colour of a floor.
type flooring func(p ink.Pen, at ink.Vec) ink.Colour

// roofing paints a roof, with a pen at its centre and x along its ridge.
type roofing func(p ink.Pen, outline ink.Shape, half ink.Vec, r *ink.Rand)

// building keeps its roof to the middle of its walls, so that the doors and
// windows in them can be seen from outside.
func building(inside flooring, m material, roof roofing) art {
	return art{
		layers: stack{
			verge:   gravelVerge,
			shadows: buildingShadow,
			rooms:   func(p ink.Pen, s *Piece) { room(p, s, inside) },
			upright: func(p ink.Pen, s *Piece) {
				lineShadow(.3)(p, s)
				walls(m)(p, s)
			},
		},
		canopy: func(p ink.Pen, s *Piece) {
			q, outline := s.frame(p)
			eaves := ink.Grown(outline, -.03)
			q.Soft(ink.Edge(eaves, .08), .03, ink.Dark(.6))
			roof(q, eaves, s.half, s.rand())
		},
	}
}

// buildingShadow leaves out most of what the floor will cover, which is much quicker.
func buildingShadow(p ink.Pen, s *Piece) {
	const length = .9
	outside := ink.Without(swept(ink.Grown(s.outline, s.thickness/2), p.Away(length)), ink.Grown(s.outline, -.5))
	p.Soft(outside, shadowBlur(length), ink.Dark(.52))
}

func room(p ink.Pen, s *Piece, inside flooring) {
	q, outline := s.frame(p)
	q.Shade(ink.Grown(outline, s.thickness/2), func(at ink.Vec, depth float64) ink.Colour {
		return inside(q, at.Add(s.half)).Lit(.1*ink.Cloud(at, .7) - .35*ink.Ramp(.9, 0, depth))
	})
	floorWear(p, ink.Grown(s.outline, -.6))
}

// floorWear paints stains, papers and leaves inside a shape.
func floorWear(p ink.Pen, in ink.Shape) {
	for at, r := range p.ScatterIn(in, 1.9, .8, 7) {
		switch lot := r.In(0, 1); {
		case lot < .14:
			oilStain(p, at, r)
		case lot < .3:
			paper(p.At(at, r.In(0, ink.Turn)))
		case lot < .55:
			leaf(p, at, ink.Hex(0x9a642c), r)
		}
	}
}

func floorboards(p ink.Pen, at ink.Vec) ink.Colour {
	joint, lot := tiling(at, v(2.3, .3), .37)
	return ink.Hex(0x96703f).Lit(.15*lot + .15*ink.Streak(at.Add(v(lot*9, 0)), 36) - .7*groove(p, joint, .028))
}

func linoleum(p ink.Pen, at ink.Vec) ink.Colour {
	const tile = .5
	joint, lot := tiling(at, v(tile, tile), 0)
	c := ink.Hex(0xb8b098)
	if chequer(at, tile) {
		c = ink.Hex(0x6a8278)
	}
	if lot > .92 {
		c = ink.Hex(0x5e5444)
	}
	return c.Lit(.06*lot + .06*ink.Grain(at, 25) - .4*groove(p, joint, .02))
}

func flagstones(p ink.Pen, at ink.Vec) ink.Colour {
	wobble := ink.Cloud(at, 1.6)
	joint, lot := tiling(at.Add(v(wobble, -wobble).Mul(.03)), v(.95, .68), .41)
	c := ink.Hex(0x82827c).Mix(ink.Hex(0x56663a), .6*ink.Ramp(.1, 0, joint-.1*wobble))
	return c.Lit(.14*lot + .06*wobble + .08*ink.Grain(at, 25) - .65*groove(p, joint, .045))
}

func earthFloor(_ ink.Pen, at ink.Vec) ink.Colour {
	return ink.Hex(0x76603e).Lit(.12*ink.Cloud(at, 2) + .14*ink.Grain(at, 24))
}

// ruin is a broken floor with a course of footings on its outline.
func ruin(p ink.Pen, s *Piece) {
	patch(p, s, ink.Hex(0x6c6454), ink.Hex(0x56583c))
	q, outline := s.frame(p)
	q.Shade(outline, func(at ink.Vec, _ float64) ink.Colour {
		return flagstones(q, at).Fade(ink.Ramp(.25, .18, ink.Cloud(at, .6)))
	})
	debris(p, ink.Grown(s.outline, -.15), .85, s.seed)
	s.alongOutline(p, .3, .7, func(at ink.Vec, r *ink.Rand) {
		if standing := ink.Cloud(at, .6); standing > -.05 {
			slab(p.At(at, s.angle+r.About(.3)), ink.Box(v(0, 0), .19, .15, .03), r.Pick(0x9a968a, 0x84827c, 0xa69e8c).Lit(standing*.3), r)
		} else {
			pebble(p, at, r.In(.05, .1), r)
		}
	})
}
