package kit

import (
	"slices"

	"deadair/gamecore"
	"deadair/render/paint/kit/internal/pdf"
)

// reference lays out the rules that the ruleset wants at hand, under their chapters.
func (k *kit) reference() []pdf.Drawing {
	if len(k.QuickReference) == 0 {
		return nil
	}
	f := k.flow()
	c := column{width: f.Column(3), size: 9.3}
	articles := slices.DeleteFunc(k.rules.Reference(), func(a gamecore.Article) bool { return !slices.Contains(k.QuickReference, a.ID) })
	for i, a := range articles {
		if i == 0 || a.Chapter != articles[i-1].Chapter {
			c.heading(pdf.Red, a.Chapter)
		}
		lead := a.Title
		for _, text := range slices.Concat(a.Paragraphs, a.Recalled, a.Departures) {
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
