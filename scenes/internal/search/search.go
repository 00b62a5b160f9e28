// Package search matches text against what a player has typed, whatever its case and accents.
package search

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Query is the words that are sought.
type Query []string

// For returns the query that some typing makes.
func For(typed string) Query { return strings.Fields(Fold(typed)) }

// Finds reports whether every word is somewhere in the texts.
func (q Query) Finds(texts ...string) bool {
	if len(q) == 0 {
		return true
	}
	text := Fold(strings.Join(texts, " "))
	return !slices.ContainsFunc(q, func(word string) bool { return !strings.Contains(text, word) })
}

// Starts reports whether a text begins with the words, in their order.
func (q Query) Starts(text string) bool { return strings.HasPrefix(Fold(text), strings.Join(q, " ")) }

// plainLetters replaces the letters that Unicode does not split into a base and an accent.
var plainLetters = strings.NewReplacer("đ", "d", "ł", "l", "ø", "o", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe", "ς", "σ")

// Fold returns text in lower case and without accents.
func Fold(text string) string {
	const devanagari = '\u0900' // from here on, a mark is usually a vowel or makes another letter
	return plainLetters.Replace(strings.Map(func(letter rune) rune {
		if letter < devanagari && unicode.Is(unicode.Mn, letter) {
			return -1
		}
		return unicode.ToLower(letter)
	}, norm.NFD.String(text)))
}
