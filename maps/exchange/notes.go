package exchange

import (
	"fmt"
	"slices"

	"deadair/internal/words"
)

// maxNotes keeps a file with thousands of odd layers from burying the reader.
const maxNotes = 40

// notes tallies what an import changed or left out, in the order first met.
type notes struct {
	all  []note
	more bool
}

// note is a sentence, and the things that it counts, if it does.
type note struct {
	sentence, noun string
	count          int
}

// add counts n more of a noun, which the sentence has a %s for.
func (ns *notes) add(n int, sentence, noun string) {
	switch i := slices.IndexFunc(ns.all, func(old note) bool { return old.sentence == sentence && old.noun == noun }); {
	case n <= 0:
	case i >= 0:
		ns.all[i].count += n
	case noun == "" && len(ns.all) >= maxNotes:
		ns.more = true
	default:
		ns.all = append(ns.all, note{sentence, noun, n})
	}
}

// say notes a sentence once, however often it is said.
func (ns *notes) say(sentence string) { ns.add(1, sentence, "") }

func (ns *notes) sentences() []string {
	sentences := mapped(ns.all, func(n note) string {
		if n.noun == "" {
			return n.sentence
		}
		return fmt.Sprintf(n.sentence, words.Count(n.count, n.noun))
	})
	if ns.more {
		sentences = append(sentences, "There are more notes than these.")
	}
	return sentences
}
