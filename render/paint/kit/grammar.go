package kit

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// sentences joins those that are not empty.
func sentences(each ...string) string {
	return strings.Join(slices.DeleteFunc(each, func(s string) bool { return s == "" }), " ")
}

// stopped ends some words with a full stop, unless they have their own.
func stopped(text string) string {
	text = strings.TrimSpace(text)
	if last, _ := utf8.DecodeLastRuneInString(strings.TrimSuffix(text, "”")); text == "" || strings.ContainsRune(".!?…:", last) {
		return text
	}
	return text + "."
}
