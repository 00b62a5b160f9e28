package ui

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// A held key repeats after repeatDelay, and then at every repeatInterval.
const repeatDelay, repeatInterval = 300 * time.Millisecond, 50 * time.Millisecond

// readKeys notes the chords pressed since the last frame. A key keeps the meaning that it
// went down with, so releasing Ctrl before S does not pan the table.
func (s *InputState) readKeys(before *Input) {
	in := &s.raw
	s.pressed = s.pressed[:0]
	s.repeating = false
	s.held = slices.DeleteFunc(s.held, func(c Chord) bool { return !s.down(c) })
	for _, key := range in.Keys {
		if before.holds(key) || in.otherModifier() && types(key) {
			continue
		}
		chord := s.Keys.keyboard.chordAt(key, in.holds(ebiten.KeyControl, ebiten.KeyMeta))
		s.pressed = append(s.pressed, chord)
		s.held = append(s.held, chord)
		s.keyboardLast = true
		s.repeatAt = s.clock.Now + repeatDelay
		s.steered = s.steered || !s.skips(chord)
	}
}

// down reports whether a chord's key is held.
func (s *InputState) down(c Chord) bool { return s.raw.holds(s.Keys.keyboard.place(c)) }

// Pressed reports whether a command has just been given, and consumes the key press.
func (s *InputState) Pressed(c Command) bool {
	i := slices.IndexFunc(s.pressed, func(chord Chord) bool { return s.Keys.Gives(chord, c) })
	if i < 0 || s.InputBlocked {
		return false
	}
	s.pressed = slices.Delete(s.pressed, i, i+1)
	return true
}

// Repeated is [InputState.Pressed], and again at short intervals while the key is held.
func (s *InputState) Repeated(c Command) bool {
	pressed := s.Pressed(c)
	return s.Held(c) && s.repeats() || pressed
}

func (s *InputState) repeats() bool {
	if !s.clock.Until(s.repeatAt) {
		s.repeatAt, s.repeating = s.clock.Now+repeatInterval, true
		s.clock.Until(s.repeatAt)
	}
	return s.repeating
}

// Capture returns the chord that has just been pressed, and consumes it so that it gives no command.
func (s *InputState) Capture() (Chord, bool) {
	defer func() { s.pressed = s.pressed[:0] }()
	for _, c := range s.pressed {
		if !c.modifier() {
			return c, true
		}
	}
	return Chord{}, false
}

// Held reports whether a command's key is down.
func (s *InputState) Held(c Command) bool {
	return !s.InputBlocked && slices.ContainsFunc(s.held, func(chord Chord) bool { return s.Keys.Gives(chord, c) })
}

// Shift reports whether a shift key is down.
func (s *InputState) Shift() bool { return s.raw.holds(ebiten.KeyShift) }

// Digit returns the digit that has just been typed, if any. Backspace is -1.
func (s *InputState) Digit() (digit int, ok bool) {
	for _, c := range s.pressed {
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

// SteeredByKeys reports whether the player has been getting about by keyboard since the mouse was last used.
func (s *InputState) SteeredByKeys() bool { return s.steered }

// skips reports whether a chord is one that people press to skip something, with a hand still on the mouse.
func (s *InputState) skips(chord Chord) bool {
	return s.Keys.Gives(chord, Skip) || s.Keys.Gives(chord, Cancel)
}
