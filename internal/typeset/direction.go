package typeset

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	classes "golang.org/x/text/unicode/bidi"
)

// These marks are invisible. One at the start of a text says which way it runs.
const (
	leftToRightMark = "\u200e"
	rightToLeftMark = "\u200f"
)

func classOf(letter rune) classes.Class {
	properties, _ := classes.LookupRune(letter)
	return properties.Class()
}

// RightToLeft reports whether a paragraph runs from the right. Its first letter decides, except that
// the game's English sentences may start with a Hebrew or Arabic name: their words in lower case give them away.
func RightToLeft(s string) bool {
	if strings.HasPrefix(s, rightToLeftMark) {
		return true
	}
	if strengthAt(s, strings.IndexFunc(s, strong)) != rightToLeftMark {
		return false
	}
	const rare = 8 // one word in so many may be a quotation
	words, lower := 0, 0
	for word := range strings.FieldsSeq(s) {
		words++
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsLower(first) {
			lower++
		}
	}
	return lower*rare < words
}

// strength returns the mark that runs the way of a letter, or nothing for a digit, a space or punctuation.
func strength(letter rune) string {
	switch classOf(letter) {
	case classes.L:
		return leftToRightMark
	case classes.R, classes.AL:
		return rightToLeftMark
	}
	return ""
}

func strong(letter rune) bool { return strength(letter) != "" }

func fromRight(letter rune) bool { return letter >= '\u0590' && strength(letter) == rightToLeftMark }

// strengthAt is that of the letter at an offset, if that is not -1.
func strengthAt(s string, at int) string {
	if at < 0 {
		return ""
	}
	letter, _ := utf8.DecodeRuneInString(s[at:])
	return strength(letter)
}

// Directed returns a part of a paragraph, with a mark before it if by itself it would not run the way that the whole does.
func Directed(part string, rightToLeft bool) string {
	switch {
	case RightToLeft(part) == rightToLeft:
		return part
	case rightToLeft:
		return rightToLeftMark + part
	}
	return leftToRightMark + part
}

// Direct adds invisible marks to the pieces of a paragraph, such as its lines, so that each by itself
// is ordered as it is in the whole. It leaves alone a paragraph in which all runs from the left.
func Direct(pieces []string) {
	if !slices.ContainsFunc(pieces, func(s string) bool { return strings.ContainsFunc(s, fromRight) }) {
		return
	}
	whole := strings.Join(pieces, " ")
	base := leftToRightMark
	if RightToLeft(whole) {
		base = rightToLeftMark
	}
	from := 0
	for i, piece := range pieces {
		before, after := whole[:from], whole[from+len(piece):]
		// The nearest letters decide which way the numbers and punctuation at a piece's ends go.
		pieces[i] = base + strengthAt(before, strings.LastIndexFunc(before, strong)) + piece + strengthAt(after, strings.IndexFunc(after, strong))
		from += len(piece) + 1
	}
}

// Unmarked returns a piece without the marks that [Direct] gave it.
func Unmarked(piece string) string { return strings.Trim(piece, leftToRightMark+rightToLeftMark) }

// Truncated returns the start of s, up to an offset, with an ellipsis.
func Truncated(s string, at int) string {
	pieces := []string{s[:at] + "…", s[at:]}
	Direct(pieces)
	return pieces[0]
}

// setLevels gives each cluster its level in Unicode's bidirectional algorithm. Odd levels run from the right.
func setLevels(clusters []cluster, rightToLeft bool) {
	firsts := make([]rune, len(clusters))
	for i, c := range clusters {
		firsts[i] = c.letters[0]
	}
	keepInQuotation(firsts)
	base := bidi.LeftToRight
	if rightToLeft {
		base = bidi.RightToLeft
	}
	runs := new(bidi.Paragraph).Segment(firsts, base)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		level := int(run.Level)
		for at := run.Start; at < run.End; at++ {
			// The library runs a number at level 2 together with any text at level 0 that follows it.
			if level == 2 && !rightToLeft && !inNumber(firsts[at:run.End]) {
				level = 0
			}
			clusters[at].level = level
		}
	}
}

// keepInQuotation makes the punctuation that ends a Hebrew or Arabic quotation run with it, though the sentence round it is English.
func keepInQuotation(letters []rune) {
	for i, letter := range letters {
		if letter != '”' {
			continue
		}
		last := i - 1
		for last > 0 && strings.ContainsRune(".!?…", letters[last]) {
			last--
		}
		if last >= 0 && fromRight(letters[last]) {
			letters[i-1] = letters[last]
		}
	}
}

// inNumber reports whether the first letter carries on a number.
func inNumber(letters []rune) bool {
	switch classOf(letters[0]) {
	case classes.EN, classes.AN, classes.ET:
		return true
	case classes.CS, classes.ES:
		return len(letters) > 1 && unicode.IsDigit(letters[1])
	}
	return false
}

// reorder puts runs in their order on the line, from left to right.
func reorder(runs [][]cluster) {
	for level := 2; level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end][0].level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}

// mirrored returns the Go fonts' bracket that faces the other way, or else the same letter.
func mirrored(letter rune) rune {
	pairs := []rune("()[]{}<>«»‹›≤≥")
	if i := slices.Index(pairs, letter); i >= 0 {
		return pairs[i^1]
	}
	return letter
}
