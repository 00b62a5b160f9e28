package ui

import (
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Chord is a key, alone or with Ctrl. On a Mac, Cmd serves as Ctrl.
type Chord struct {
	Key  ebiten.Key
	Ctrl bool
}

// String names the chord as a keyboard does.
func (c Chord) String() string {
	name := strings.NewReplacer("Digit", "", "Escape", "Esc", "Equal", "+", "Minus", "−",
		"ArrowUp", "↑", "ArrowDown", "↓", "ArrowLeft", "←", "ArrowRight", "→", "Numpad", "Num ", "BracketLeft", "[", "BracketRight", "]",
		"Comma", ",", "Period", ".", "Slash", "/", "Backslash", `\`, "Semicolon", ";", "Quote", "'", "Backquote", "`").Replace(c.Key.String())
	if c.Ctrl {
		return "Ctrl+" + name
	}
	return name
}

func (c Chord) modifier() bool {
	return slices.ContainsFunc([]string{"Shift", "Control", "Alt", "Meta"}, func(name string) bool { return strings.HasPrefix(c.Key.String(), name) })
}

// Keymap gives each command its chords, the main one first.
type Keymap map[Command][]Chord

// Name returns the name of a command's first chord, or nothing.
func (k Keymap) Name(c Command) string {
	if len(k[c]) == 0 {
		return ""
	}
	return k[c][0].String()
}

// readKeys notes the chords pressed since the last frame. A key keeps the meaning that it
// went down with, so releasing Ctrl before S does not pan the table.
func (f *Frame) readKeys(in, before *Input) {
	f.pressed, f.repeating = f.pressed[:0], false
	f.held = slices.DeleteFunc(f.held, func(c Chord) bool { return !in.holds(c.Key) })
	for _, key := range in.Keys {
		if !before.holds(key) {
			chord := Chord{key, in.holds(ebiten.KeyControl, ebiten.KeyMeta)}
			f.pressed, f.held = append(f.pressed, chord), append(f.held, chord)
			f.keyboardLast, f.repeatAt = true, f.Now+repeatDelay
		}
	}
}

// Pressed reports whether a command has just been given, and consumes the key press.
func (f *Frame) Pressed(c Command) bool {
	i := slices.IndexFunc(f.pressed, func(chord Chord) bool { return slices.Contains(f.Keys[c], chord) })
	if i < 0 || f.InputBlocked {
		return false
	}
	f.pressed = slices.Delete(f.pressed, i, i+1)
	return true
}

// A held key repeats after repeatDelay, and then at every repeatInterval.
const repeatDelay, repeatInterval = 300 * time.Millisecond, 50 * time.Millisecond

// Repeated is [Frame.Pressed], and again at short intervals while the key is held.
func (f *Frame) Repeated(c Command) bool {
	pressed := f.Pressed(c)
	return f.Held(c) && f.repeats() || pressed
}

func (f *Frame) repeats() bool {
	if !f.Until(f.repeatAt) {
		f.repeatAt, f.repeating = f.Now+repeatInterval, true
		f.Until(f.repeatAt)
	}
	return f.repeating
}

// Capture returns the chord that has just been pressed, and consumes it so that it gives no command.
func (f *Frame) Capture() (Chord, bool) {
	defer func() { f.pressed = f.pressed[:0] }()
	for _, c := range f.pressed {
		if !c.modifier() {
			return c, true
		}
	}
	return Chord{}, false
}

// Held reports whether a command's key is down.
func (f *Frame) Held(c Command) bool {
	return !f.InputBlocked && slices.ContainsFunc(f.held, func(chord Chord) bool { return slices.Contains(f.Keys[c], chord) })
}

// Shift reports whether a shift key is down.
func (f *Frame) Shift() bool { return f.input.holds(ebiten.KeyShift) }

// Digit returns the digit that has just been typed, if any. Backspace is -1.
func (f *Frame) Digit() (digit int, ok bool) {
	for _, c := range f.pressed {
		switch {
		case c.Key >= ebiten.KeyDigit0 && c.Key <= ebiten.KeyDigit9:
			return int(c.Key - ebiten.KeyDigit0), true
		case c.Key >= ebiten.KeyNumpad0 && c.Key <= ebiten.KeyNumpad9:
			return int(c.Key - ebiten.KeyNumpad0), true
		case c.Key == ebiten.KeyBackspace:
			return -1, true
		}
	}
	return 0, false
}
