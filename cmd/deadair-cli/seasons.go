package main

import (
	"fmt"
	"slices"

	"deadair/gamecore/rulesets"
	"deadair/gamecore/season"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/maps/bundle"
)

type seasonsCommand struct{}

type seasonListing []listedSeason

type listedSeason struct {
	listed
	Episodes []maps.ID `json:"episodes"`
}

func (seasonsCommand) Run(out *console) error {
	var all seasonListing
	for _, entry := range maps.BuiltinSeasons() {
		s := listedSeason{listed: listed{entry.ID, entry.Season.Title, entry.Season.Rules}}
		for _, ch := range entry.Season.Chapters {
			s.Episodes = append(s.Episodes, ch.ID)
		}
		all = append(all, s)
	}
	return out.report(all)
}

func (all seasonListing) String() string {
	var rows columns
	for _, s := range all {
		rows = append(rows, [2]string{string(s.ID), fmt.Sprintf("%s (%s, %s)", s.Title, s.Rules, words.Count(len(s.Episodes), "episode"))})
	}
	return rows.String()
}

// isCollection reports whether a name is that of a season or a zip, either of which may hold several episodes.
func isCollection(name string) bool {
	if bundle.Is(name) || slices.Contains(maps.BuiltinSeasonIDs(), maps.ID(name)) {
		return true
	}
	data, isSave, err := read(name)
	return err == nil && !isSave && maps.IsSeason(data)
}

// openCollection reads a season or a zip, once the rules have accepted all of it. Its error is a [maps.Problems].
func openCollection(name string) (b *bundle.Bundle, err error) {
	if bundle.Is(name) {
		b, err = bundle.Open(name)
	} else {
		b = &bundle.Bundle{Seasons: make([]*maps.SeasonFile, 1)}
		b.Seasons[0], err = maps.OpenSeason(name)
	}
	if err != nil {
		return nil, err
	}
	if problems := season.CheckBundle(rulesets.All(), b); len(problems) > 0 {
		return nil, problems
	}
	return b, nil
}
