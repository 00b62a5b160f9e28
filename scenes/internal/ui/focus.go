package ui

import "math"

// focus tracks which control of a menu has the keyboard.
type focus struct {
	// menu names the menu, and on is set while its buttons are being described.
	menu   string
	inMenu bool
	// count is the number of controls described so far.
	index, count int
	byKeys       bool
	// rects are where a menu's buttons lie.
	rects []Rect
	// shared is set for a [Frame.Form], and arrived when the focus has just moved in one.
	shared, arrived bool
	// shown is set when the menu has been described in this frame, even under a dialog.
	shown bool
}

// Menu describes buttons that Tab and the left and right arrows move between, in
// the order given. Up and down go by where they lie. The focus starts on the first whenever the name changes.
func (f *Frame) Menu(name string, describe func()) {
	if f.focus.menu != name {
		f.focus = focus{menu: name}
	}
	f.focus.inMenu = true
	f.focus.shown = true
	f.focus.count = 0
	f.focus.rects = f.focus.rects[:0]
	describe()
	f.focus.inMenu = false
	step := 0
	switch tab := f.Pressed(Next); {
	case tab && f.Shift(), f.Pressed(Left):
		step = -1
	case tab, f.Pressed(Right):
		step = 1
	case f.Pressed(Up):
		step = f.focus.verticalStep(-1)
	case f.Pressed(Down):
		step = f.focus.verticalStep(1)
	}
	if n := f.focus.count; n > 0 {
		f.focus.index = (min(f.focus.index, n-1) + step + n) % n
		f.focus.byKeys = f.focus.byKeys || step != 0
	}
}

// takeFocus adds a control to the menu, and reports whether it has the focus.
func (f *Frame) takeFocus(r Rect) bool {
	if !f.focus.inMenu || f.InputBlocked {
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
	f.focus.rects = append(f.focus.rects, r)
	return f.focus.index == f.focus.count-1
}

// verticalStep returns the change of index to the nearest button above or below, or else to
// the previous or next.
func (f *focus) verticalStep(way int) int {
	if f.index < len(f.rects) {
		if i := NearestInDirection(f.rects[f.index], Vec{Y: float64(way)}, f.rects); i >= 0 {
			return i - f.index
		}
	}
	return way
}

// NearestInDirection returns the index of the nearest of places in a horizontal or vertical direction, or -1.
func NearestInDirection(from Rect, way Vec, places []Rect) int {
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
