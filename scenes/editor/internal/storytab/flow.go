package storytab

import (
	"image/color"
	"strings"

	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// The measures of a clause.
const (
	lineHeight = 27
	chipHeight = 23
	chipPad    = 6
	moreWidth  = 26
)

func clauseStyle() ui.Style { return ui.Plain(14) }

// flow lays words and chips along lines, down a builder's column.
type flow struct {
	*builder
	// line is what is left of the current line, and width the whole of one.
	line  ui.Rect
	width float64
}

// startFlow begins a clause, with its menu at the right.
func (b *builder) startFlow(c clause) *flow {
	w := &flow{builder: b, line: b.Column.CutTop(lineHeight)}
	b.moreMenu(w.line.CutRight(moreWidth), controlName(c.name, "more"), c.commands)
	w.width = w.line.W
	w.words(c.lead)
	return w
}

// take returns room on this line, or else on the next.
func (w *flow) take(width float64) ui.Rect {
	if width > w.line.W && w.line.W < w.width {
		w.line = w.Column.CutTop(lineHeight)
		w.line.W = w.width
	}
	return w.line.CutLeft(min(width, w.line.W))
}

func (w *flow) words(text string) {
	for word := range strings.SplitAfterSeq(text, " ") {
		bare := strings.TrimSuffix(word, " ")
		if bare != "" {
			w.Frame.Text(w.take(w.Frame.Width(bare, clauseStyle())), bare, clauseStyle())
		}
		if bare != word && w.line.W < w.width {
			w.line.CutLeft(min(w.Frame.Width(" ", clauseStyle()), w.line.W))
		}
	}
}

// chip returns room for words that can be clicked.
func (w *flow) chip(text string) ui.Rect {
	r := w.take(w.Frame.Width(text, clauseStyle()) + 2*chipPad)
	return r.Centred(r.W, chipHeight)
}

func (w *flow) end() { w.Column.CutTop(form.Gap / 2) }

// drawChip draws the control that has just been described at r.
func (b *builder) drawChip(r ui.Rect, text string, colour color.RGBA) {
	tint := 0.16
	if b.Frame.Highlighted(r) {
		tint = 0.3
		defer b.Frame.Border(r, 1, colour)
	}
	b.Frame.Box(r, render.Mix(paint.Panel, colour, tint))
	b.Frame.Text(r.Inset(chipPad-1, 0), text, clauseStyle().In(colour).To(ui.Middle))
}

// moreMenu is three dots that open a menu.
func (b *builder) moreMenu(r ui.Rect, name string, commands func() []command) {
	b.menu(r, ui.Button{Label: name, Help: "Move it, copy it or take it away."}, commands)
	colour := paint.Dim
	if b.Frame.Highlighted(r) {
		colour = paint.Cream
		b.Frame.Box(r.Centred(moreWidth, chipHeight), render.Mix(paint.PanelLight, paint.Cream, 0.12))
	}
	for _, x := range []float64{-5.5, 0, 5.5} {
		b.Frame.Dot(r.Centre().Add(ui.Vec{X: x}), 1.7, colour)
	}
}

// addMenu is the menu at the foot of a list of some length.
func (b *builder) addMenu(name, text string, length int, commands func() []command) {
	text = "+ " + text
	line := b.Column.CutTop(lineHeight)
	r := line.CutLeft(b.Frame.Width(text, clauseStyle()) + 3*chipPad)
	r = r.Centred(r.W, chipHeight)
	b.menu(r, ui.Button{Label: name, Detail: text, Refusal: form.RefuseIf(length >= maps.MaxClauses, listIsFull)}, commands)
	b.drawChip(r, text, ui.Quiet(0).Colour)
	b.Column.CutTop(form.Gap)
}

// indented describes part of the column further in, with a line beside it.
func (b *builder) indented(describe func()) {
	const indent = 14
	rule := b.Column.CutLeft(indent)
	describe()
	b.Column.X -= indent
	b.Column.W += indent
	b.Frame.Bar(ui.Rect{X: rule.X + 3, Y: rule.Y, W: 2, H: b.Column.Y - rule.Y - form.Gap}, render.Fade(causeColour, 0.4))
}
