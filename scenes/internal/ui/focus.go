package ui

import (
	"math"
)

// focus tracks which control of a menu has the keyboard.
type focus struct {
	// menu names the menu, and on is set while its buttons are being described.
	menu   string
	inMenu bool
	// count is the number of controls described so far.
	index, count int
	byKeys       bool
	// button is the one that last had the focus.
	button Button
	// rects are where a menu's buttons lie.
	rects []Rect
	// shared is set for a [Frame.Form], and arrived when the focus has just moved in one.
	shared, arrived bool
	// shown is set when the menu has been described in this frame, even under a dialog.
	shown bool
}

func (f *focus) beginFrame() {
	f.count = 0
	f.shown = false
}

// endFrame forgets a menu that has gone, so that it starts from the top if it is opened again.
func (f *focus) endFrame() {
	if f.count == 0 && !f.shown {
		*f = focus{}
	}
}

// runMenu describes a [Frame.Menu], and then moves the focus by the keys.
func (f *focus) runMenu(in *InputState, name string, describe func()) {
	if f.menu != name {
		*f = focus{menu: name}
	}
	f.shown = true
	f.rects = f.rects[:0]
	f.collect(describe)
	step := 0
	switch tab := in.Pressed(Next); {
	case tab && in.Shift(), in.Pressed(Left):
		step = -1
	case tab, in.Pressed(Right):
		step = 1
	case in.Pressed(Up):
		step = f.verticalStep(-1)
	case in.Pressed(Down):
		step = f.verticalStep(1)
	}
	if n := f.count; n > 0 {
		f.index = (min(f.index, n-1) + step + n) % n
		f.byKeys = f.byKeys || step != 0
	}
}

// runForm describes a [Frame.Form], and then moves the focus by the keys.
func (f *focus) runForm(in *InputState, name string, describe func()) {
	if f.menu != name && in.InputBlocked { // the focus is a dialog's
		describe()
		return
	}
	if f.menu != name {
		*f = focus{menu: name, index: -1, shared: true, byKeys: f.shared && f.byKeys}
	}
	f.byKeys = f.byKeys && !in.Primary.Pressed && !in.Pressed(Cancel)
	f.collect(describe)
	step := 0
	switch tab := in.Pressed(Next); {
	case tab && in.Shift(), f.byKeys && (in.Pressed(Up) || in.Pressed(Left)):
		step = -1
	case tab, f.byKeys && (in.Pressed(Down) || in.Pressed(Right)):
		step = 1
	}
	f.arrived = step != 0
	if n := f.count; n > 0 && step != 0 {
		f.index = (max(min(f.index, n-1)+step, -1) + n) % n
		f.byKeys = true
	}
}

// collect counts the controls that describe adds.
func (f *focus) collect(describe func()) {
	f.inMenu = true
	f.count = 0
	describe()
	f.inMenu = false
}

// add adds a control to the menu, and reports whether it has the focus.
func (f *focus) add(in *InputState, r Rect) bool {
	if !f.inMenu || in.InputBlocked {
		return false
	}
	if f.shared {
		if in.Primary.Pressed && in.Over(r) {
			f.index = f.count
		}
		f.count++
		return f.byKeys && f.onLatest()
	}
	if in.Moved != (Vec{}) && in.Over(r) {
		f.byKeys = false
	}
	f.count++
	f.rects = append(f.rects, r)
	return f.onLatest()
}

// onLatest reports whether the control that was added last has the focus.
func (f *focus) onLatest() bool { return f.inMenu && f.index == f.count-1 }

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
