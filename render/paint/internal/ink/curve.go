package ink

import "slices"

// Smooth returns the polygon with its corners cut until it looks curved. A corner that is given twice stays sharp.
func (g Poly) Smooth() Poly {
	for range 2 {
		cut := make(Poly, 0, 2*len(g))
		for i, a := range g {
			b := g[(i+1)%len(g)]
			cut = append(cut, a.Lerp(b, .25), a.Lerp(b, .75))
		}
		g = cut
	}
	return slices.Compact(g)
}

// Mirrored returns the whole of an outline whose right half is given, from top to bottom.
func (g Poly) Mirrored() Poly {
	whole := slices.Clone(g)
	for _, p := range slices.Backward(g) {
		whole = append(whole, Vec{-p.X, p.Y})
	}
	return whole
}

// Curve paints a stroke from a to b that bends towards a third point, and is widest in its middle.
func (p Pen) Curve(a, towards, b Vec, width float64, c Colour) {
	const steps = 8
	var left, right Poly
	for i := range steps + 1 {
		t := float64(i) / steps
		from, to := a.Lerp(towards, t), towards.Lerp(b, t)
		out := to.Sub(from).Unit().Perp().Mul(width * (.2 + 1.2*t*(1-t)))
		left = append(left, from.Lerp(to, t).Add(out))
		right = append(right, from.Lerp(to, t).Sub(out))
	}
	slices.Reverse(right)
	p.Fill(append(left, right...), c)
}
