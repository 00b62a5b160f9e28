package ui

// cursor is a pointer that is worked from the keyboard.
type cursor struct {
	at     Vec
	button Mouse
}

// Handled reports whether the mouse has just been moved or pressed.
func (f *Frame) Handled() bool { return f.Moved != (Vec{}) || f.mouse.Pressed || f.Secondary.Pressed }

// Keyed reports whether the keyboard was used more recently than the mouse.
func (f *Frame) Keyed() bool { return f.keyed }

// Impersonate stands in for the mouse for the rest of this frame, with the
// pointer at a place and the left button up or down.
func (f *Frame) Impersonate(at Vec, down bool) {
	c := &f.cursor
	c.button.update(down, at)
	f.resting = f.resting && at == c.at
	c.at = at
	f.Pointer = at
	f.Primary = c.button
}

// StandDown drops any press that [Frame.Impersonate] has begun, so that it ends in no click.
func (f *Frame) StandDown() { f.cursor = cursor{} }
