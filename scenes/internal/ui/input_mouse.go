package ui

// Mouse is what one of the mouse's buttons is doing.
type Mouse struct {
	Down, Pressed, Released bool
	// From is where it was last pressed. Dragged is set once it has moved from there.
	From    Vec
	Dragged bool
}

func (m *Mouse) update(down bool, at Vec) {
	const slack = 6 // units that a hand may slip during a click
	m.Pressed, m.Released, m.Down = down && !m.Down, m.Down && !down, down
	if m.Pressed {
		m.From, m.Dragged = at, false
	}
	m.Dragged = m.Dragged || (m.Down || m.Released) && at.Sub(m.From).Len() > slack
}

// Clicked reports whether the button has just been let go where it was pressed.
func (m Mouse) Clicked() bool { return m.Released && !m.Dragged }

// Over reports whether the pointer is in r.
func (s *InputState) Over(r Rect) bool { return !s.InputBlocked && r.Contains(s.Pointer) }

// Clicked reports whether r has just been clicked.
func (s *InputState) Clicked(r Rect) bool {
	return s.Primary.Released && s.Over(r) && r.Contains(s.Primary.From)
}

// PointerIdle reports whether the pointer has been still since the last click or key.
func (s *InputState) PointerIdle() bool { return s.pointerIdle }

// CancelClick stops a press in progress from becoming a click on something that has just appeared.
func (s *InputState) CancelClick() {
	nowhere := Vec{X: -1, Y: -1}
	s.Primary.From, s.mouse.From, s.virtual.button.From = nowhere, nowhere, nowhere
}

// MouseUsed reports whether the mouse has just been moved or pressed.
func (s *InputState) MouseUsed() bool {
	return s.Moved != (Vec{}) || s.mouse.Pressed || s.Secondary.Pressed
}

// virtualPointer is a pointer that is moved with the keyboard.
type virtualPointer struct {
	at     Vec
	button Mouse
}

// SetVirtualPointer replaces the mouse's position and left button for the rest of this frame.
func (s *InputState) SetVirtualPointer(at Vec, down bool) {
	c := &s.virtual
	c.button.update(down, at)
	s.pointerIdle = s.pointerIdle && at == c.at
	c.at = at
	s.Pointer = at
	s.Primary = c.button
}

// ResetVirtualPointer drops any press begun by SetVirtualPointer, so that it does not become a click.
func (s *InputState) ResetVirtualPointer() { s.virtual = virtualPointer{} }
