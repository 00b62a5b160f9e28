package form

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Fold gives a name its one spelling: lower case, with hyphens between words.
func Fold(name string) string {
	words := strings.FieldsFunc(strings.ToLower(norm.NFKC.String(name)), func(c rune) bool { return c == '_' || unicode.IsSpace(c) })
	return norm.NFKC.String(strings.Join(words, "-"))
}

// Nearest returns the known word that word is likeliest to be a slip for, or ""
// if none is near.
func Nearest(word string, known []string) string {
	// Two edits are what swapping a pair of letters costs.
	nearest := ""
	least := min(max(2, len(word)/3), len(word)-1) + 1
	for _, k := range known {
		if max(len(k)-len(word), len(word)-len(k)) >= least {
			continue
		}
		if d := levenshtein.ComputeDistance(word, k); d < least {
			nearest = k
			least = d
		}
	}
	return nearest
}

// Suggest returns ` (did you mean "x"?)`, or "" if no known word is near.
func Suggest(word string, known []string) string {
	if nearest := Nearest(word, known); nearest != "" {
		return fmt.Sprintf(" (did you mean %q?)", nearest)
	}
	return ""
}

// Advise is [Suggest], but lists the known words if none is near and they are few.
func Advise(word string, known []string) string {
	if s := Suggest(word, known); s != "" || len(known) == 0 || len(known) > 20 {
		return s
	}
	return " (choose from " + strings.Join(known, ", ") + ")"
}

// Strings converts named words to plain ones.
func Strings[T ~string](words []T) []string {
	plain := make([]string, len(words))
	for i, w := range words {
		plain[i] = string(w)
	}
	return plain
}
