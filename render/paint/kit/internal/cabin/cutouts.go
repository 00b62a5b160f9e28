package cabin

import (
	"fmt"
	"slices"

	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/press"
)

const tabDepth = 7

// Cutouts draws every part at true scale, the largest first.
func (c Cabin) Cutouts() []press.Drawing {
	var cutouts []press.Drawing
	for i, p := range c.parts() {
		cutouts = append(cutouts, p.draw(i+1))
	}
	area := func(d press.Drawing) int { half := d.Bounds().Half(); return int(half.X * half.Y) }
	slices.SortStableFunc(cutouts, func(a, b press.Drawing) int { return area(b) - area(a) })
	return cutouts
}

func (p part) draw(number int) (d press.Drawing) {
	d.Clip(p.outline, p.art)
	label := press.Strong(7, press.Black)
	name := fmt.Sprintf("%d · %s", number, p.name)
	for i := range p.outline {
		a, b := p.edge(i)
		at := slices.IndexFunc(p.tabs, func(t tab) bool { return t.edge == i })
		if at < 0 {
			d.Line(press.Cut(), a, b)
			continue
		}
		p.tabs[at].draw(&d, a, b, name)
	}
	box := ink.Poly(p.outline).Bounds()
	switch p.role {
	case roof:
		d.Line(press.Fold(), p.ridge...)
		d.Text(box.Lo.Add(ink.V(0, -2)), press.Left, label.Say(name))
	case truss:
		d.Text(ink.V(0, -1.2), press.Centre, label.Say(name))
	}
	return d
}

// draw draws a tab on the edge from a to b. One that is glued to nothing is a
// foot, and bears the part's name.
func (t tab) draw(d *press.Drawing, a, b ink.Vec, name string) {
	along := b.Sub(a).Unit()
	out, taper := along.Perp().Mul(-tabDepth), along.Mul(tabDepth)
	flap := []ink.Vec{a, a.Add(out).Add(taper), b.Add(out).Sub(taper), b}
	words := press.Body(6.5).Say(t.hint)
	switch {
	case t.onto > 0 && t.flat:
		words.Text = fmt.Sprintf("flat, behind %d", t.onto)
	case t.onto > 0:
		words.Text = fmt.Sprintf("glue behind %d", t.onto)
	case t.hint == "":
		words = press.Strong(7, press.Black).Say(name)
	}
	if words.Text != name {
		d.Polygon(press.Pen{Fill: press.Grey.Tint(.14)}, flap...)
	}
	d.Line(press.Cut(), flap...)
	if t.flat {
		d.Line(press.Stroke(press.Faint, .15), a, b)
	} else {
		d.Line(press.Fold(), a, b)
	}
	middle := a.Lerp(b, .5).Add(out.Mul(.5))
	words.Text = words.Shorten(words.Text, b.Sub(a).Len()-1.6*tabDepth)
	var text press.Drawing
	text.Text(ink.Vec{}, press.Centre, words)
	if along.X == 0 {
		d.PlaceTurned(middle, text)
	} else {
		d.Place(middle, text)
	}
}
