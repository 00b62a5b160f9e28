package typeset

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// Clusters yields the clusters of s, each with its offset.
func Clusters(s string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		var text segmenter.Segmenter
		text.Init([]rune(s))
		at := 0
		for clusters := text.GraphemeIterator(); clusters.Next(); {
			end := at + bytesOf(s[at:], len(clusters.Grapheme().Text))
			if !yield(at, s[at:end]) {
				return
			}
			at = end
		}
	}
}

// bytesOf measures the first runes of s, which need not be valid UTF-8.
func bytesOf(s string, runes int) (n int) {
	for range runes {
		_, size := utf8.DecodeRuneInString(s[n:])
		n += size
	}
	return n
}

// After returns the end of the cluster at an offset, or the end of s.
func After(s string, at int) int {
	for from, cluster := range Clusters(s) {
		if from+len(cluster) > at {
			return from + len(cluster)
		}
	}
	return len(s)
}

// Before returns the start of the cluster before an offset, or 0.
func Before(s string, at int) (start int) {
	for from := range Clusters(s) {
		if from >= at {
			break
		}
		start = from
	}
	return start
}

// Words cuts s wherever a line may break. A word keeps the space that follows it. Plain words
// stay whole, hyphens and all, and others are cut by Unicode's rules.
func Words(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		words := strings.SplitAfterSeq(s, " ")
		if !Plain(s) {
			words = slices.Values(cutText(s))
		}
		for word := range words {
			if word != "" && !yield(word) {
				return
			}
		}
	}
}

// cutText never cuts inside a cluster, as a space with an accent on it would have it do.
func cutText(s string) (words []string) {
	ends := make([]bool, len(s)+1)
	for at, cluster := range Clusters(s) {
		ends[at+len(cluster)] = true
	}
	start, end := 0, 0
	for word := range strings.SplitAfterSeq(s, " ") {
		for _, part := range cutWord(word) {
			end += len(part)
			if ends[end] {
				words = append(words, s[start:end])
				start = end
			}
		}
	}
	return words
}

func cutWord(word string) (parts []string) {
	if Plain(word) {
		return []string{word}
	}
	var text segmenter.Segmenter
	text.Init([]rune(word))
	for lines := text.LineIterator(); lines.Next(); {
		end := bytesOf(word, len(lines.Line().Text))
		// Only a dictionary could find the words of Thai or Lao, but a vowel that is written first always starts a syllable.
		start := 0
		before := ' '
		for at, letter := range word[:end] {
			if leadingVowel(letter) && unicode.In(before, unicode.Thai, unicode.Lao) && !leadingVowel(before) {
				parts = append(parts, word[start:at])
				start = at
			}
			before = letter
		}
		parts = append(parts, word[start:end])
		word = word[end:]
	}
	return parts
}

func leadingVowel(letter rune) bool { return unicode.Is(unicode.Logical_Order_Exception, letter) }

// LineStarts breaks a paragraph into lines of a width, and returns the offset of each. Spaces stay
// at the end of their line, and a word that is wider than a line is cut between clusters.
func LineStarts(paragraph string, width float64, shape func(string) *Line) []int {
	starts := []int{0}
	space := shape(" ").Width
	at := 0
	used := 0.0
	for word := range Words(paragraph) {
		bare := strings.TrimSuffix(word, " ")
		line := shape(bare)
		if bare != "" && used > 0 && used+line.Width > width+slack {
			starts = append(starts, at)
			used = 0
		}
		if line.Width > width {
			last := 0
			for cut := line.Fit(0, width); cut < len(bare); cut = line.Fit(cut, width) {
				starts = append(starts, at+cut)
				last = cut
			}
			line = shape(bare[last:])
		}
		used += line.Width + space*float64(len(word)-len(bare))
		at += len(word)
	}
	return starts
}
