package kit

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint/kit/internal/cabin"
	"deadair/render/paint/kit/internal/pdf"
)

// Section is a part of a kit that can be printed by itself.
type Section string

// The sections.
const (
	Sheet     Section = "episode"
	Story     Section = "story"
	Secrets   Section = "secrets"
	Map       Section = "map"
	Casts     Section = "casts"
	Reference Section = "reference"
	Cards     Section = "cards"
	Tokens    Section = "tokens"
	Standees  Section = "standees"
	Cabin     Section = "cabin"
)

// Sections describes them all, in the order that they are printed.
func Sections() []gamecore.Word[Section] {
	return []gamecore.Word[Section]{
		{ID: Sheet, Name: "Episode", Help: "The goals, the set-up, the ending and the points."},
		{ID: Story, Name: "Special rules", Help: "The objectives and the triggers, in plain words."},
		{ID: Secrets, Name: "Secrets", Help: "Secret objectives, to fold shut unread."},
		{ID: Map, Name: "Map", Help: "The measured plan, and where each piece goes."},
		{ID: Casts, Name: "Casts", Help: "Each side's profiles, on pages of its own."},
		{ID: Reference, Name: "Reference", Help: "The rules that come up most."},
		{ID: Cards, Name: "Cards", Help: "Every copy of every card."},
		{ID: Tokens, Name: "Tokens and templates", Help: "With a ruler for each side."},
		{ID: Standees, Name: "Standees", Help: "A fold-over figure for each model."},
		{ID: Cabin, Name: "Cabin", Help: "A fold-up building."},
	}
}

// SectionsOf lists those that have pages for an episode or a map that passes its checks.
func SectionsOf(rules gamecore.Ruleset, e *maps.Episode) (ids []Section) {
	if e.IsMap() {
		if _, found := cabin.Of(e); found {
			return []Section{Map, Cabin}
		}
		return []Section{Map}
	}
	lacks := map[Section]bool{
		Story:   len(e.Triggers)+len(e.Objectives) == 0,
		Secrets: !slices.ContainsFunc(e.Objectives, isSecret),
		Cards:   len(rules.For(e).Components(e).Decks) == 0,
	}
	for _, s := range Sections() {
		if !lacks[s.ID] {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// checkSections narrows the choice to the sections that have pages. It is an error if none is left.
func (k *kit) checkSections() error {
	var known []string
	for _, s := range Sections() {
		known = append(known, string(s.ID))
	}
	for _, s := range k.Sections {
		if !slices.Contains(known, string(s)) {
			return fmt.Errorf("no section is called %q%s", s, maps.Suggest(string(s), known))
		}
	}
	all := SectionsOf(k.rules, k.Episode)
	chosen := slices.DeleteFunc(slices.Clone(all), func(s Section) bool { return len(k.Sections) > 0 && !slices.Contains(k.Sections, s) })
	if len(chosen) == 0 {
		return fmt.Errorf("there is nothing to print in %q; this kit has %q", k.Sections, all)
	}
	k.Sections = chosen
	return nil
}

// chapter is a run of pages under one heading.
type chapter struct {
	name  string
	pages []pdf.Drawing
	// trueScale pages bear a ruler to check the printer by.
	trueScale bool
}

func (k *kit) chapters() (chapters []chapter) {
	layOut := map[Section]func() []pdf.Drawing{
		Sheet: k.sheet, Story: k.story, Secrets: k.secrets, Map: k.plan, Reference: k.reference,
		Cards: k.cards, Tokens: k.tokenPages, Standees: k.standees, Cabin: k.cabin,
	}
	for _, s := range k.Sections {
		if s != Casts {
			chapters = append(chapters, chapter{word(Sections(), s).Name, layOut[s](), slices.Contains([]Section{Cards, Tokens, Standees, Cabin}, s)})
			continue
		}
		for _, side := range k.Sides {
			chapters = append(chapters, chapter{name: "Cast: " + k.sideName(side.ID), pages: k.castPages(side)})
		}
	}
	return chapters
}
