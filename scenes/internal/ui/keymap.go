package ui

import (
	"slices"
	"strings"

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
