package terrain

import "deadair/render/paint/internal/ink"

// sandbags are two courses, the upper laid over the joints of the lower.
func sandbags(p ink.Pen, s *Piece) {
	s.eachSpan(p, func(p ink.Pen, length float64, r *ink.Rand) {
		middles, each := spaced(length/2, .6)
		wide := max(s.thickness/2, .17)
		bag := func(x, halfWidth, light float64) {
			sack := ink.Box(v(length/2+x, r.About(.02)), each, halfWidth, .12)
			raised(p, sack, .08, r.Pick(0xa89468, 0x9c8860, 0xb09c74).Lit(light))
		}
		for _, x := range middles {
			bag(x, wide+.05, -.2)
		}
		for _, x := range middles[1:] {
			bag(x-each, wide-.02, .05)
		}
	})
}

// tent is olive canvas, which sags between its poles.
func tent(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	olive := r.Pick(0x646c44, 0x5c6840, 0x6c6c48)
	p.Fill(ink.Grown(outline, .02), ink.Dark(.7))
	gable(p, outline, half, func(at ink.Vec) ink.Colour {
		seam, lot := tiling(at, v(half.X/2, 99), 0)
		return olive.Lit(.05*lot + .1*ink.Cloud(v(at.X, at.Y*.25), 2.5) + .06*ink.Grain(at, 30) - .35*groove(p, seam, .04))
	})
	p.Line(v(-half.X+.04, 0), v(half.X-.04, 0), .06, olive.Lit(.35))
	for _, x := range []float64{-.88, 0, .88} {
		raised(p, ink.Disc(v(x*half.X, 0), .06), .04, ink.Hex(0x9c7c50))
	}
}
