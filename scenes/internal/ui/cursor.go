package ui

// virtualPointer is a pointer that is moved with the keyboard.
type virtualPointer struct {
	at     Vec
	button Mouse
}

// MouseUsed reports whether the mouse has just been moved or pressed.
func (f *Frame) MouseUsed() bool { return f.Moved != (Vec{}) || f.mouse.Pressed || f.Secondary.Pressed }

// KeyboardUsedLast reports whether the keyboard was used more recently than the mouse.
func (f *Frame) KeyboardUsedLast() bool { return f.keyboardLast }

// SetVirtualPointer replaces the mouse's position and left button for the rest of this frame.
func (f *Frame) SetVirtualPointer(at Vec, down bool) {
	c := &f.virtual
	c.button.update(down, at)
	f.pointerIdle = f.pointerIdle && at == c.at
	c.at = at
	f.Pointer = at
	f.Primary = c.button
}

// ResetVirtualPointer drops any press begun by SetVirtualPointer, so that it does not become a click.
func (f *Frame) ResetVirtualPointer() { f.virtual = virtualPointer{} }
