package ui

import "deadair/render/paint"

// Tile is a [Frame.Button] with a blank face, for the caller to fill.
func (f *Frame) Tile(r Rect, b Button) bool {
	used, focused := f.sense(r, b)
	b.Label, b.Detail = "", ""
	f.drawButton(r, &b, focused)
	return used
}

// Attended reports whether the player is on the button just described at r, with
// the keyboard if that was used last, or else with the pointer.
func (f *Frame) Attended(r Rect) bool {
	if f.focus.byKeys && !f.Deaf {
		return f.focus.on && f.focus.index == f.focus.count-1
	}
	return f.Over(r)
}

// MenuField is a [Frame.Field] that takes its turn among a menu's buttons, under
// its Name, so that the keyboard can reach it.
func (f *Frame) MenuField(r Rect, text *string, field Field) bool {
	used, focused := f.sense(r, Button{Label: field.Name})
	changed := f.Field(r, text, field)
	if focused && f.focus.byKeys && !f.Editing(field.Name) {
		f.Border(r.Inset(-2, -2), 2, paint.Cream)
	}
	if used && !f.Primary.Released { // a click has already placed the caret
		f.Edit(field.Name)
	}
	return changed
}
