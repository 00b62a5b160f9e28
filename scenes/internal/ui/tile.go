package ui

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
