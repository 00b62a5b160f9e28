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

// midSentence takes the capital off a name such as "The car", but not off "Joe's place".
func midSentence(name string) string {
	for _, article := range []string{"The ", "A ", "An "} {
		if rest, ok := strings.CutPrefix(name, article); ok {
			return strings.ToLower(article) + rest
		}
	}
	return name
}

// stopped ends some words with a full stop, unless they have their own.
func stopped(text string) string {
	text = strings.TrimSpace(text)
	if last, _ := utf8.DecodeLastRuneInString(text); text == "" || strings.ContainsRune(".!?…:", last) {
		return text
	}
	return text + "."
}
