// Package ui is the small immediate-mode kit that the scenes are built from.
//
// A scene describes itself to a [Frame], and learns as it does so what was
// clicked. The frame keeps the description as a list of drawing steps, so a
// scene can be played without being drawn, and is neither described nor drawn
// again until something happens.
//
// The kit knows nothing of the game. Widgets that do are in package gameui.
package ui

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render"
)

// Positions are in units; see [Frame.Scale].
type (
	// Vec is a point in the window.
	Vec = render.Vec
	// Rect is a part of the window.
	Rect = render.Rect
)

// Frame is one description of the window. The widgets are its methods, and it
// embeds the parts that a scene uses directly.
type Frame struct {
	Clock
	InputState
	Typesetter

	// Window is at least [MinWindow]. Scale is the number of pixels to the unit.
	Window Rect
	Scale  float64
	// OnClick is called whenever a button is used.
	OnClick func()
	// OnNotice is given what the player should be told, and OnPaste the text of each paste.
	OnNotice, OnPaste func(text string)
	// Clipboard is a private one, until the window puts the system's in its place.
	Clipboard Clipboard
	// UIScale is the size that the player wants, as a multiple of the monitor's own scale.
	// Zero suits the window.
	UIScale float64
	// ColourBlind draws in the palette of [paint.Distinct].
	ColourBlind bool

	// These last from one frame to the next.
	focus     focus
	editor    textEditor
	entries   entries
	transfers transfers
	dropdown  dropdown
	pen       render.Pen
	pictures  render.PictureCache[any]

	// These are described afresh in each frame. stale is set until the steps have been drawn.
	steps     []func(dst *ebiten.Image)
	stale     bool
	covers    []Rect
	pins      []Rect
	buttons   []PlacedButton
	truncated []string
	tip       tip
	links     links
}

// NewFrame returns a frame that is due to be described.
func NewFrame() *Frame {
	f := &Frame{OnClick: func() {}, entries: entries{}, Clipboard: &PrivateClipboard{}}
	f.OnNotice = func(string) {}
	f.OnPaste = func(string) {}
	f.Typesetter = Typesetter{glyphs: glyphCache{}, wake: f.Wake}
	f.InputState = InputState{Keys: DefaultKeys(), clock: &f.Clock}
	f.Redraw()
	return f
}

// Tick takes the input of one frame, dt after the last. If anything has happened it calls describe.
func (f *Frame) Tick(in Input, dt time.Duration, describe func()) {
	before := f.raw
	if in.shortcut() {
		in.Typed = ""
	}
	due := f.advance(dt)
	if !due && in.unchanged(&before) {
		return
	}
	const longest = 150 * time.Millisecond // so that a stall does not swallow an animation
	if f.editor.name != "" && f.typedFirst(&in) {
		text := before
		text.Typed, text.Replaced = in.Typed, in.Replaced
		f.run(text, &before, 0, describe)
		in.Typed = ""
	}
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
	f.read(in, before, f.Scale)
	f.beginFrame(dt)
	f.clearDescription()
	f.focus.beginFrame()
	f.collectCopies()
	f.editor.stopIfLeft(&f.InputState, f.entries)
	f.entries.dropUnseen()
	f.editor.divertKeys(&f.InputState)
	f.underDropdown(describe)
	f.focus.endFrame()
	f.showTip()
}

func (f *Frame) clearDescription() {
	clear(f.steps[:cap(f.steps)]) // or those past the end would keep an old scene alive
	f.steps = f.steps[:0]
	f.stale = true
	f.covers = f.covers[:0]
	f.pins = f.pins[:0]
	f.buttons = f.buttons[:0]
	f.truncated = f.truncated[:0]
	f.tip = tip{}
	f.links = links{runs: f.links.runs[:0]}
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
	f.editor.stop()
	f.dropdown = dropdown{}
}

// Paint adds a drawing step.
func (f *Frame) Paint(step func(dst *ebiten.Image)) { f.steps = append(f.steps, step) }

// Covered reports whether a panel or a button described so far lies over v.
func (f *Frame) Covered(v Vec) bool {
	return f.InputBlocked || slices.ContainsFunc(f.covers, func(r Rect) bool { return r.Contains(v) })
}
