package figure

import "deadair/render/paint/internal/ink"

// base paints a smooth rim for the living or a ragged one for the
// dead. The front half is the bright one, and comes to a point. The rim
// has the given share of its usual width, so that a large base has no thicker one.
func base(p ink.Pen, undead bool, rim ink.Colour, share float64, r *ink.Rand) {
	var (
		centre  ink.Vec
		outline = ink.Disc(centre, .96)
		soil    = ink.Hex(0x483c32)
		dimming = .36
	)
	if undead {
		outline = gnawed(r)
		soil = ink.Hex(0x222a1c)
		dimming = .48 - .2*ink.Ramp(.04, .1, p.Pixel())
	}
	outline = ink.Union(outline, ink.Poly{v(.84, -.38), v(1.3, 0), v(.84, .38)})
	// The rim widens when the base is small, so that it is never under two pixels.
	top := ink.Disc(v(-.02*share, 0), max(.7, min(.96-.14*share, .98-2.1*p.Pixel())))
	back := rim.Mix(soil, dimming)
	offset := r.Near(centre, 40)
	p.Shade(ink.Grown(outline, .07), func(at ink.Vec, depth float64) ink.Colour {
		c := back.Mix(rim, ink.Clamp(at.X/p.Pixel()+.5)).Lit(-.25 * ink.Ramp(.14, .07, depth))
		c = ink.Dark(.9).Mix(c, ink.Clamp((depth-.07)/p.Pixel()+.5))
		in := -top.Dist(at)
		grit := .22*ink.Grain(at.Add(offset), 13) + .2*ink.Cloud(at.Add(offset), 2)
		return c.Mix(soil.Lit(grit-.5*ink.Ramp(.08, 0, in)), ink.Clamp(in/p.Pixel()+.5))
	})
}

// gnawed returns a rim with uneven teeth, which leave its point clear.
func gnawed(r *ink.Rand) ink.Poly {
	const corners = 21
	rim := make(ink.Poly, corners)
	for i := range rim {
		radius := .92
		if i%2 == 1 {
			radius = r.In(1.02, 1.1)
		}
		rim[i] = ink.Polar(.6+(float64(i)+r.About(.25))*(ink.Turn-1.2)/(corners-1), radius)
	}
	return rim
}
