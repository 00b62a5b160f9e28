package cabin

import (
	"fmt"
	"slices"

	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

const tabDepth = 7

// Cutouts draws every part at true scale, the largest first.
func (c Cabin) Cutouts() []pdf.Drawing {
	var cutouts []pdf.Drawing
	for i, p := range c.parts() {
		cutouts = append(cutouts, p.draw(i+1))
	}
	area := func(d pdf.Drawing) int { half := d.Bounds().Half(); return int(half.X * half.Y) }
	slices.SortStableFunc(cutouts, func(a, b pdf.Drawing) int { return area(b) - area(a) })
	return cutouts
}

func (p part) draw(number int) (d pdf.Drawing) {
	d.Clip(p.outline, p.art)
	label := pdf.Strong(7, pdf.Black)
	name := fmt.Sprintf("%d · %s", number, p.name)
	for i := range p.outline {
		a, b := p.edge(i)
		at := slices.IndexFunc(p.tabs, func(t tab) bool { return t.edge == i })
		if at < 0 {
			d.Line(pdf.Cut(), a, b)
			continue
		}
		p.tabs[at].draw(&d, a, b, name)
	}
	box := ink.Poly(p.outline).Bounds()
	switch p.role {
	case roof:
		d.Line(pdf.Fold(), p.ridge...)
		d.Text(box.Lo.Add(ink.V(0, -2)), pdf.Left, label.Span(name))
	case truss:
		d.Text(ink.V(0, -1.2), pdf.Centre, label.Span(name))
	}
	return d
}

// draw draws a tab on the edge from a to b. One that is glued to nothing is a
// foot, and bears the part's name.
func (t tab) draw(d *pdf.Drawing, a, b ink.Vec, name string) {
	along := b.Sub(a).Unit()
	out, taper := along.Perp().Mul(-tabDepth), along.Mul(tabDepth)
	flap := []ink.Vec{a, a.Add(out).Add(taper), b.Add(out).Sub(taper), b}
	words := pdf.Body(6.5).Span(t.hint)
	switch {
	case t.onto > 0 && t.flat:
		words.Text = fmt.Sprintf("flat, behind %d", t.onto)
	case t.onto > 0:
		words.Text = fmt.Sprintf("glue behind %d", t.onto)
	case t.hint == "":
		words = pdf.Strong(7, pdf.Black).Span(name)
	}
	if words.Text != name {
		d.Polygon(pdf.Pen{Fill: pdf.Grey.Tint(.14)}, flap...)
	}
	d.Line(pdf.Cut(), flap...)
	if t.flat {
		d.Line(pdf.Stroke(pdf.Faint, .15), a, b)
	} else {
		d.Line(pdf.Fold(), a, b)
	}
	middle := a.Lerp(b, .5).Add(out.Mul(.5))
	words.Text = words.Shorten(words.Text, b.Sub(a).Len()-1.6*tabDepth)
	var text pdf.Drawing
	text.Text(ink.Vec{}, pdf.Centre, words)
	if along.X == 0 {
		d.PlaceTurned(middle, text)
	} else {
		d.Place(middle, text)
	}
}
