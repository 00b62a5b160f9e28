package kit

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/kit/internal/pdf"
)

// reference lays out the rules that the ruleset wants at hand, under their chapters.
func (k *kit) reference() []pdf.Drawing {
	f := k.flow()
	c := column{width: f.Column(3), size: 9.3}
	forEpisode := k.episodeArticles()
	articles := slices.DeleteFunc(k.rules.Reference(), func(a gamecore.Article) bool { return !slices.Contains(k.QuickReference, a.ID) && !forEpisode[a.ID] })
	for i, a := range articles {
		if i == 0 || a.Chapter != articles[i-1].Chapter {
			c.heading(pdf.Red, a.Chapter)
		}
		lead := a.Title
		texts := slices.Concat(a.Paragraphs, a.Recalled, a.Departures)
		if forEpisode[a.ID] {
			texts = append(texts, a.House...)
		}
		for _, text := range texts {
			c.paragraph(lead, text)
			lead = ""
		}
		if len(a.Table) > 0 {
			c.table(upright(a.Table))
		}
	}
	f.Add(3, c.strips)
	return f.Pages
}

// episodeArticles has those that any ruleset shares, and whether this episode needs each.
func (k *kit) episodeArticles() map[gamecore.RuleID]bool {
	return map[gamecore.RuleID]bool{
		"episode-items":    slices.ContainsFunc(k.Items, func(it maps.Item) bool { return !k.isNative(it) }),
		"episode-exits":    len(k.Exits) > 0,
		"episode-spawns":   len(k.Spawns) > 0,
		"episode-scores":   k.ByPoints(),
		"episode-switches": len(k.Switches) > 0,
		"episode-story":    len(k.Triggers) > 0,
		"episode-ladders":  !k.words.Climbing && slices.ContainsFunc(k.Terrain, func(t maps.Terrain) bool { return t.Kind == physics.Ladder }),
	}
}

// ruling is what these rules make of one of the shared articles. It may be empty.
func (k *kit) ruling(id gamecore.RuleID) string {
	for _, a := range k.rules.Reference() {
		if a.ID == id {
			return sentences(slices.Clone(a.House)...)
		}
	}
	return ""
}

// upright turns a table on its side if it has more columns than rows.
func upright(table [][]string) [][]string {
	if len(table[0]) <= len(table) {
		return table
	}
	turned := make([][]string, len(table[0]))
	for _, row := range table {
		for i, cell := range row[:min(len(row), len(turned))] {
			turned[i] = append(turned[i], cell)
		}
	}
	return turned
}
