package terrain

import "deadair/render/paint/internal/ink"

// river is open water, with a current that runs along its longest edge.
func river(p ink.Pen, s *Piece) {
	along := ink.Polar(s.angle, 1)
	p.Shade(s.outline, func(at ink.Vec, depth float64) ink.Colour {
		swell := ink.Cloud(at, .35)
		flow := v(at.Dot(along)*.25, at.Dot(along.Perp())+.5*swell)
		c := ink.Hex(0x48686c).Mix(ink.Hex(0x1e3c50), ink.Ramp(-.2, 1.6, depth+.5*swell))
		ripple := ink.Ramp(.25, .6, ink.Cloud(flow, 3)) * ink.Ramp(-.5, .5, swell)
		foam := ink.Ramp(.14, 0, depth+.12*ink.Cloud(at, 2.5))
		return c.Mix(ink.Hex(0xb4ccd0), .24*ripple+.4*foam).Lit(.08 * ink.Cloud(flow, 1))
	})
}

// planks is a jetty, whose boards run across it.
func planks(p ink.Pen, s *Piece) {
	q, outline := s.frame(p)
	q.Shade(outline, func(at ink.Vec, depth float64) ink.Colour {
		return planking(q, v(at.Y, at.X), ink.Hex(0x8c785c)).Lit(.12*ink.Cloud(at, .6) - .4*ink.Ramp(.12, 0, depth))
	})
}

// deck is a ship's painted steel plates.
func deck(p ink.Pen, s *Piece) {
	q, outline := s.frame(p)
	q.Shade(outline, func(at ink.Vec, depth float64) ink.Colour {
		seam, lot := tiling(at, v(3, 1.5), .5)
		rust := ink.Ramp(.3, .8, ink.Cloud(at, .9)+.3*ink.Ramp(.2, 0, seam)+.15*ink.Grain(at, 20))
		c := ink.Hex(0x587468).Mix(ink.Hex(0x7e5232), .6*rust)
		return c.Lit(.06*lot + .07*ink.Grain(at, grit(p)) - .4*groove(q, seam, .035) - .35*ink.Ramp(.15, 0, depth))
	})
}

// rope is a mooring line, coiled flat.
func rope(p ink.Pen, _ ink.Poly, half ink.Vec, r *ink.Rand) {
	p = p.Scaled(min(half.X, half.Y)).At(v(0, 0), r.In(0, ink.Turn))
	hemp := ink.Hex(0xbca070)
	raised(p, ink.Limb(v(0, .72), v(.7, .7), .08, .08), .05, hemp)
	for _, radius := range []float64{.72, .54, .36} {
		raised(p, ink.Edge(ink.Disc(v(0, 0), radius), .16), .05, hemp.Lit(r.About(.1)))
	}
}

func lifebelt(p ink.Pen, _ ink.Poly, half ink.Vec, r *ink.Rand) {
	p = p.Scaled(min(half.X, half.Y)).At(v(0, 0), r.In(0, ink.Turn))
	ring := ink.Edge(ink.Disc(v(0, 0), .72), .46)
	raised(p, ring, .16, ink.Hex(0xe06428))
	p.Fill(ink.Within(ring, ink.Union(ink.Box(v(0, 0), 1, .16, 0), ink.Box(v(0, 0), .16, 1, 0))), ink.Hex(0xe8e4d4))
}
