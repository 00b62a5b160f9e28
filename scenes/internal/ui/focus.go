package ui

// focus is the button of a menu that the keyboard is on.
type focus struct {
	// menu names the menu, and on is set while its buttons are being described.
	menu string
	on   bool
	// count is how many buttons have been met.
	index, count int
	byKeys       bool
	// shared marks a [Frame.Form], and arrived a focus that has just moved in one.
	shared, arrived bool
}

// Menu describes buttons that the arrow keys and Tab move between, in the order
// given. The focus starts on the first whenever the name changes.
func (f *Frame) Menu(name string, describe func()) {
	if f.focus.menu != name {
		f.focus = focus{menu: name}
	}
	f.focus.on, f.focus.count = true, 0
	describe()
	f.focus.on = false
	step := 0
	switch tab := f.Pressed(Next); {
	case tab && f.Shift(), f.Pressed(Up), f.Pressed(Left):
		step = -1
	case tab, f.Pressed(Down), f.Pressed(Right):
		step = 1
	}
	if n := f.focus.count; n > 0 {
		f.focus.index = (min(f.focus.index, n-1) + step + n) % n
		f.focus.byKeys = f.focus.byKeys || step != 0
	}
}

// takeFocus counts a button into the menu, and reports whether it has the focus.
func (f *Frame) takeFocus(r Rect) bool {
	if !f.focus.on || f.Deaf {
		return false
	}
	if f.focus.shared {
		if f.Primary.Pressed && f.Over(r) {
			f.focus.index = f.focus.count
		}
		f.focus.count++
		return f.focus.byKeys && f.focus.index == f.focus.count-1
	}
	if f.Moved != (Vec{}) && f.Over(r) {
		f.focus.byKeys = false
	}
	f.focus.count++
	return f.focus.index == f.focus.count-1
}
