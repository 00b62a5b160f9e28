package ink

// Fill paints s in one colour.
func (p Pen) Fill(s Shape, c Colour) { p.Shade(s, func(Vec, float64) Colour { return c }) }

// Soft paints s with its edge blurred by the given distance each way.
func (p Pen) Soft(s Shape, blur float64, c Colour) {
	p.Shade(Grown(s, blur), func(_ Vec, depth float64) Colour { return c.Fade(Ramp(0, 2*blur, depth)) })
}

// Shadow paints the shadow of s, which falls the given length from it.
func (p Pen) Shadow(s Shape, length float64) {
	p.Soft(Moved(s, p.Away(length)), .03+length*.6, Dark(.5))
	p.Soft(s, .03+length*.3, Dark(.5))
}

// Bevel returns the light on a point depth inside s, if its edge is rounded
// over the given width. Pass it to [Colour.Lit].
func (p Pen) Bevel(s Shape, at Vec, depth, width float64) float64 {
	if depth >= width {
		return 0
	}
	t := Clamp(1 - depth/width)
	if p.Light == (Vec{}) {
		return -.55 * t * t
	}
	// One more distance, a step towards the light, gives the slope that way.
	step := width / 4
	facing := (s.Dist(at.Add(p.Light.Mul(step))) + depth) / step
	return t * (facing*.6 - .25*t)
}

// Solid paints s as a solid whose edge is rounded over the given width.
func (p Pen) Solid(s Shape, bevel float64, c Colour) {
	p.Shade(s, func(at Vec, depth float64) Colour { return c.Lit(p.Bevel(s, at, depth, bevel)) })
}

// SolidShaded is [Pen.Solid] with a colour for each point.
func (p Pen) SolidShaded(s Shape, bevel float64, shader Shader) {
	p.Shade(s, func(at Vec, depth float64) Colour { return shader(at, depth).Lit(p.Bevel(s, at, depth, bevel)) })
}

// Dot paints a small disc.
func (p Pen) Dot(at Vec, radius float64, c Colour) { p.Taper(at, at, 2*radius, 2*radius, c) }

// Line paints a thin stroke.
func (p Pen) Line(a, b Vec, width float64, c Colour) { p.Taper(a, b, width, width, c) }

// Path paints a thin stroke through the points.
func (p Pen) Path(width float64, c Colour, points ...Vec) {
	for i := 1; i < len(points); i++ {
		p.Line(points[i-1], points[i], width, c)
	}
}

// Taper paints a stroke of width wa at a and wb at b. It is the quick way to
// paint small things, and one finer than a pixel fades instead of swelling.
func (p Pen) Taper(a, b Vec, wa, wb float64, c Colour) {
	ra, rb := wa*p.scale/2, wb*p.scale/2
	if width := ra + rb; width < 1 {
		if a == b {
			width *= width
		}
		c.A *= width
		ra, rb = .5, .5
	}
	a, b = p.toPixels(a), p.toPixels(b)
	l := newLimb(a, b, ra, rb)
	paint := c.packed()
	r := p.clip(Rect{a, a}.Grow(ra + .5).Join(Rect{b, b}.Grow(rb + .5)))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := p.img.PixOffset(0, y)
		for x := r.Min.X; x < r.Max.X; x++ {
			if out := l.Dist(Vec{float64(x) + .5, float64(y) + .5}) - .5; out < 0 {
				paint.over(p.img.Pix[row+4*x:], c.A*Clamp(-out))
			} else if out > 2 {
				x += int(out * .5)
			}
		}
	}
}
