// Package words holds the few pieces of English grammar that every layer needs.
package words

import (
	"strconv"
	"strings"
)

// Count writes a number with its noun, as in "1 model" or "2 successes".
func Count[N ~int | ~int16 | ~int32](n N, noun string) string {
	ending := "s"
	if strings.HasSuffix(noun, "s") || strings.HasSuffix(noun, "ch") || strings.HasSuffix(noun, "x") {
		ending = "es"
	}
	return CountAs(n, noun, noun+ending)
}

// CountAs is [Count] for a plural that is irregular, as in "1 pit closed" or "2 pits closed".
func CountAs[N ~int | ~int16 | ~int32](n N, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(int(n)) + " " + many
}

// List joins names, the last two with a word, as in "a, b or c".
func List(names []string, last string) string {
	n := len(names) - 1
	if n < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:n], ", ") + " " + last + " " + names[n]
}
