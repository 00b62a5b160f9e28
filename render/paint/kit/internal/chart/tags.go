package chart

import (
	"strconv"

	"deadair/maps"
	"deadair/render/paint"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

func (c *Chart) itemMark(style maps.Style) (d pdf.Drawing) {
	if c.items[style] == nil {
		c.items[style] = paint.Item(style, 90)
	}
	d.Picture(c.items[style], ink.Vec{}, 7)
	return d
}

func (c *Chart) switchMark(style maps.Style) (d pdf.Drawing) {
	if c.switches[style] == nil {
		c.switches[style] = paint.Switch(style, false, 90)
	}
	d.Picture(c.switches[style], ink.Vec{}, 7)
	return d
}

// lockTag is a padlock.
func lockTag() (d pdf.Drawing) {
	d.Disc(pdf.Pen{Fill: pdf.White, Line: pdf.Black, Width: .35}, ink.V(0, -.7), .85)
	d.Rect(pdf.Pen{Fill: pdf.Black}, pdf.Box(-1.3, -.5, 2.6, 2.1))
	d.Disc(pdf.Pen{Fill: pdf.White}, ink.V(0, .5), .35)
	return d
}

func postMark(side pdf.Colour) (d pdf.Drawing) {
	d.Disc(pdf.Pen{Fill: side, Line: pdf.Black, Width: .3}, ink.Vec{}, 2)
	d.Polygon(pdf.Pen{Fill: pdf.Black}, ink.Star(ink.Vec{}, 5, 1.7, .7)...)
	return d
}

func tag(s pdf.Span, pen pdf.Pen) (d pdf.Drawing) {
	width, height := s.Width(s.Text)+1.8, s.Size*.42+.9
	d.Rect(pen, pdf.Box(-max(width, height)/2, -height/2, max(width, height), height))
	d.Text(ink.Vec{}, pdf.Centre, s)
	return d
}

func zoneTag(label string, c pdf.Colour) pdf.Drawing {
	return tag(pdf.Strong(8, c.Contrast()).Span(label), pdf.Pen{Fill: c})
}

func searchTag() pdf.Drawing {
	return tag(pdf.Strong(7, pdf.Black).Span("?"), pdf.Pen{Fill: 0xffdc78, Line: pdf.Black, Width: .2})
}

func numberTag(n int) (d pdf.Drawing) {
	s := pdf.Strong(6, pdf.Black).Span(strconv.Itoa(n))
	d.Disc(pdf.Pen{Fill: pdf.White, Line: pdf.Black, Width: .2}, ink.Vec{}, max(1.8, s.Width(s.Text)/2+.5))
	d.Text(ink.Vec{}, pdf.Centre, s)
	return d
}
