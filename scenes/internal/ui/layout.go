package ui

import (
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// Layout is the kind of keyboard in use. The zero value is a PC's, with the US layout.
type Layout struct {
	// Printed has one character for each of the [typingKeys]: what it types, or a space if that is unknown.
	Printed string `json:",omitempty"`
	// Mac is set where chords are made with Cmd.
	Mac bool `json:",omitempty"`
}

// usPrinted is what the [typingKeys] type in the US layout.
const usPrinted = "qwertyuiop[]" + `asdfghjkl;'\` + "zxcvbnm,./" + "`-="

// typingKeys lists the keys whose meaning depends on the layout. The digits are not among them.
func typingKeys() []ebiten.Key {
	return []ebiten.Key{
		ebiten.KeyQ, ebiten.KeyW, ebiten.KeyE, ebiten.KeyR, ebiten.KeyT, ebiten.KeyY, ebiten.KeyU, ebiten.KeyI, ebiten.KeyO, ebiten.KeyP, ebiten.KeyBracketLeft, ebiten.KeyBracketRight,
		ebiten.KeyA, ebiten.KeyS, ebiten.KeyD, ebiten.KeyF, ebiten.KeyG, ebiten.KeyH, ebiten.KeyJ, ebiten.KeyK, ebiten.KeyL, ebiten.KeySemicolon, ebiten.KeyQuote, ebiten.KeyBackslash,
		ebiten.KeyZ, ebiten.KeyX, ebiten.KeyC, ebiten.KeyV, ebiten.KeyB, ebiten.KeyN, ebiten.KeyM, ebiten.KeyComma, ebiten.KeyPeriod, ebiten.KeySlash,
		ebiten.KeyBackquote, ebiten.KeyMinus, ebiten.KeyEqual,
	}
}

// types reports whether a key is one of the letters, digits and signs.
func types(key ebiten.Key) bool {
	return key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9 || slices.Contains(typingKeys(), key)
}

// systemLayout asks the system what each key types.
func systemLayout() Layout {
	var printed strings.Builder
	for _, key := range typingKeys() {
		first, _ := utf8.DecodeRuneInString(ebiten.KeyName(key) + " ")
		printed.WriteRune(first)
	}
	layout := Layout{Mac: runtime.GOOS == "darwin"}
	if printed.String() != usPrinted {
		layout.Printed = printed.String()
	}
	return layout
}
