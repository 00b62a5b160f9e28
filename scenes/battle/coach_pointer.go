package battle

import (
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// showClickPrompt rings what is to be clicked, and draws its label with an arrow.
func (s *Scene) showClickPrompt(f *ui.Frame, p ClickPrompt) {
	const margin, arrow, height = 6, 9, 26
	colour := render.HintColour()
	at := p.At.Centre()
	style := ui.Strong(14).In(paint.Panel).To(ui.Middle)
	switch {
	case p.box:
		f.Border(render.Span(at, p.DragTo), 2, colour)
		f.Dot(at, 6, colour)
	case p.round:
		f.Ring(at, p.At.W/2+margin, 7, render.Fade(paint.Panel, 0.7))
		f.Ring(at, p.At.W/2+margin, 3.5, colour)
	case p.At.W > 0:
		showHighlight(f, p.At)
	}
	if p.DragTo != (ui.Vec{}) {
		showArrow(f, at, p.DragTo)
	}
	if p.Label == "" {
		return
	}
	down := -1.0
	if p.At.Y-margin-arrow-height < s.panels.viewport.Y {
		down = 1
	}
	tip := at.Add(ui.Vec{Y: down * (p.At.H/2 + margin)})
	if p.round {
		tip.Y += down * 3
	} else if s.panels.bar.Contains(at) {
		tip.Y = s.panels.bar.Y // clear of the question
	}
	tag := ui.Rect{X: tip.X, Y: tip.Y + down*(arrow+height/2)}.Centred(f.Width(p.Label, style)+20, height)
	tag = ui.Within(tag, f.Window)
	f.Box(tag.Inset(-1.5, -1.5), render.Fade(paint.Panel, 0.7))
	if !p.Cancel {
		f.Polygon(colour, tip, tip.Add(ui.Vec{X: -arrow, Y: down * (arrow + 1)}), tip.Add(ui.Vec{X: arrow, Y: down * (arrow + 1)}))
	}
	f.Box(tag, colour)
	f.Text(tag, p.Label, style)
	if p.round {
		f.Cover(tag) // a click on the label must not move a model there
	}
}

// showArrow draws the way to drag.
func showArrow(f *ui.Frame, from, to ui.Vec) {
	const head = 12
	back := from.Sub(to).Mul(head / from.Sub(to).Len())
	aside := ui.Vec{X: -back.Y, Y: back.X}.Mul(0.6)
	f.Stroke(3, render.HintColour(), from, to)
	f.Stroke(3, render.HintColour(), to.Add(back).Add(aside), to, to.Add(back).Sub(aside))
}
