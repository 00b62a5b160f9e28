package sentence

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
)

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func quoted(text string) string { return "“" + text + "”" }

// inSentence writes a name as it is within a sentence: only an article loses its capital.
func inSentence(name string) string {
	first, _, _ := strings.Cut(name, " ")
	return either(first != name && (first == "The" || first == "A" || first == "An"), words.Uncapitalised(name), name)
}

// definite writes the name of a thing with "the", unless it reads as a proper name or ends in a number.
func definite(name string) string {
	first, _, _ := strings.Cut(name, " ")
	lower := strings.ToLower(name)
	last, _ := utf8.DecodeLastRuneInString(name)
	switch {
	case inSentence(name) != name || strings.HasPrefix(name, "the "):
		return inSentence(name)
	case strings.HasSuffix(first, "'s") || strings.HasSuffix(first, "’s") || words.Uncapitalised(name) != lower:
		return name
	case unicode.IsDigit(last):
		return lower
	}
	return "the " + lower
}

func indefinite(noun string) string {
	return either(strings.IndexAny(noun, "aeiouAEIOU") == 0, "an ", "a ") + noun
}

func number(slot maps.Slot) Sentence { return value(slot, strconv.Itoa(*slot.Number)) }

func inches(l physics.Length) string { return strconv.FormatFloat(l.Inches(), 'f', -1, 64) + `"` }

// subject is whom or what a clause is about.
type subject struct {
	Sentence
	plural bool
	// denied is set if the verb must carry a "not".
	denied bool
}

// is, has and does return the subject followed by a verb that agrees with it.
func (s subject) is() Sentence { return s.auxiliary("is", "are") }

func (s subject) has() Sentence { return s.auxiliary("has", "have") }

func (s subject) does(verb string) Sentence {
	if s.denied {
		return fill("{} "+verb, s.auxiliary("does", "do"))
	}
	return fill("{} "+either(s.plural, verb, words.Plural(verb)), s.Sentence)
}

func (s subject) auxiliary(one, many string) Sentence {
	return fill("{} "+either(s.plural, many, one)+either(s.denied, " not", ""), s.Sentence)
}

func (s subject) denying(denied bool) subject {
	s.denied = denied
	return s
}
