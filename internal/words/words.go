// Package words holds the few pieces of English grammar that every layer needs.
package words

import (
	"slices"
	"strconv"
	"strings"
)

// Plural returns a noun's plural. One that is plural already stays as it is.
func Plural(noun string) string {
	switch {
	case IsPlural(noun):
		return noun
	case EndsIn(noun, "sman", "eman", "woman", "hman"):
		return strings.TrimSuffix(noun, "an") + "en"
	case EndsIn(noun, "s", "x", "ch", "sh"):
		return noun + "es"
	case EndsIn(noun, "y") && !EndsIn(noun, "ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(noun, "y") + "ies"
	}
	return noun + "s"
}

// IsPlural guesses from a name's ending whether it takes "are".
func IsPlural(name string) bool {
	name = " " + strings.ToLower(name)
	return EndsIn(name, "s") && !EndsIn(name, "ss", "us", "is", "'s", "’s", " gas")
}

// EndsIn reports whether some text has any of some endings.
func EndsIn(text string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(text, ending) })
}

// Count writes a number with its noun, as in "1 model" or "2 successes".
func Count[N ~int | ~int16 | ~int32](n N, noun string) string { return CountAs(n, noun, Plural(noun)) }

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
