package coaching

import (
	"math"

	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/teach"
	"deadair/scenes/internal/ui"
)

const ringMargin, tagArrow = 6, 9

func tagStyle() ui.Style { return ui.Strong(14).In(paint.Panel).To(ui.Middle) }

// ShowClickPrompt rings what is to be clicked, and draws its label with an arrow.
func (co *Coaching) ShowClickPrompt(f *ui.Frame, p teach.ClickPrompt) {
	colour := render.HintColour()
	at := p.At.Centre()
	switch {
	case p.Box:
		f.Border(render.Span(at, p.DragTo), 2, colour)
		f.Dot(at, 6, colour)
	case p.Round:
		f.Ring(at, p.At.W/2+ringMargin, 7, render.Fade(paint.Panel, 0.7))
		f.Ring(at, p.At.W/2+ringMargin, 3.5, colour)
	case p.At.W > 0:
		gameui.Highlight(f, p.At)
	}
	if p.DragTo != (ui.Vec{}) {
		showArrow(f, at, p.DragTo)
	}
	if p.Label == "" || p.DragTo == (ui.Vec{}) && p.At.Contains(f.Pointer) { // it would hide the preview
		return
	}
	tag, tip := co.tagOf(f, p)
	f.Box(tag.Inset(-1.5, -1.5), render.Fade(paint.Panel, 0.7))
	if rise := math.Copysign(tagArrow+1, tag.Centre().Y-tip.Y); !p.Cancel {
		f.Polygon(colour, tip, tip.Add(ui.Vec{X: -tagArrow, Y: rise}), tip.Add(ui.Vec{X: tagArrow, Y: rise}))
	}
	f.Box(tag, colour)
	f.Text(tag, p.Label, tagStyle())
}

// tagOf returns the place of a prompt's label, and the tip of its arrow.
func (co *Coaching) tagOf(f *ui.Frame, p teach.ClickPrompt) (tag ui.Rect, tip ui.Vec) {
	const height = 26
	down := -1.0
	if p.At.Y-ringMargin-tagArrow-height < co.Panels.Viewport.Y {
		down = 1
	}
	tip = p.At.Centre().Add(ui.Vec{Y: down * (p.At.H/2 + ringMargin)})
	if p.Round {
		tip.Y += down * 3
	} else if co.Panels.Bar.Contains(p.At.Centre()) {
		tip.Y = co.Panels.Bar.Y // clear of the question
	}
	tag = ui.Rect{X: tip.X, Y: tip.Y + down*(tagArrow+height/2)}.Centred(f.Width(p.Label, tagStyle())+20, height)
	return ui.Within(tag, f.Window), tip
}

// showArrow draws the way to drag.
func showArrow(f *ui.Frame, from, to ui.Vec) {
	const head = 12
	back := from.Sub(to).Mul(head / from.Sub(to).Len())
	aside := ui.Vec{X: -back.Y, Y: back.X}.Mul(0.6)
	f.Stroke(3, render.HintColour(), from, to)
	f.Stroke(3, render.HintColour(), to.Add(back).Add(aside), to, to.Add(back).Sub(aside))
}
