package kit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// templates draws the ruleset's templates, and a measuring stick for each side.
func (k *kit) templates() []pdf.Drawing {
	var cutouts []pdf.Drawing
	for _, s := range slices.SortedStableFunc(slices.Values(k.Stencils), func(a, b gamecore.Stencil) int { return cmp.Compare(b.Radius, a.Radius) }) {
		cutouts = append(cutouts, stencil(s))
	}
	for _, side := range k.Sides {
		cutouts = append(cutouts, stick(k.sideName(side.ID), k.sideColour(side.ID)))
	}
	return cutouts
}

func onPaper(l physics.Length) float64 { return l.Inches() * pdf.Inch }

// stencil draws a template round the origin.
func stencil(s gamecore.Stencil) (d pdf.Drawing) {
	var centre ink.Vec
	radius := onPaper(s.Radius)
	colour := pdf.Red
	if s.Hole > 0 {
		colour = pdf.Blue
		for i := range 12 {
			way := ink.Polar(float64(i)*ink.Turn/12, 1)
			tip := way.Mul(radius - 14)
			d.Polygon(pdf.Pen{Fill: colour.Tint(.2)}, tip, way.Mul(radius-6).Add(way.Perp().Mul(6)), way.Mul(radius-6).Sub(way.Perp().Mul(6)))
		}
		d.Disc(pdf.Stroke(colour, .9), centre, onPaper(s.Hole)+1.4)
		d.Disc(pdf.Cut(), centre, onPaper(s.Hole))
	} else {
		burst := func(strength float64, c pdf.Colour, outer, inner float64) {
			d.Polygon(pdf.Pen{Fill: c.Tint(strength)}, ink.Star(centre, 14, radius*outer, radius*inner)...)
		}
		burst(.16, pdf.Red, .9, .66)
		burst(.2, 0xf0b03c, .76, .56)
		burst(0, pdf.White, .58, .46)
		d.Line(pdf.Stroke(pdf.Black, .2), ink.V(-3, 0), ink.V(3, 0))
		d.Line(pdf.Stroke(pdf.Black, .2), ink.V(0, -3), ink.V(0, 3))
		d.Disc(pdf.Stroke(pdf.Black, .2), centre, 1.5)
	}
	if s.Inner > 0 {
		d.Disc(pdf.Pen{Line: colour, Width: .35, Dash: 1.5}, centre, onPaper(s.Inner))
		d.Text(ink.V(0, -onPaper(s.Inner)+3), pdf.Centre, pdf.Strong(9, colour).Span((2 * s.Inner).String()))
	}
	d.Disc(pdf.Stroke(colour, 1), centre, radius-1.4)
	d.Disc(pdf.Cut(), centre, radius)
	clearance, width := onPaper(s.Hole)+5, radius*.9
	name := pdf.Fit(width, radius/5, pdf.Centre, pdf.Strong(radius/2.8, colour).Span(strings.ToUpper(s.Name)))
	d.Stack(ink.V(-width/2, -clearance-pdf.Height(name)), name)
	d.Stack(ink.V(-width/2, clearance), pdf.Fit(width, radius/3.4, pdf.Centre, pdf.Body(min(radius/5.5, 9)).Span(s.Help)))
	return d
}

// stick draws a ruler, from its top left corner.
func stick(name string, colour pdf.Colour) (d pdf.Drawing) {
	const inches, height = 8, 18
	for i := 1; i < inches; i += 2 {
		d.Rect(pdf.Pen{Fill: colour.Tint(.45)}, pdf.Box(float64(i)*pdf.Inch, 0, pdf.Inch, height))
	}
	for i := 1; i <= 8*inches; i++ {
		x := float64(i) * pdf.Inch / 8
		d.Line(pdf.Stroke(pdf.Black, .2), ink.V(x, 0), ink.V(x, 8*tick(i)))
		if i%8 == 0 {
			d.Text(ink.V(x-1, 8), pdf.Right, pdf.Strong(12, pdf.Black).Span(strconv.Itoa(i/8)))
		}
	}
	d.Text(ink.V(2, 14.5), pdf.Left, pdf.Strong(8, colour.Legible()).Span(strings.ToUpper(name)))
	d.Rect(pdf.Cut(), pdf.Box(0, 0, inches*pdf.Inch, height))
	return d
}
