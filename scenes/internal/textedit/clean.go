package textedit

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Printable returns text without line ends, control characters and bytes that are not UTF-8.
// The joiners stay, since Persian and emoji need them.
func Printable(text string) string {
	const byteOrderMark = '\ufeff'
	return strings.Map(func(c rune) rune {
		if c == utf8.RuneError || c == byteOrderMark || unicode.In(c, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return -1
		}
		return c
	}, text)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\t", " ")

// Lines returns pasted text as printable lines, with no line end before the first or after the last.
func Lines(pasted string) string {
	var clean strings.Builder
	for line := range strings.SplitSeq(lineEnds.Replace(pasted), "\n") {
		clean.WriteString(Printable(line))
		clean.WriteByte('\n')
	}
	return strings.Trim(clean.String(), "\n")
}

// Line returns pasted text as one printable line, with a space wherever it was broken.
func Line(pasted string) string {
	return strings.Join(strings.FieldsFunc(Lines(pasted), func(c rune) bool { return c == '\n' }), " ")
}

// Digits returns a number in ASCII, whichever script's digits and signs it was written with.
func Digits(number string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c == '−', c == '–':
			return '-'
		case c == '٫', c == '。':
			return '.'
		case c == '″', c == '”':
			return '"'
		case unicode.IsDigit(c): // Unicode lays every script's digits out from 0 to 9
			first := c
			for unicode.IsDigit(first - 1) {
				first--
			}
			return '0' + (c-first)%10
		}
		return c
	}, width.Fold.String(number))
}

// First returns the first n characters of text.
func First(text string, n int) string {
	for at := range text {
		if n <= 0 {
			return text[:at]
		}
		n--
	}
	return text
}
