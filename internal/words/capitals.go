package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capitalised returns text with its first letter a capital.
func Capitalised(text string) string { return withFirst(text, unicode.ToUpper) }

// Uncapitalised returns text with its first letter in lower case.
func Uncapitalised(text string) string { return withFirst(text, unicode.ToLower) }

func withFirst(text string, change func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(change(first)) + text[size:]
}

// Sentence gives a clause a capital and a full stop.
func Sentence(clause string) string { return Capitalised(strings.TrimSuffix(clause, ".")) + "." }

// Spaced turns an id such as "gas-can" into "gas can".
func Spaced[ID ~string](id ID) string { return strings.ReplaceAll(string(id), "-", " ") }

// Label turns an id such as "gas-can" into "Gas can".
func Label[ID ~string](id ID) string { return Capitalised(Spaced(id)) }
