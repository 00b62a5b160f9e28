package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

func fountainApron(p ink.Pen, s *Piece) { setts(p.At(s.centre, 0), s.half.Y+min(s.half.Y*.6, 1)) }

// fountain is a basin with four stone fish, which spit from round a raised bowl.
func fountain(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	grey := ink.Hex(0xb0ac9e)
	size := min(half.X, half.Y)
	slab(p, outline, grey, r)
	for _, corner := range outline {
		p.Line(corner.Mul(.7), corner.Mul(.99), .025, ink.Dark(.55))
	}
	basin := ink.Grown(outline, -size*.19)
	p.Shade(basin, func(at ink.Vec, depth float64) ink.Colour {
		ripple := math.Sin(at.Len()/size*34+3*ink.Cloud(at, 1.6)) * ink.Ramp(.12, .05, p.Pixel())
		c := ink.Hex(0x2a6468).Mix(ink.Hex(0x5c8a48), ink.Ramp(.25, -.1, depth+.2*ink.Cloud(at, 2)))
		return c.Lit(.14*ripple - .9*p.Bevel(basin, at, depth, .2))
	})
	p = p.Scaled(size)
	for i := range 4 {
		q := p.At(v(0, 0), float64(i)*ink.Turn/4)
		fish := ink.Union(ink.Limb(v(.2, 0), v(.42, 0), .06, .085), ink.Poly{v(.4, 0), v(.3, .17), v(.3, -.17)})
		q.Shadow(fish, .05)
		q.Solid(fish, .07, ink.Hex(0x8cb0a0))
		q.Taper(v(.5, 0), v(.66, 0), .025, .05, ink.Hex(0xd8f0ec).Fade(.85))
		q.Soft(ink.Disc(v(.67, 0), .06), .04, ink.Hex(0xd8f0ec).Fade(.7))
	}
	bowl := ink.Disc(v(0, 0), .26)
	p.Shadow(bowl, .12)
	slab(p, bowl, grey.Lit(.1), r)
	p.Dot(v(0, 0), .18, ink.Hex(0x3c8084))
	p.Solid(ink.Disc(v(0, 0), .08), .08, grey.Lit(.2))
}
