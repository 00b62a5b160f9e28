package ui

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// lettersWithin counts the first letters that fit in a width.
func (t *Typesetter) lettersWithin(text []rune, width float64, style Style) int {
	for i, letter := range text {
		width -= t.Width(string(letter), style)
		if width < 0 {
			return i
		}
	}
	return len(text)
}

// lineStarts returns the index of each line's first letter, and last one past the end of the
// text. Unlike [Typesetter.Wrap] it keeps every space.
func (t *Typesetter) lineStarts(text []rune, width float64, style Style) []int {
	starts := []int{0}
	for at := 0; ; {
		rest := text[at:]
		n := max(t.lettersWithin(rest, width, style), 1)
		if i := slices.Index(rest[:min(n, len(rest))], '\n'); i >= 0 {
			n = i + 1
		} else if n >= len(rest) {
			return append(starts, len(text)+1)
		} else if i := strings.LastIndexByte(string(rest[:n+1]), ' '); i >= 0 {
			n = len([]rune(string(rest[:n+1])[:i])) + 1
		}
		at += n
		starts = append(starts, at)
	}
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
