package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// Capitals returns text in capitals. Greek ones take no accent, and ß becomes SS.
func Capitals(s string) string {
	if ascii(s) {
		return strings.ToUpper(s)
	}
	return norm.NFC.String(cases.Upper(language.Greek).String(s))
}

// Spaced returns a heading in capitals with spaces between the letters.
func Spaced(s string) string {
	var spaced strings.Builder
	for i, letter := range Capitals(s) {
		if i > 0 && !accent(letter) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(letter)
	}
	return spaced.String()
}

func ascii(s string) bool {
	return !strings.ContainsFunc(s, func(letter rune) bool { return letter >= utf8.RuneSelf })
}

func accent(letter rune) bool { return unicode.Is(unicode.Mn, letter) }

// compose combines an accent with the last letter of text, if they make a single letter.
func compose(text []rune, mark rune) (whole rune, ok bool) {
	if len(text) == 0 || !accent(mark) {
		return 0, false
	}
	letters := []rune(norm.NFC.String(string([]rune{text[len(text)-1], mark})))
	return letters[0], len(letters) == 1
}

// drawable returns text as the fonts can draw it. They have no combining accents, so accents
// are composed with their letters, and a letter that the fonts lack loses accents until it
// is one that they have.
func (t *Typesetter) drawable(s string) string {
	if ascii(s) {
		return s
	}
	return strings.Map(func(letter rune) rune {
		if accent(letter) {
			return -1
		}
		if t.has(letter) {
			return letter
		}
		parts := []rune(norm.NFD.String(string(letter)))
		plain := parts[0]
		for i := 1; i < len(parts); i++ {
			if whole, ok := compose([]rune{plain}, parts[i]); ok && t.has(whole) {
				plain = whole
			}
		}
		return plain
	}, norm.NFC.String(s))
}

func (t *Typesetter) has(letter rune) bool {
	glyph, err := t.glyphs.GlyphIndex(nil, letter)
	return err == nil && glyph != 0
}
