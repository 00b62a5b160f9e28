package form

import (
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/lineup"
)

// review is what has been worked out about one state of the episode.
type review struct {
	of       *maps.Episode
	words    gamecore.Vocabulary
	problems []maps.Problem
	// lineup is nil unless the episode has all of its ruleset's sides.
	lineup *lineup.Lineup
}

func (r *review) update(e *maps.Episode, rules gamecore.Ruleset) {
	if r.of == e {
		return
	}
	*r = review{of: e, words: rules.Vocabulary(), problems: e.Check()}
	if objectives.Complete(e, rules) {
		r.problems = append(r.problems, rules.Check(e)...)
		r.lineup = lineup.New(rules, e)
	}
}

// faults returns, as sentences, what is wrong with the entry at a key.
func (r *review) faults(key string) (sentences []string) {
	for _, p := range r.problems {
		if p.Key == key || strings.HasPrefix(p.Key, key+".") {
			sentences = append(sentences, sentence(p.Cause))
		}
	}
	return sentences
}

func sentence(cause string) string {
	letters := []rune(cause)
	return strings.ToUpper(string(letters[:1])) + string(letters[1:]) + "."
}
