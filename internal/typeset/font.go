// Package typeset turns text into placed glyphs, for the window, the PDF and pictures. It needs no display.
//
// A word is set in the Go fonts if they have all its letters, and otherwise in one of the user's
// own fonts, which are not looked for until then. Lengths are in ems, y grows downward from the
// baseline, and offsets are bytes. A cluster is what a reader takes for one letter, with its marks.
package typeset

import (
	"bytes"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
)

// Font is one of the Go fonts, or the nearest to it among the user's.
type Font uint8

// The fonts.
const (
	Regular Font = iota
	Bold
	Italic
)

// The Go fonts' heights above the baseline.
const (
	CapHeight = 1480.0 / 2048
	Ascent    = 1935.0 / 2048
)

// box stands for a letter that no font has.
const box = '□'

// TTF returns the Go font's file, which must not be changed.
func (f Font) TTF() []byte { return [...][]byte{goregular.TTF, gobold.TTF, goitalic.TTF}[f] }

// goLetters has the letters of each Go font. They neither kern nor join, so they need no shaping.
var goLetters = sync.OnceValue(func() (fonts [Italic + 1]map[rune]*Outline) {
	for f := range Italic + 1 {
		face, err := font.ParseTTF(bytes.NewReader(f.TTF()))
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		fonts[f] = map[rune]*Outline{}
		for letters := face.Cmap.Iter(); letters.Next(); {
			letter, id := letters.Char()
			if id != 0 && unicode.IsGraphic(letter) {
				fonts[f][letter] = outlineOf(face, id)
				fonts[f][letter].Letter = letter
			}
		}
	}
	return fonts
})

func builtIn(letter rune) bool {
	return ' ' <= letter && letter <= '~' || goLetters()[Regular][letter] != nil
}

// Plain reports whether the Go fonts have every character of s, as it stands.
func Plain(s string) bool {
	for _, letter := range s {
		if !builtIn(letter) {
			return false
		}
	}
	return true
}
