package pulp

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
)

// Reference implements [gamecore.Ruleset]. What it says of profiles comes from the data that the rules play by.
func (Rules) Reference() []gamecore.Article {
	articles := slices.Clone(theBook().Articles)
	for _, p := range theBook().Profiles {
		if p.custom() {
			continue
		}
		c, _ := build(maps.Member{Profile: p.ID})
		a := gamecore.Article{ID: gamecore.RuleID(p.ID + "-profile"), Chapter: "Profiles", Title: p.Name, Paragraphs: []string{p.Text}}
		a.Table = [][]string{{"Level", "Health"}, {fmt.Sprint(p.Level), c.sheet(stepsOf(ranks[p.Level].health)).Stats[0].Value}}
		for s, dice := range p.Skills {
			a.Table[0], a.Table[1] = append(a.Table[0], skill(s).String()), append(a.Table[1], dice.String())
		}
		for _, id := range p.Abilities {
			a.See = append(a.See, gamecore.RuleID(id))
		}
		if p.ID != "drifter" && p.ID != zombieProfile {
			a.House = []string{"This profile is of our own design."}
		}
		articles = append(articles, a)
	}
	return articles
}

func noteOn(id gamecore.RuleID) gamecore.Note { return rulebook.Note(theBook().Articles, id) }
