package ui

import (
	"cmp"
	"time"
)

// InputState is what the mouse and the keyboard are doing in one frame. Positions are in units.
type InputState struct {
	Pointer, Moved     Vec
	Primary, Secondary Mouse
	Wheel              float64
	Keys               Keymap
	// InputBlocked is set while describing what lies under a dialog, so that it takes no input.
	InputBlocked bool

	clock *Clock
	// raw is the input as it was read from the devices.
	raw           Input
	pressed, held []Chord
	// repeatAt is when a held key next repeats, and repeating is set in that frame.
	repeatAt  time.Duration
	repeating bool
	// mouse is the real left button. The virtual pointer's may replace it in Primary.
	mouse   Mouse
	virtual virtualPointer
	// keyboardLast is set from a key press until the mouse is next used.
	keyboardLast bool
	// steered is the same, but for the keys that only skip something.
	steered bool
	// pointerIdle is set from a click or a key until the pointer next moves.
	pointerIdle bool
}

// read takes a new frame's input, at a scale in pixels to the unit.
func (s *InputState) read(in Input, before *Input, scale float64) {
	s.Pointer = in.Pointer.Mul(1 / scale)
	s.Moved = in.Pointer.Sub(before.Pointer).Mul(1 / scale)
	s.mouse.update(in.Primary, s.Pointer)
	s.Primary = s.mouse
	s.Secondary.update(in.Secondary, s.Pointer)
	s.keyboardLast = s.keyboardLast && !s.MouseUsed()
	s.steered = s.steered && !s.MouseUsed()
	s.raw = in
	s.Keys = s.Keys.on(in.Layout)
	s.readKeys(before)
	if in.composes(before) {
		s.pressed = s.pressed[:0]
	}
	s.pointerIdle = s.Moved == (Vec{}) && (s.pointerIdle || s.Primary.Released || len(s.pressed) > 0)
	s.Wheel = in.Wheel
	s.InputBlocked = false
}

// without calls describe with no pointer, buttons or keys, and then restores them.
func (s *InputState) without(describe func()) {
	was := *s
	s.Pointer = Vec{X: -1, Y: -1}
	s.Primary = Mouse{}
	s.Secondary = Mouse{}
	s.Wheel = 0
	s.raw.Typed = ""
	s.pressed = nil
	s.held = nil
	describe()
	s.Pointer = was.Pointer
	s.Primary = was.Primary
	s.Secondary = was.Secondary
	s.Wheel = was.Wheel
	s.raw.Typed = was.raw.Typed
	s.pressed = was.pressed
	s.held = was.held
}

// Density returns the monitor's scale factor.
func (s *InputState) Density() float64 { return cmp.Or(s.raw.Density, 1) }

// Dropped returns the first of the files that have just been dropped on the window, and consumes the drop.
func (s *InputState) Dropped() (path string, ok bool) {
	if len(s.raw.Dropped) == 0 {
		return "", false
	}
	path = s.raw.Dropped[0]
	s.raw.Dropped = nil
	return path, true
}
