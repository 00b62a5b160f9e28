package ui

import (
	"image/color"
	"strings"

	"deadair/render"
	"deadair/render/paint"
)

// Button is something to click.
type Button struct {
	Label string
	// Detail is a smaller second line.
	Detail string
	// Help is its tooltip. Refusal, if set, disables it and says why.
	Help, Refusal string
	// Rule is what the Rules command opens while the pointer is on the button.
	Rule    RuleID
	Command Command
	// Main marks the default button, and On one that is selected.
	Main, On bool
	// Size is the label's font size, if not the default.
	Size float64
	// AlignLeft puts the label at the left, as in a list.
	AlignLeft bool
}

// PlacedButton is a button and where it is.
type PlacedButton struct {
	Button
	Rect Rect
}

// Buttons lists the buttons that are taking input.
func (f *Frame) Buttons() []PlacedButton { return f.buttons }

// Button describes a button, and reports whether it has just been used.
func (f *Frame) Button(r Rect, b Button) bool {
	used, focused := f.interact(r, b)
	f.drawButton(r, &b, focused)
	return used
}

// Hotspot is a [Frame.Button] that the caller draws.
func (f *Frame) Hotspot(r Rect, b Button) bool {
	used, _ := f.interact(r, b)
	return used
}

func (f *Frame) interact(r Rect, b Button) (used, focused bool) {
	f.covers = append(f.covers, r)
	if !f.InputBlocked {
		f.buttons = append(f.buttons, PlacedButton{b, r})
	}
	focused = f.focus.add(&f.InputState, r)
	if focused {
		f.focus.button = b
	}
	if f.Over(r) || focused && f.focus.byKeys || b.Refusal != "" && f.Held(b.Command) {
		f.tip = tip{of: r, help: b.Help, refusal: b.Refusal, rule: b.Rule}
	}
	used = f.Clicked(r) || f.Pressed(b.Command) || focused && (f.Pressed(Confirm) || f.Pressed(Skip))
	if !used || b.Refusal != "" {
		return false, focused
	}
	f.OnClick()
	return true, focused
}

func (f *Frame) drawButton(r Rect, b *Button, focused bool) {
	fill := paint.PanelLight
	edge := BorderColour()
	label := Strong(14).To(Middle)
	switch {
	case b.Refusal != "":
		fill = render.Mix(paint.Panel, paint.PanelLight, 0.3)
		edge = paint.PanelLight
		label.Colour = render.Mix(paint.Panel, paint.Dim, 0.8)
	case b.On:
		fill, edge = render.Mix(paint.PanelLight, paint.Amber, 0.25), paint.Amber
	case b.Main:
		fill, edge = render.Mix(paint.BloodRed, paint.Panel, 0.12), ErrorColour()
	}
	if b.Refusal == "" && f.Over(r) {
		fill = render.Mix(fill, paint.Cream, 0.12)
		if f.Primary.Down {
			fill = render.Mix(fill, color.RGBA{A: 255}, 0.3)
		}
	}
	f.Box(r, fill)
	f.Border(r, 1, edge)
	if focused && (b.Main || f.keyboardLast || f.focus.byKeys) {
		f.Border(r.Inset(-2, -2), 2, paint.Cream)
	}
	if b.Size != 0 {
		label.Size = b.Size
	}
	inside := r.Inset(8, 3)
	if b.AlignLeft {
		inside = r.Inset(16, 3)
		label.Align = Start
	}
	if key := f.drawKey(&inside, b, label.Colour); !b.AlignLeft && f.Width(b.Label, label) < inside.W-key && b.Detail == "" {
		inside.CutLeft(key) // there is room to keep the label in the middle
	}
	if b.Detail != "" {
		detail := Plain(12).To(label.Align).In(render.Fade(label.Colour, 0.8))
		inside = inside.Centred(inside.W, min(label.Leading()+detail.Leading(), inside.H))
		f.Text(inside.CutBottom(inside.H*detail.Size/(label.Size+detail.Size)), b.Detail, detail)
	}
	f.label(inside, b.Label, label)
}

// label draws a button's label, on two smaller lines if it is long and there is room.
func (f *Frame) label(r Rect, s string, style Style) {
	small := style
	small.Size *= 0.86
	if lines := f.Wrap(s, r.W, small); len(lines) > 1 && r.H >= 2*small.Size+2 {
		r = r.Centred(r.W, 2*small.Size+2)
		f.Text(r.CutTop(r.H/2), lines[0], small)
		f.Text(r, strings.Join(lines[1:], " "), small)
		return
	}
	f.Text(r, s, style)
}

// drawKey shows a button's key at the right end of r, and returns the width it took.
func (f *Frame) drawKey(r *Rect, b *Button, c color.RGBA) (width float64) {
	if name := f.Keys.Name(b.Command); name != "" {
		style := Plain(11).In(render.Fade(c, 0.6)).To(End)
		width = f.Width(name, style) + 4
		f.Text(r.CutRight(width), name, style)
	}
	return width
}

// Choice describes a row of radio buttons, and returns the index of the one now selected.
func (f *Frame) Choice(r Rect, chosen int, buttons ...Button) int {
	was := chosen
	for i, b := range buttons {
		b.On = i == was
		if f.Button(r.Cell(i, len(buttons), 1, 6), b) {
			chosen = i
		}
	}
	return chosen
}

// Tile is a [Frame.Button] with a blank face, for the caller to fill.
func (f *Frame) Tile(r Rect, b Button) bool {
	used, focused := f.interact(r, b)
	b.Label, b.Detail = "", ""
	f.drawButton(r, &b, focused)
	return used
}
