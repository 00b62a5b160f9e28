package ui

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Chord is a key, alone or with Ctrl. On a Mac, Cmd serves as Ctrl. It is the same in every
// layout: KeyZ is the key that has Z on it, wherever the [keyboard] finds that.
type Chord struct {
	Key  ebiten.Key
	Ctrl bool
}

func (c Chord) modifier() bool {
	return slices.ContainsFunc([]string{"Shift", "Control", "Alt", "Meta"}, func(name string) bool { return strings.HasPrefix(c.Key.String(), name) })
}

// Keymap gives each command its chords, and names them as the player's keyboard does.
type Keymap struct {
	chords   map[Command][]Chord
	keyboard *keyboard
}

// Chords returns a command's chords, the main one first.
func (k Keymap) Chords(c Command) []Chord { return k.chords[c] }

// Gives reports whether a chord gives a command.
func (k Keymap) Gives(chord Chord, c Command) bool { return slices.Contains(k.chords[c], chord) }

// Label names a chord by what is printed on its key.
func (k Keymap) Label(chord Chord) string { return k.keyboard.label(chord) }

// Ctrl names the key that chords are made with.
func (k Keymap) Ctrl() string { return k.keyboard.ctrl() }

// Name returns the label of a command's first chord, or nothing.
func (k Keymap) Name(c Command) string {
	if len(k.chords[c]) == 0 {
		return ""
	}
	return k.Label(k.chords[c][0])
}

// Shifted is [Keymap.Name] with Shift added.
func (k Keymap) Shifted(c Command) string {
	ctrl := k.Ctrl() + "+"
	if key, ok := strings.CutPrefix(k.Name(c), ctrl); ok {
		return ctrl + "Shift+" + key
	}
	return "Shift+" + k.Name(c)
}

// on returns the keymap as it is in a layout.
func (k Keymap) on(layout Layout) Keymap {
	if k.keyboard.Layout != layout {
		k.keyboard = newKeyboard(layout)
	}
	return k
}
