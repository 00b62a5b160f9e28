package kit

import (
	"fmt"
	"slices"
	"strings"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint/kit/internal/chart"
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
	for _, special := range k.Specials {
		w := word(k.words.Specials, special)
		c.paragraph(w.Name, w.Help)
	}
}

func (k *kit) objectives(c *column) {
	if len(k.Items)+len(k.Exits) == 0 {
		return
	}
	c.heading(pdf.Black, "Objectives")
	for _, it := range k.Items {
		c.paragraph(named(it.Name, it.ID), "It starts at "+chart.Point(it.At)+" on the map.")
	}
	if len(k.Items) > 0 {
		c.paragraph("", k.Briefing.Items)
	}
	for _, exit := range k.Exits {
		c.paragraph(named(exit.Name, exit.ID), k.exit(exit))
	}
}

// searches gives one table for all the places that share it.
func (k *kit) searches(c *column) {
	if len(k.Searches) == 0 {
		return
	}
	c.heading(pdf.Black, "Searching")
	c.paragraph("", k.Briefing.Searches)
	for left := slices.Clone(k.Searches); len(left) > 0; {
		first := left[0]
		var places, results []string
		left = slices.DeleteFunc(left, func(s maps.Search) bool {
			same := s.Once == first.Once && slices.Equal(s.Finds, first.Finds)
			if same {
				places = append(places, midSentence(named(s.Name, s.ID)))
			}
			return same
		})
		limit := "It can be searched again and again."
		if first.Once {
			limit = "It can be searched only once."
		}
		if len(places) > 1 {
			limit = "Each" + strings.TrimPrefix(limit, "It")
		}
		c.paragraph("In "+words.List(places, "or"), limit)
		for _, find := range first.Finds {
			w := word(k.words.Finds, find)
			results = append(results, sentences(w.Name+".", w.Help))
		}
		c.table(dieTable("Result", results))
	}
}

func (k *kit) spawns(c *column) {
	if len(k.Spawns) == 0 {
		return
	}
	c.heading(pdf.Black, "Reinforcements")
	c.paragraph("", k.Briefing.Spawns)
	for _, s := range k.Spawns {
		text := fmt.Sprintf("Roll 1D%d in every end phase. New models arrive in %s", len(s.Ratings), k.zones(s.Zones))
		if s.Clear > 0 {
			text += fmt.Sprintf(", %s or more from every enemy", s.Clear)
		}
		c.paragraph(k.sideName(s.Side), text+".")
		var results []string
		for _, r := range s.Ratings {
			results = append(results, words.Count(int(r), "rating"))
		}
		c.table(dieTable("To spend", results))
	}
}

func (k *kit) ending(c *column) {
	c.heading(pdf.Black, "The end")
	c.paragraph("", "Play stops as soon as one of these is so.")
	endings := []string{fmt.Sprintf("Turn %d is over.", k.End.Turns)}
	for _, exit := range k.Exits {
		if exit.Together {
			endings = append(endings, fmt.Sprintf("The %s leave by %s.", k.sideName(exit.Side), midSentence(named(exit.Name, exit.ID))))
		}
	}
	for i, text := range slices.Concat(endings, k.Briefing.Endings) {
		c.paragraph(fmt.Sprint(i+1), text)
	}
}

func (k *kit) scores(c *column) {
	c.heading(pdf.Black, "Victory points")
	if !k.words.PointsDecide(k.Episode) {
		c.table(k.Briefing.Victory)
		return
	}
	if len(k.Scores) == 0 {
		c.paragraph("", "This episode awards none.")
		return
	}
	rows := [][]string{{"Side", "Score"}}
	for _, s := range k.Scores {
		rows = append(rows, []string{k.sideName(s.Side), k.score(s)})
	}
	c.table(rows)
	if len(k.Briefing.Victory) > 0 {
		c.paragraph("", "The higher score wins.")
		c.table(k.Briefing.Victory)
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
func word[ID ~string](words []gamecore.Word[ID], id ID) gamecore.Word[ID] {
	if i := slices.IndexFunc(words, func(w gamecore.Word[ID]) bool { return w.ID == id }); i >= 0 {
		return words[i]
	}
	return gamecore.Word[ID]{ID: id, Name: chart.Words(id)}
}
