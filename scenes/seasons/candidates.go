package seasons

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/scenes/internal/search"
	"deadair/scenes/internal/store"
)

// candidate is an episode that can be part of a season.
type candidate struct {
	episode *maps.Episode
	own     bool
}

// shelf is the candidates under one ruleset.
type shelf struct {
	rules      gamecore.Campaign
	candidates []candidate
}

// readShelves sorts the built-in episodes and the player's by their rules. It leaves out
// those that cannot be played, as the set-up screen says what is wrong with them.
func readShelves(rulesets gamecore.Rulesets, folder store.Folder) ([]*shelf, error) {
	var all []candidate
	for _, entry := range maps.Builtin() {
		all = append(all, candidate{episode: entry.Episode})
	}
	files, err := folder.ListEpisodes()
	for _, entry := range files {
		if file, err := maps.Open(entry.Path); err == nil {
			all = append(all, candidate{file.Episode, true})
		}
	}
	var shelves []*shelf
	for _, rules := range rulesets {
		campaign, ok := rules.(gamecore.Campaign)
		if !ok {
			continue
		}
		admitted := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return season.Admits(campaign, c.episode) != nil })
		if len(admitted) > 0 {
			shelves = append(shelves, &shelf{campaign, admitted})
		}
	}
	return shelves, err
}

// matches reports whether every word of a search is in the episode's title or its synopsis.
func (c candidate) matches(typed string) bool {
	return search.For(typed).Finds(c.episode.Title, c.episode.Synopsis)
}
