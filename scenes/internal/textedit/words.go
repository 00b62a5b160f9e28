package textedit

import (
	"iter"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// segments yields the ends of each word, and of each run of spaces or mark of punctuation between them.
func segments(text string) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		state := -1
		for at := 0; at < len(text); {
			var segment string
			segment, _, state = uniseg.FirstWordInString(text[at:], state)
			if !yield(at, at+len(segment)) {
				return
			}
			at += len(segment)
		}
	}
}

func isWord(segment string) bool {
	return strings.ContainsFunc(segment, func(c rune) bool { return unicode.In(c, unicode.Letter, unicode.Number, unicode.So) })
}

// WordBefore returns the start of the last word that starts before a place, or else of the text.
func WordBefore(text string, at int) (start int) {
	for from, to := range segments(text) {
		if from < at && isWord(text[from:to]) {
			start = from
		}
	}
	return start
}

// WordAfter returns the end of the first word that ends after a place, or else of the text.
func WordAfter(text string, at int) int {
	for from, to := range segments(text) {
		if to > at && isWord(text[from:to]) {
			return to
		}
	}
	return len(text)
}

// WordAt returns the ends of the word that touches a place, or else of whatever lies there.
func WordAt(text string, at int) (from, to int) {
	for start, end := range segments(text) {
		word := isWord(text[start:end])
		if start == at && at > 0 && !word && isWord(text[from:to]) || start > at {
			break
		}
		from, to = start, end
	}
	return from, to
}
