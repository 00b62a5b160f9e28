// Package ui is the small immediate-mode kit that the scenes are built from.
//
// A scene describes itself to a [Frame], and learns as it does so what was
// clicked. The frame keeps the description as a list of drawing steps, so a
// scene can be played without being drawn, and is neither described nor drawn
// again until something happens.
package ui

import (
	"slices"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/render"
)

// Positions are in units; see [Frame.Scale].
type (
	// Vec is a point in the window.
	Vec = render.Vec
	// Rect is a part of the window.
	Rect = render.Rect
)

// Frame is one description of the window, and the input that it responds to.
type Frame struct {
	// Window is at least [MinWindow]. Scale is the number of pixels to the unit.
	Window Rect
	Scale  float64
	// Now is the time since the window opened, and Elapsed how far animations should advance.
	Now, Elapsed time.Duration

	Pointer, Moved     Vec
	Primary, Secondary Mouse
	Wheel              float64
	Keys               Keymap
	// InputBlocked is set while describing what lies under a dialog, so that it takes no input.
	InputBlocked bool
	// OnClick is called whenever a button is used.
	OnClick func()
	// UIScale is the size that the player wants, as a multiple of the monitor's own scale. Zero suits the window.
	UIScale float64
	// ColourBlind draws in the palette of [paint.Distinct].
	ColourBlind bool

	input         Input
	pressed, held []Chord
	// repeatAt is when a held key next repeats, and repeating is set in that frame.
	repeatAt  time.Duration
	repeating bool
	// mouse is the real left button. The virtual pointer's may replace it in Primary.
	mouse   Mouse
	virtual virtualPointer
	// keyboardLast is set from a key press until the mouse is next used.
	keyboardLast bool
	// woken, again and alarm are the reasons for a frame besides input.
	woken  atomic.Bool
	again  bool
	wakeAt time.Duration

	steps     []func(dst *ebiten.Image)
	stale     bool
	covers    []Rect
	buttons   []PlacedButton
	truncated []string
	focus     focus
	editor    textEditor
	tip       tip
	// entries are by the names of their fields.
	entries  map[string]*entry
	dropdown dropdown
	// links lead to rules. followed is the rule of one just clicked, and topic the rules being pointed at.
	links    []Run
	followed gamecore.RuleID
	topic    []gamecore.RuleID
	// pointerIdle is set from a click or a key until the pointer next moves.
	pointerIdle bool
	pen         render.Pen
	typesetter  typesetter
	art         art
}

// NewFrame returns a frame that is due to be described.
func NewFrame() *Frame {
	return &Frame{Keys: DefaultKeys(), OnClick: func() {}, again: true, typesetter: newTypesetter(), entries: map[string]*entry{}}
}

// Wake asks for a frame. Any goroutine may call it.
func (f *Frame) Wake() { f.woken.Store(true) }

// Redraw asks for another frame straight after this one, for an animation.
func (f *Frame) Redraw() { f.again = true }

// Until reports whether a time is still to come, and if so asks for a frame then.
func (f *Frame) Until(t time.Duration) bool {
	if t > f.Now && (f.wakeAt == 0 || t < f.wakeAt) {
		f.wakeAt = t
	}
	return t > f.Now
}

// Tick takes the input of one frame, dt after the last. If anything has happened it calls describe.
func (f *Frame) Tick(in Input, dt time.Duration, describe func()) {
	f.Now += dt
	before := f.input
	due := f.woken.Swap(false) || f.again || f.wakeAt != 0 && f.Now >= f.wakeAt
	if !due && in.unchanged(&before) {
		return
	}
	const longest = 150 * time.Millisecond // so that a stall does not swallow an animation
	f.run(in, &before, min(dt, longest), describe)
	if in.acted(&before) {
		// Describe it again, as a click may change something that had already been described.
		in.Wheel, in.Typed, in.Dropped = 0, "", nil
		f.run(in, &in, 0, describe)
	}
}

func (f *Frame) run(in Input, before *Input, dt time.Duration, describe func()) {
	f.Scale = in.scale(f.UIScale)
	f.Window = render.Span(Vec{}, in.Window.Mul(1/f.Scale))
	f.Pointer, f.Moved = in.Pointer.Mul(1/f.Scale), in.Pointer.Sub(before.Pointer).Mul(1/f.Scale)
	f.mouse.update(in.Primary, f.Pointer)
	f.Primary = f.mouse
	f.Secondary.update(in.Secondary, f.Pointer)
	f.keyboardLast = f.keyboardLast && !f.MouseUsed()
	f.readKeys(&in, before)
	f.pointerIdle = f.Moved == (Vec{}) && (f.pointerIdle || f.Primary.Released || len(f.pressed) > 0)
	f.input, f.Wheel, f.Elapsed = in, in.Wheel, dt
	f.again = false
	f.wakeAt = 0
	f.stale = true
	f.InputBlocked = false
	f.tip = tip{}
	clear(f.steps[:cap(f.steps)]) // or those past the end would keep an old scene alive
	f.steps = f.steps[:0]
	f.covers = f.covers[:0]
	f.buttons = f.buttons[:0]
	f.truncated = f.truncated[:0]
	f.links = f.links[:0]
	f.followed = ""
	f.topic = nil
	f.focus.count = 0
	f.focus.shown = false
	f.leaveField()
	f.divertKeys()
	f.underDropdown(describe)
	if f.focus.count == 0 && !f.focus.shown {
		f.focus = focus{} // a menu that is opened again starts from the top
	}
	f.showTip()
}

// Draw brings dst up to date, and reports whether it had to. dst must keep its
// picture between calls.
func (f *Frame) Draw(dst *ebiten.Image) bool {
	if !f.stale {
		return false
	}
	f.stale = false
	f.pen.On(dst, f.Scale)
	for _, step := range f.steps {
		step(dst)
	}
	return true
}

// Reset drops a description that was cut short by a panic, with any typing or open list in it.
func (f *Frame) Reset() {
	f.steps = nil
	f.focus = focus{}
	f.editor = textEditor{}
	f.dropdown = dropdown{}
}

// Paint adds a drawing step.
func (f *Frame) Paint(step func(dst *ebiten.Image)) { f.steps = append(f.steps, step) }

// Over reports whether the pointer is in r.
func (f *Frame) Over(r Rect) bool { return !f.InputBlocked && r.Contains(f.Pointer) }

// Clicked reports whether r has just been clicked.
func (f *Frame) Clicked(r Rect) bool {
	return f.Primary.Released && f.Over(r) && r.Contains(f.Primary.From)
}

// PointerIdle reports whether the pointer has been still since the last click or key.
func (f *Frame) PointerIdle() bool { return f.pointerIdle }

// CancelClick stops a press in progress from becoming a click on something that has just appeared.
func (f *Frame) CancelClick() {
	nowhere := Vec{X: -1, Y: -1}
	f.Primary.From, f.mouse.From, f.virtual.button.From = nowhere, nowhere, nowhere
}

// Covered reports whether a panel or a button described so far lies over v.
func (f *Frame) Covered(v Vec) bool {
	return f.InputBlocked || slices.ContainsFunc(f.covers, func(r Rect) bool { return r.Contains(v) })
}
