package ui

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"deadair/internal/typeset"
)

// Capitals returns text in capitals. Greek ones take no accent, and ß becomes SS.
func Capitals(s string) string {
	if ascii(s) {
		return strings.ToUpper(s)
	}
	return norm.NFC.String(cases.Upper(language.Greek).String(s))
}

// Spaced returns a heading in capitals with spaces between the letters. Spaces would take apart
// the words of a script that the Go fonts lack, so such a heading has none added.
func Spaced(s string) string {
	s = Capitals(s)
	if !typeset.Plain(s) {
		return s
	}
	return strings.Join(strings.Split(s, ""), " ")
}

func ascii(s string) bool {
	return !strings.ContainsFunc(s, func(letter rune) bool { return letter >= utf8.RuneSelf })
}
