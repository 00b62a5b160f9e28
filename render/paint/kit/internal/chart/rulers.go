package chart

import (
	"fmt"
	"math"
	"strconv"

	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// square is the inches between the grid's lines, which the rulers number.
func (c *Chart) square() int {
	switch {
	case c.scale >= 9:
		return 1
	case c.scale >= 5:
		return 3
	}
	return 6
}

// marks calls mark for each whole inch in view, with the ends of its line across the panel.
func (p *panel) marks(mark func(inch int, from, to ink.Vec)) {
	for x := math.Ceil(p.view.Lo.X); x <= p.view.Hi.X; x++ {
		mark(int(x), p.at(ink.V(x, p.view.Lo.Y)), p.at(ink.V(x, p.view.Hi.Y)))
	}
	for y := math.Ceil(p.view.Lo.Y); y <= p.view.Hi.Y; y++ {
		mark(int(y), p.at(ink.V(p.view.Lo.X, y)), p.at(ink.V(p.view.Hi.X, y)))
	}
}

func (p *panel) grid() {
	p.marks(func(inch int, from, to ink.Vec) {
		if inch%p.square() == 0 {
			p.plan.Line(pdf.Stroke(pdf.Faint, .12), from, to)
		}
	})
}

func (p *panel) rulers(d *pdf.Drawing) {
	d.Rect(pdf.Stroke(pdf.Black, .45), p.frame())
	p.marks(func(inch int, from, to ink.Vec) {
		for _, end := range [][2]ink.Vec{{from, to}, {to, from}} {
			out := end[0].Sub(end[1]).Unit()
			length := .9
			if inch%p.square() == 0 {
				length = 1.8
				d.Text(end[0].Add(ink.V(out.X*4.4, out.Y*3.7)), pdf.Centre, pdf.Body(6.5).Span(strconv.Itoa(inch)))
			}
			d.Line(pdf.Stroke(pdf.Black, .18), end[0], end[0].Add(out.Mul(length)))
		}
	})
}

// scaleBar draws a compass needle, and two squares of the grid with their length.
func (c *Chart) scaleBar(width float64) pdf.Strip {
	s := pdf.Strip{Height: 9}
	s.Polygon(pdf.Pen{Fill: pdf.Black}, ink.V(2, 1), ink.V(3.6, 6.5), ink.V(2, 5.2), ink.V(.4, 6.5))
	s.Text(ink.V(4.6, 4), pdf.Left, pdf.Strong(8, pdf.Black).Span("N"))
	x, step := 12.0, float64(c.square())*c.scale
	s.Rect(pdf.Pen{Fill: pdf.Black}, pdf.Box(x, 3.3, step, 1.4))
	s.Rect(pdf.Stroke(pdf.Black, .2), pdf.Box(x, 3.3, 2*step, 1.4))
	s.Text(ink.V(x+2*step+1.5, 4), pdf.Left, pdf.Strong(8, pdf.Black).Span(fmt.Sprintf(`%d"`, 2*c.square())))
	note := fmt.Sprintf(`Scale 1:%.1f. Each square is %d". Rulers are in inches.`, pdf.Inch/c.scale, c.square())
	s.Text(ink.V(width, 4), pdf.Right, pdf.Aside(7.5).Span(note))
	return s
}
