package terrain

import "deadair/render/paint/internal/ink"

// sail is one arm of a windmill: torn cloth on a lattice.
func sail(p ink.Pen, _ ink.Poly, half ink.Vec, r *ink.Rand) {
	wood := ink.Hex(0x6c5030)
	cloth := ink.Ragged(ink.Box(v(r.About(half.X*.15), 0), half.X*.72, half.Y*.8, 0), half.Y*.2, .6)
	p.Soft(ink.Moved(cloth, p.Away(.4)), .12, ink.Dark(.45))
	p.Shade(cloth, func(at ink.Vec, _ float64) ink.Colour { return ink.Hex(0xd8ceb0).Lit(.15 * ink.Cloud(at, 2)) })
	bars, _ := spaced(half.X, .4)
	for _, x := range bars {
		p.Line(v(x, -half.Y), v(x, half.Y), .05, wood)
	}
	p.Line(v(-half.X, half.Y), v(half.X, half.Y), .06, wood)
	edged(p, ink.Box(v(0, -half.Y+.08), half.X, .08, .03), .05, wood)
}
