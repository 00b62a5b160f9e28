package ui

import (
	"image/color"

	"deadair/render"
	"deadair/render/paint"
)

// Check describes a check box with its label, ticked if the button is On, and
// reports whether it has just been used.
func (f *Frame) Check(r Rect, b Button) bool {
	const side = 18
	used, focused := f.interact(r, b)
	if focused && (f.keyboardLast || f.focus.byKeys) {
		f.Border(r.Inset(-2, -2), 2, paint.Cream)
	}
	edge := paint.Dim
	style := Plain(14)
	switch {
	case b.Refusal != "":
		edge = BorderColour()
		style = style.In(render.Mix(paint.Panel, paint.Dim, 0.8))
	case b.On:
		edge = paint.Amber
	case f.Over(r):
		edge = paint.Cream
	}
	box := r.CutLeft(side).Centred(side, side)
	f.Box(box, color.RGBA{A: 110})
	f.Border(box, 1, edge)
	if b.On {
		f.glyph(box.Centre(), edge, Vec{X: -4.5}, Vec{X: -1.5, Y: 3.5}, Vec{X: 4.5, Y: -4})
	}
	r.CutLeft(8)
	f.Text(r, b.Label, style)
	return used
}

// Switch describes an unlabelled on-off switch at the left of r, and reports whether it has just been used.
func (f *Frame) Switch(r Rect, b Button) bool {
	r.W = 94
	used, focused := f.interact(r, b)
	f.drawButton(r, &Button{On: b.On}, focused)
	r = r.Inset(10, 0)
	track := r.CutLeft(36).Centred(36, 18)
	word := "Off"
	knob := track.X + 9
	colour := paint.Dim
	if b.On {
		word = "On"
		knob = track.X + track.W - 9
		colour = paint.Amber
	}
	f.Box(track, color.RGBA{A: 150})
	f.Dot(Vec{X: knob, Y: track.Centre().Y}, 7, colour)
	f.Text(r, word, Strong(14).To(End))
	return used
}

// glyph draws a small sign, such as a tick, through points given relative to its centre.
func (f *Frame) glyph(centre Vec, c color.RGBA, points ...Vec) {
	for i := range points {
		points[i] = points[i].Add(centre)
	}
	f.Stroke(2, c, points...)
}
