package paint

import (
	"image"

	"deadair/physics"
	"deadair/render/paint/internal/ink"
)

var v = ink.V

// Blood paints a splash about an inch and a half across, in the middle of a
// square. The dead bleed darker and greener.
func Blood(variant int, undead bool, ppi float64) *image.RGBA {
	img, p := centred(.95, ppi)
	blood(p, variant, undead)
	return img
}

func blood(p ink.Pen, variant int, undead bool) {
	r := ink.Seed(variant, 5)
	c := ink.Hex(0x8e1414)
	if undead {
		c = ink.Hex(0x33300f)
	}
	heading := r.In(0, ink.Turn)
	for range 26 {
		out := ink.Polar(heading+r.About(1.8)*r.In(.3, 1.7), r.In(.3, .86))
		size := r.In(.015, .1) * (1.1 - out.Len())
		p.Taper(out.Mul(r.In(.7, .98)), out, size, size*2, c.Fade(.9))
	}
	pool := ink.Ragged(ink.Union(ink.Disc(v(0, 0), r.In(.22, .3)),
		ink.Disc(r.Near(v(0, 0), .3), r.In(.12, .22)), ink.Disc(ink.Polar(heading, .3), r.In(.08, .16))), .06, .22)
	p.SolidShaded(pool, .04, func(_ ink.Vec, depth float64) ink.Colour { return c.Lit(-1.5 * depth).Fade(.92) })
}

// Planks paints what is left of a smashed barricade, about two inches across, in
// the middle of a square.
func Planks(variant int, ppi float64) *image.RGBA {
	img, p := centred(1.1, ppi)
	r := ink.Seed(variant, 7)
	for range 12 {
		at := r.Near(v(0, 0), .75)
		p.Taper(at, at.Add(ink.Polar(r.In(0, ink.Turn), r.In(.1, .25))), .05, .01, r.Pick(0xd8b880, 0xb89058))
	}
	for range 2 {
		q := p.At(r.Near(v(0, 0), .4), r.In(0, ink.Turn))
		half := r.In(.25, .42)
		board := ink.Poly{v(-half, -.08), v(half+.12, -.08), v(half-.02, -.03), v(half+.16, .01), v(half-.06, .08), v(-half, .08)}
		timber := r.Pick(0xd0ac6c, 0xc29a5a)
		q.Fill(ink.Grown(board, .025), ink.Dark(.6))
		q.SolidShaded(board, .03, func(at ink.Vec, _ float64) ink.Colour { return timber.Lit(.2 * ink.Streak(at, 40)) })
		q.Dot(v(.08-half, 0), .025, ink.Dark(.85))
	}
	return img
}

// Scorch paints the burn that a blast of the given radius leaves, in the middle
// of a square.
func Scorch(radius physics.Length, ppi float64) *image.RGBA {
	img, p := centred(radius.Inches(), ppi)
	p = p.Scaled(radius.Inches())
	p.Shade(ink.Disc(v(0, 0), 1), func(at ink.Vec, depth float64) ink.Colour {
		rays := ink.Cloud(at.Unit(), 2.6)
		burn := ink.Ramp(.02, .65, depth*(1+.6*rays+.25*ink.Grain(at, 30)))
		return ink.Hex(0x14100e).Mix(ink.Hex(0x5a544e), ink.Ramp(.2, .8, ink.Cloud(at, 6))*depth*.7).Fade(.85 * burn)
	})
	r := ink.Seed(int(radius))
	for range 40 {
		p.Dot(r.Near(v(0, 0), .7), r.In(.005, .018), r.Pick(0x0c0a0a, 0x0c0a0a, 0x8a847c, 0xb8501c))
	}
	return img
}
