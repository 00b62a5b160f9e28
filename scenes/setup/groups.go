package setup

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/record"
	"deadair/maps"
)

// bookEpisodes is how many of the first built-in episodes are the rulebook's.
const bookEpisodes = 4

// group is some episodes under one heading.
type group struct {
	title    string
	listings []*listing
	folded   bool
}

// builtInGroups has the book's episodes, our own for its rules, each season's in order, and
// then the rest by their games. An episode is listed only once.
func builtInGroups(rulesets gamecore.Rulesets) []*group {
	entries := maps.Builtin()
	take := func(title string, wanted func(maps.Entry) bool) *group {
		g := &group{title: title}
		for _, entry := range entries {
			if wanted(entry) {
				g.listings = append(g.listings, &listing{episode: entry.Episode, source: entry.Source(), identity: record.Builtin(entry)})
			}
		}
		entries = slices.DeleteFunc(entries, wanted)
		return g
	}
	fromBook := slices.Clone(entries[:bookEpisodes])
	bookRules := fromBook[0].Episode.Rules
	book := take("From the book", func(entry maps.Entry) bool {
		return slices.ContainsFunc(fromBook, func(e maps.Entry) bool { return e.ID == entry.ID })
	})
	var seasons []*group
	for _, s := range maps.BuiltinSeasons() {
		g := &group{title: s.Season.Title}
		for _, chapter := range s.Season.Chapters {
			g.listings = append(g.listings, take("", func(entry maps.Entry) bool { return entry.ID == chapter.ID }).listings...)
		}
		seasons = append(seasons, g)
	}
	ours := take("Dead Air originals", func(entry maps.Entry) bool { return entry.Episode.Rules == bookRules })
	groups := append([]*group{book, ours}, seasons...)
	for _, rules := range rulesets {
		groups = append(groups, take(rules.Vocabulary().Name, func(entry maps.Entry) bool { return entry.Episode.Rules == rules.ID() }))
	}
	return groups
}
