// Package sentence puts an episode's conditions, actions, triggers and objectives in plain English.
//
// A [Writer] knows what one episode's things are called. Each [Sentence] that it writes is made of
// parts that know which value they show, so that an editor can make them clickable.
package sentence

import (
	"slices"
	"strings"

	"deadair/internal/words"
	"deadair/maps"
)

// Sentence is some English, in parts. The parts hold their own spaces.
type Sentence []Part

// Part is some words of a sentence.
type Part struct {
	Text string
	// Slot is the value that the words show, or nil. It points into what was put in words.
	Slot *maps.Slot
	// Unset marks a name that is yet to be chosen, or that leads nowhere.
	Unset bool
	// Implied marks words that go without saying. Only an editor shows them.
	Implied bool
}

// String returns the sentence as plain text.
func (s Sentence) String() string {
	var text strings.Builder
	for _, p := range s {
		if !p.Implied {
			text.WriteString(p.Text)
		}
	}
	return text.String()
}

// Capitalised returns the sentence with a capital for its first letter.
func (s Sentence) Capitalised() Sentence {
	s = slices.Clone(s)
	for i := range s {
		s[i].Text = words.Capitalised(s[i].Text)
		if !s[i].Implied {
			break
		}
	}
	return s
}

func literal(text string) Sentence { return Sentence{{Text: text}} }

func value(slot maps.Slot, text string) Sentence { return Sentence{{Text: text, Slot: &slot}} }

// fill puts some sentences, in order, in place of each "{}" of a pattern.
func fill(pattern string, fillings ...Sentence) (s Sentence) {
	for i, text := range strings.Split(pattern, "{}") {
		if i > 0 {
			s = append(s, fillings[i-1]...)
		}
		if text != "" {
			s = append(s, Part{Text: text})
		}
	}
	return s
}

func implied(s Sentence) Sentence {
	for i := range s {
		s[i].Implied = true
	}
	return s
}

// series joins clauses with commas, and the last two with the given words.
func series(clauses []Sentence, last string) (s Sentence) {
	for i, clause := range clauses {
		switch i {
		case 0:
		case len(clauses) - 1:
			s = append(s, Part{Text: last})
		default:
			s = append(s, Part{Text: ", "})
		}
		s = append(s, clause...)
	}
	return s
}

func blank(what string) Sentence { return Sentence{{Text: "(choose " + what + ")", Unset: true}} }

// shown has a sentence of one part show a slot.
func shown(slot maps.Slot, s Sentence) Sentence {
	s[0].Slot = &slot
	return s
}

// slotOf returns the slot that has the given field.
func slotOf[T any](slots []maps.Slot, field *T) maps.Slot {
	return slots[slices.IndexFunc(slots, func(s maps.Slot) bool {
		return slices.Contains([]any{s.ID, s.Number, s.Length, s.Text, s.Flag}, any(field))
	})]
}
