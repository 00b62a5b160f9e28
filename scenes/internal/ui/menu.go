package ui

// Menu describes buttons that Tab and the left and right arrows move between, in the order
// given. Up and down go by where they lie. The focus starts on the first whenever the name changes.
func (f *Frame) Menu(name string, describe func()) { f.focus.runMenu(&f.InputState, name, describe) }

// Form is a [Frame.Menu] that shares the keyboard with something else, such as a canvas.
// Tab moves between its controls. It takes Enter, Space and the arrow keys only from a Tab
// until Esc or a click.
func (f *Frame) Form(name string, describe func()) { f.focus.runForm(&f.InputState, name, describe) }

// Highlighted reports whether the button just described at r has the focus, if the keyboard
// was used last, or else the pointer.
func (f *Frame) Highlighted(r Rect) bool {
	if f.focus.byKeys && !f.InputBlocked {
		return f.focus.onLatest()
	}
	return f.Over(r)
}

// FocusFirst moves the focus to the first button of the menu that is being described.
func (f *Frame) FocusFirst() { f.focus.index = 0 }

// Focused returns the button that has the focus of a menu.
func (f *Frame) Focused() Button { return f.focus.button }
