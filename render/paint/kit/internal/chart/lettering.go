package chart

import (
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// lettering notes the labels, and the signs that an author has worded. All of them run across the page.
func (p *panel) lettering() {
	const narrowest, lowest, largest = 18, 4.6, 9
	for _, t := range p.episode.Terrain {
		if t.Text == "" && t.Style != "label" {
			continue
		}
		box := ink.Poly(p.outline(t.Points)).Bounds()
		room := box.Hi.Sub(box.Lo)
		width := min(max(room.X, narrowest), p.frame().Hi.X)
		var text, centred pdf.Drawing
		height := text.Stack(ink.Vec{}, pdf.Fit(width, max(room.Y/2, lowest), pdf.Centre, pdf.Strong(largest, pdf.Black).Span(t.Wording())))
		if height == 0 {
			continue
		}
		centred.Place(ink.V(-width/2, -height/2), text)
		p.note(inches(physics.Polygon(t.Points).Centre()), onPaper(centred))
	}
}

// onPaper puts a white ground under some text, so that it can be read over any terrain.
func onPaper(text pdf.Drawing) (d pdf.Drawing) {
	d.Rect(pdf.Pen{Fill: pdf.White}, text.Bounds().Grow(.4))
	d.Place(ink.Vec{}, text)
	return d
}
