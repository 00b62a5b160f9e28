package ui

import "deadair/render/paint"

// Tile is a [Frame.Button] with a blank face, for the caller to fill.
func (f *Frame) Tile(r Rect, b Button) bool {
	used, focused := f.interact(r, b)
	b.Label, b.Detail = "", ""
	f.drawButton(r, &b, focused)
	return used
}

// Highlighted reports whether the button just described at r has the focus, if the keyboard
// was used last, or else the pointer.
func (f *Frame) Highlighted(r Rect) bool {
	if f.focus.byKeys && !f.InputBlocked {
		return f.focus.inMenu && f.focus.index == f.focus.count-1
	}
	return f.Over(r)
}

// MenuField is a [Frame.Field] in a menu, where the keyboard can reach it like a button.
func (f *Frame) MenuField(r Rect, text *string, field Field) bool {
	used, focused := f.interact(r, Button{Label: field.Name})
	changed := f.Field(r, text, field)
	if focused && f.focus.byKeys && !f.Editing(field.Name) {
		f.Border(r.Inset(-2, -2), 2, paint.Cream)
	}
	if used && !f.Primary.Released { // a click has already placed the caret
		f.Edit(field.Name)
	}
	return changed
}
