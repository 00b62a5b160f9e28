package store

import (
	"cmp"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/maps/bundle"
)

// Installed is a zip that is among the player's own episodes.
type Installed struct {
	// Path is that of its season, or else of its first episode.
	Path, Title string
	// Fresh is false if it was there already.
	Fresh bool
}

// Install unpacks a zip into a folder of its own, among the player's episodes. After an error nothing has changed.
func (f Folder) Install(rulesets gamecore.Rulesets, zip string) (Installed, error) {
	b, err := bundle.Open(zip)
	if err != nil {
		return Installed{}, err
	}
	if problems := season.CheckBundle(rulesets, b); len(problems) > 0 {
		return Installed{}, problems
	}
	title := cmp.Or(b.Title(), Entry{Path: b.Main}.Name())
	path, fresh, err := b.Install(f.Episodes(), stemFor(title))
	return Installed{path, title, fresh}, err
}
