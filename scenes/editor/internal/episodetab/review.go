package episodetab

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/lineup"
)

// review caches the checks of one state of the episode.
type review struct {
	of         *maps.Episode
	vocabulary gamecore.Vocabulary
	problems   []maps.Problem
	// story holds the names in conditions and actions.
	story []maps.Reference
	// lineup is nil unless the episode has all of its ruleset's sides.
	lineup *lineup.Lineup
}

func (r *review) update(e *maps.Episode, rules gamecore.Ruleset) {
	if r.of == e {
		return
	}
	*r = review{of: e, vocabulary: rules.Vocabulary(), problems: e.Check(), story: e.StoryReferences()}
	if objectives.HasAllSides(e, rules) {
		r.problems = append(r.problems, rules.Check(e)...)
		r.lineup = lineup.New(rules, e)
	}
}

// inStory reports whether a condition or an action names a thing.
func (r *review) inStory(noun maps.Noun, id maps.ID) bool {
	return id != "" && slices.ContainsFunc(r.story, func(ref maps.Reference) bool { return ref.Names == noun && *ref.ID == id })
}

// problemsAt returns, as sentences, what is wrong with the entry at a key.
func (r *review) problemsAt(key string) []string { return form.ProblemsAt(r.problems, key) }
