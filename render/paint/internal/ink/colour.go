package ink

// Colour has channels from 0 to 1, not premultiplied.
type Colour struct{ R, G, B, A float64 }

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Colour {
	const k = 1.0 / 255
	return Colour{float64(rgb>>16) * k, float64(rgb>>8&255) * k, float64(rgb&255) * k, 1}
}

// Dark returns the cool black of shadows at the given strength.
func Dark(alpha float64) Colour { return Colour{.03, .035, .06, alpha} }

// Pale returns the warm white of highlights at the given strength.
func Pale(alpha float64) Colour { return Colour{1, .96, .84, alpha} }

// Fade returns c with its opacity scaled.
func (c Colour) Fade(k float64) Colour { return Colour{c.R, c.G, c.B, c.A * k} }

// Mix returns the colour a fraction t of the way from c to d.
func (c Colour) Mix(d Colour, t float64) Colour {
	return Colour{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t, c.A + (d.A-c.A)*t}
}

// Lit returns c in more light or less, for k from -1 to 1. Light is warm and
// shade is cool.
func (c Colour) Lit(k float64) Colour {
	if k > 0 {
		return Colour{c.R + k*(c.R*.62+.11), c.G + k*(c.G*.56+.10), c.B + k*(c.B*.45+.06), c.A}
	}
	return Colour{c.R * (1 + k*.88), c.G * (1 + k*.82), c.B * (1 + k*.70), c.A}
}

// Drained returns c a fraction t of the way to grey.
func (c Colour) Drained(t float64) Colour {
	y := c.R*.3 + c.G*.55 + c.B*.15
	return c.Mix(Colour{y, y, y, c.A}, t)
}

// Relief returns a glaze that lightens what is under it if k is positive, and
// darkens it otherwise.
func Relief(k float64) Colour {
	if k > 0 {
		return Colour{.95, .9, .55, k * .55}
	}
	return Dark(-k)
}

// over composites c, scaled by cover, onto one premultiplied pixel.
func (c Colour) over(px []uint8, cover float64) { c.packed().over(px, c.A*cover) }

// packed is an opaque colour with its four channels 16 bits apart, so that one
// multiplication scales them all.
type packed uint64

func (c Colour) packed() packed {
	channel := func(x float64) packed { return packed(max(0, min(255, int64(x*255+.5)))) }
	return channel(c.R) | channel(c.G)<<16 | channel(c.B)<<32 | 255<<48
}

func (c packed) over(px []uint8, opacity float64) {
	const half = 0x0080_0080_0080_0080
	a := packed(max(0, min(256, int64(opacity*256+.5))))
	px = px[:4]
	under := packed(px[0]) | packed(px[1])<<16 | packed(px[2])<<32 | packed(px[3])<<48
	mixed := c*a + under*(256-a) + half
	px[0], px[1], px[2], px[3] = uint8(mixed>>8), uint8(mixed>>24), uint8(mixed>>40), uint8(mixed>>56)
}
