package kit

import (
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// profile lays out one entry of a cast list, in a frame.
func (k *kit) profile(e castEntry, width float64, colour pdf.Colour, undead bool) []pdf.Strip {
	const pad = 2.2
	inner := width - 2*pad
	parts := []pdf.Strip{k.nameplate(e, inner, colour, undead), statLine(e.Sheet.Stats, inner, colour)}
	for _, notes := range []struct {
		list   []gamecore.Note
		colour pdf.Colour
	}{{e.Sheet.Attacks, colour.Legible()}, {e.Sheet.Effects, pdf.Black}} {
		for _, n := range notes.list {
			lines := pdf.Wrap(inner, pdf.Left, pdf.Strong(7.3, notes.colour).Span(n.Text+". "), pdf.Body(7.3).Span(n.Detail))
			parts = slices.Concat(parts, lines, pdf.Gap(.5))
		}
	}
	parts = slices.Concat(parts, hitBoxes(e.models+e.later, e.Model.MaxHits, inner), pdf.Gap(1.2))
	pen := pdf.Stroke(colour, .3)
	strips := make([]pdf.Strip, len(parts))
	for i, part := range parts {
		s := &strips[i]
		s.Height = part.Height
		s.Place(ink.V(pad, 0), part.Drawing)
		s.Line(pen, ink.Vec{}, ink.V(0, s.Height))
		s.Line(pen, ink.V(width, 0), ink.V(width, s.Height))
	}
	first, last := &strips[0], &strips[len(strips)-1]
	first.Line(pdf.Stroke(colour, .8), ink.V(-.15, .25), ink.V(width+.15, .25))
	last.Line(pen, ink.V(0, last.Height), ink.V(width, last.Height))
	return append(pdf.Together(strips), pdf.Gap(3)...)
}

func (k *kit) nameplate(e castEntry, width float64, colour pdf.Colour, undead bool) pdf.Strip {
	const portrait = 15
	look := paint.LookOf(&e.Model, undead)
	if k.figures[look] == nil {
		k.figures[look] = paint.Figure(look, 110)
	}
	name, cost := e.name, k.price(e.Ratings)
	if e.models > 1 {
		name, cost = fmt.Sprintf("%s ×%d", name, e.models), cost+" each"
	}
	if e.Ratings == 0 {
		cost = "free"
	}
	if e.note != "" {
		cost = e.note
	}
	if e.later > 0 {
		cost += fmt.Sprintf(" · the special rules bring on %d more", e.later)
	}
	text := slices.Concat(
		pdf.Fit(width-portrait, 16, pdf.Left, pdf.Strong(12, colour.Legible()).Span(name)),
		pdf.Wrap(width-portrait, pdf.Left, pdf.Aside(7.5).Span(e.Sheet.Role+" · "+cost)),
	)
	s := pdf.Strip{Height: max(pdf.Height(text)+3, 13.5)}
	s.Picture(k.figures[look], ink.V(portrait/2-1.7, s.Height/2+.3), portrait)
	s.Stack(ink.V(portrait-1, (s.Height-pdf.Height(text))/2+.3), text)
	return s
}

func statLine(stats []gamecore.Stat, width float64, colour pdf.Colour) pdf.Strip {
	s := pdf.Strip{Height: 10}
	cell := width / float64(len(stats))
	for i, stat := range stats {
		x := float64(i) * cell
		name := pdf.Strong(6, pdf.Grey)
		value := pdf.Strong(10, pdf.Black)
		s.Rect(pdf.Pen{Fill: colour.Tint(.16)}, pdf.Box(x+.25, 0, cell-.5, 8.4))
		s.Text(ink.V(x+cell/2, 1.9), pdf.Centre, name.Span(name.Shorten(stat.Name, cell-.5)))
		s.Text(ink.V(x+cell/2, 5.6), pdf.Centre, value.Span(value.Shorten(stat.Value, cell-.5)))
	}
	return s
}

// hitBoxes gives each model a box for each Hit, after its number if there are several.
func hitBoxes(models, hits int, width float64) (rows []pdf.Strip) {
	const box, lead = 3.4, 7
	figures := pdf.Body(6.5)
	number := 0.0
	if models > 1 {
		number = figures.Width(strconv.Itoa(models)) + .7
	}
	x := width
	for model := 1; model <= models; model++ {
		for hit := range hits {
			// A model's boxes share a row, if one can hold them.
			if need := min(number+float64(hits-hit)*(box+.5), width-lead); hit == 0 && x+need > width || x+box > width {
				rows = append(rows, pdf.Strip{Height: box + 1.2})
				x = lead
			}
			row := &rows[len(rows)-1]
			if hit == 0 && models > 1 {
				x += number
				row.Text(ink.V(x-.7, box/2+.6), pdf.Right, figures.Span(strconv.Itoa(model)))
			}
			row.Rect(pdf.Stroke(pdf.Black, .25), pdf.Box(x, .6, box, box))
			x += box + .5
		}
		x += 1.4
	}
	if len(rows) > 0 {
		rows[0].Text(ink.V(0, box/2+.6), pdf.Left, pdf.Strong(7.3, pdf.Black).Span("Hits"))
	}
	return rows
}
