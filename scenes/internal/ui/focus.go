package ui

import "math"

// focus is the button of a menu that the keyboard is on.
type focus struct {
	// menu names the menu, and on is set while its buttons are being described.
	menu string
	on   bool
	// count is how many buttons have been met.
	index, count int
	byKeys       bool
	// places are where a menu's buttons lie.
	places []Rect
	// shared marks a [Frame.Form], and arrived a focus that has just moved in one.
	shared, arrived bool
	// held is set when the menu is on show, even if under a dialog.
	held bool
}

// Menu describes buttons that Tab and the left and right arrows move between, in
// the order given. Up and down go by where they lie. The focus starts on the first whenever the name changes.
func (f *Frame) Menu(name string, describe func()) {
	if f.focus.menu != name {
		f.focus = focus{menu: name}
	}
	f.focus.on = true
	f.focus.held = true
	f.focus.count = 0
	f.focus.places = f.focus.places[:0]
	describe()
	f.focus.on = false
	step := 0
	switch tab := f.Pressed(Next); {
	case tab && f.Shift(), f.Pressed(Left):
		step = -1
	case tab, f.Pressed(Right):
		step = 1
	case f.Pressed(Up):
		step = f.focus.climb(-1)
	case f.Pressed(Down):
		step = f.focus.climb(1)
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
	f.focus.places = append(f.focus.places, r)
	return f.focus.index == f.focus.count-1
}

// climb returns the step to the nearest button above or below, or else to the one before or after.
func (f *focus) climb(way int) int {
	if f.index < len(f.places) {
		if i := Toward(f.places[f.index], Vec{Y: float64(way)}, f.places); i >= 0 {
			return i - f.index
		}
	}
	return way
}

// Toward returns the index of the nearest place that lies one way from another, along an axis, or -1.
func Toward(from Rect, way Vec, places []Rect) int {
	best := -1
	least := math.Inf(1)
	for i, to := range places {
		by := to.Centre().Sub(from.Centre())
		gap := Vec{X: math.Abs(by.X) - (from.W+to.W)/2, Y: math.Abs(by.Y) - (from.H+to.H)/2}
		along, across := gap.Y, gap.X
		if way.X != 0 {
			along, across = across, along
		}
		if cost := along + 2*max(across, 0) + by.Len()/100; by.X*way.X+by.Y*way.Y > 0 && along > -1 && cost < least {
			best = i
			least = cost
		}
	}
	return best
}
