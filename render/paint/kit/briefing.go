package kit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint/kit/internal/pdf"
)

func (k *kit) setUp(c *column) {
	c.heading(pdf.Black, "Setting up")
	var order []string
	for _, side := range k.Sides {
		order = append(order, "the "+k.sideName(side.ID))
	}
	c.paragraph("", sentences("Lay out the table as the map shows.", k.Briefing.Prologue, "Deploy "+strings.Join(order, ", then ")+"."))
	if k.Night {
		c.paragraph("Night", sentences("It is dark.", k.Briefing.Night))
	}
	if slices.ContainsFunc(k.Terrain, func(t maps.Terrain) bool { return t.Locked }) {
		c.paragraph("Locks", "No model can open, break or cross a door or a window that has a padlock on the map.")
	}
	if len(k.Triggers) > 0 {
		c.paragraph("Special rules", "This episode has "+words.Count(len(k.Triggers), "rule")+" of its own, under What happens.")
	}
	for _, special := range k.Specials {
		w := word(k.words.Specials, special)
		c.paragraph(w.Name, w.Help)
	}
}

func (k *kit) spawns(c *column) {
	if len(k.Spawns) == 0 {
		return
	}
	c.heading(pdf.Black, "Reinforcements")
	c.paragraph("", cmp.Or(k.Briefing.Spawns, k.ruling("episode-spawns")))
	for _, s := range k.Spawns {
		text := fmt.Sprintf("Roll 1D%d in every end phase%s. New models arrive in %s", len(s.Ratings), k.while(s.When), k.zones(s.Zones))
		if s.Clear > 0 {
			text += fmt.Sprintf(", %s or more from every enemy", s.Clear)
		}
		var only []string
		for _, id := range s.Of {
			only = append(only, k.profileName(id))
		}
		if only != nil {
			text += ". They can only be of these: " + words.List(only, "and")
		}
		c.paragraph(k.sideName(s.Side), text+".")
		var results []string
		for _, r := range s.Ratings {
			results = append(results, words.Count(int(r), "rating"))
		}
		c.table(dieTable("To spend", results))
	}
}

// dieTable lists a result for each face, with a run of equal ones on one row.
func dieTable(heading string, results []string) [][]string {
	rows := [][]string{{fmt.Sprintf("1D%d", len(results)), heading}}
	for from, i := 0, 0; i < len(results); i++ {
		if i+1 < len(results) && results[i+1] == results[i] {
			continue
		}
		faces := fmt.Sprint(i + 1)
		if from < i {
			faces = fmt.Sprintf("%d–%d", from+1, i+1)
		}
		rows = append(rows, []string{faces, results[i]})
		from = i + 1
	}
	return rows
}

// word looks up an id's name, and returns the id if the ruleset has none.
func word[ID ~string](known []gamecore.Word[ID], id ID) gamecore.Word[ID] {
	if i := slices.IndexFunc(known, func(w gamecore.Word[ID]) bool { return w.ID == id }); i >= 0 {
		return known[i]
	}
	return gamecore.Word[ID]{ID: id, Name: words.Label(id)}
}
