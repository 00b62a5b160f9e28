package ui

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// keystroke is a key as a field understands it, or else some typed text.
type keystroke struct {
	Chord
	// command is set for the keys that are the same in every program's fields. They cannot be rebound.
	command Command
	shift   bool
	reach   reach
	// typed and replaced are those of an [Input].
	typed, replaced string
}

// reach is how far an arrow moves, or Backspace erases.
type reach uint8

const (
	byCluster reach = iota
	byWord
	byLine
)

var fieldCommands = map[Chord]Command{
	{ebiten.KeyA, true}: SelectAll, {ebiten.KeyX, true}: Cut, {ebiten.KeyC, true}: Copy, {ebiten.KeyV, true}: Paste,
	{ebiten.KeyZ, true}: Undo, {ebiten.KeyY, true}: Redo, {ebiten.KeyInsert, true}: Copy,
}

var shiftedFieldCommands = map[Chord]Command{{ebiten.KeyZ, true}: Redo, {Key: ebiten.KeyInsert}: Paste, {Key: ebiten.KeyDelete}: Cut}

func keystrokeOf(c Chord, in *Input) keystroke {
	k := keystroke{Chord: c, command: fieldCommands[c], shift: in.holds(ebiten.KeyShift)}
	if command, ok := shiftedFieldCommands[c]; ok && k.shift {
		k.command = command
	}
	switch {
	case in.Layout.Mac && in.holds(ebiten.KeyMeta):
		k.reach = byLine
	case c.Ctrl, in.holds(ebiten.KeyAlt):
		k.reach = byWord
	}
	return k
}

// shortcut reports whether what has been typed comes of a chord, and so is not text. AltGr and a Mac's
// Option do type, and so does a slow frame that holds both a chord and the keys that followed it.
func (in *Input) shortcut() bool {
	typing := slices.DeleteFunc(slices.Clone(in.Keys), func(k ebiten.Key) bool { return !types(k) && k != ebiten.KeySpace })
	return len(typing) == 1 && utf8.RuneCountInString(in.Typed) == 1 && (in.chording() || in.altChord())
}

// altChord reports whether one typed letter came with the left Alt or the logo key, on a PC.
func (in *Input) altChord() bool {
	// Some layouts make a third level of the left Alt or the logo key, but have no plain letter there.
	first := rune(in.Typed[0])
	plain := first < utf8.RuneSelf && unicode.In(first, unicode.Letter, unicode.Digit, unicode.Space)
	altGr := in.Layout.Mac || in.holds(ebiten.KeyAltRight, ebiten.KeyControl)
	return in.otherModifier() && !altGr && plain
}

// typedFirst reports whether the next input has text and also a click or key that may leave the field, which
// must then have the text first. A slow frame brings both, and so does an input method that a key interrupts.
func (s *InputState) typedFirst(in *Input) bool {
	if in.Typed == "" {
		return false
	}
	leaves := in.Primary && !s.raw.Primary
	for _, key := range in.Keys {
		switch c := s.Keys.keyboard.chordAt(key, in.chording()); {
		case s.raw.holds(key), c.modifier():
		case fieldCommands[c] == SelectAll: // it is pressed so that the text will replace the old
			return false
		case c.Ctrl, !types(key) && key != ebiten.KeySpace:
			leaves = true
		}
	}
	return leaves
}
