package ui

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/scenes/internal/textedit"
)

// textEditor is the editing state of the field that has the keyboard.
type textEditor struct {
	name          string
	alwaysFocused bool
	// buffer is nil until the field has been described.
	buffer *textedit.Buffer
	// box is where it is, if it is part of a form.
	box Rect
	// seen is set once the field has been described in this frame.
	seen bool

	// keys are those pressed in this frame. The last one repeats while it is held.
	keys     []keystroke
	last     keystroke
	repeatAt time.Duration
	// waiting are the keys that have yet to act, because a paste has yet to come.
	waiting []keystroke
	pasting *Pasting
	clicks  clickCount

	// line is the one that the caret was last on. Where lines wrap, one place is on two.
	line int
	// column is the x that a run of up and down arrows keeps to, or nil.
	column *float64
	// scroll is how far a single line has moved to the left.
	scroll float64
	// caretBox is where the caret was drawn in this frame, and moved is set if a key has moved it.
	caretBox Rect
	moved    bool
}

// start gives a field the keyboard.
func (e *textEditor) start(name string) { *e = textEditor{name: name, seen: true} }

func (e *textEditor) stop() { *e = textEditor{} }

// reload forgets the selection and the history, as if the field had just been entered.
func (e *textEditor) reload() {
	e.buffer = nil
	e.box = Rect{}
}

// stopIfLeft ends the typing in a form when the player clicks elsewhere or gives a command, and
// submits it if it is an entry's. It runs before the scene, which the same click or key may change.
func (e *textEditor) stopIfLeft(in *InputState, typed entries) {
	if e.box == (Rect{}) {
		return
	}
	commanded := slices.ContainsFunc(in.pressed, func(c Chord) bool { return e.leavesFor(in, c) })
	if commanded || in.Primary.Pressed && !e.box.Contains(in.Pointer) {
		if entry := typed[e.name]; entry != nil {
			entry.submit()
		}
		e.stop()
	}
}

// leavesFor reports whether a chord is meant for the screen that a form's field is on.
// Undo and redo are the field's own for as long as it has a use for them.
func (e *textEditor) leavesFor(in *InputState, c Chord) bool {
	switch k := keystrokeOf(c, &in.raw); {
	case types(c.Key) && !c.Ctrl:
		return false
	case k.command == Undo && e.buffer.CanUndo():
		return false
	case k.command == Redo && (e.buffer.CanUndo() || e.buffer.CanRedo()):
		return false
	}
	leaving := []Command{Next, Save, Undo, Redo, NewFile, OpenFile, Generate, Import, Print, Playtest}
	return slices.ContainsFunc(leaving, func(command Command) bool { return in.Keys.Gives(c, command) })
}

// divertKeys takes the keys that are meant for a field, so that the scene does not see them.
func (e *textEditor) divertKeys(in *InputState) {
	const delay, interval = 400 * time.Millisecond, 35 * time.Millisecond
	if !e.seen {
		e.stop()
		return
	}
	e.seen = false
	e.keys = e.keys[:0]
	e.caretBox = Rect{}
	e.moved = false
	for _, c := range in.pressed {
		if e.takes(c) && !c.modifier() {
			e.last = keystrokeOf(c, &in.raw)
			e.keys = append(e.keys, e.last)
			e.repeatAt = in.clock.Now + delay
		}
	}
	in.pressed = slices.DeleteFunc(in.pressed, e.takes)
	in.held = slices.DeleteFunc(in.held, e.takes)
	if !in.down(e.last.Chord) {
		e.repeatAt = 0
	}
	if e.repeatAt != 0 && !in.clock.Until(e.repeatAt) {
		e.keys = append(e.keys, e.last)
		e.repeatAt = in.clock.Now + interval
		in.clock.Until(e.repeatAt)
	}
}

func (e *textEditor) takes(c Chord) bool {
	passed := []ebiten.Key{
		ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyEscape, ebiten.KeyTab, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyPageUp, ebiten.KeyPageDown,
	}
	return (c.Key < ebiten.KeyF1 || c.Key > ebiten.KeyF24) && (!e.alwaysFocused || !slices.Contains(passed, c.Key))
}

func (e *textEditor) pressed(key ebiten.Key) bool {
	return slices.ContainsFunc(e.keys, func(k keystroke) bool { return k.Key == key })
}
