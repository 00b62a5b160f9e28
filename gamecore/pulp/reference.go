package pulp

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// reference takes what it says of profiles from the data that the rules play by.
func (b *book) reference() []gamecore.Article {
	articles := slices.Clone(articles())
	for _, p := range b.Profiles {
		if p.Stats.Open && !p.Own {
			continue
		}
		c, model := b.build(maps.Member{Profile: p.ID})
		a := gamecore.Article{ID: gamecore.RuleID(p.ID + "-profile"), Chapter: "Profiles", Title: p.Name, Paragraphs: []string{p.Text}}
		a.Table = [][]string{{"Level", "Health"}, {fmt.Sprint(c.Level), b.sheet(&c, &model).Stats[0].Value}}
		for s, dice := range c.Skills {
			if dice.Dice == 0 {
				continue
			}
			a.Table[0], a.Table[1] = append(a.Table[0], skill(s).String()), append(a.Table[1], dice.String())
		}
		for _, id := range p.Effects {
			a.See = append(a.See, gamecore.RuleID(id))
		}
		for _, id := range p.Weapons {
			n := noteOnWeapon(b.Weapon(id))
			a.Paragraphs = append(a.Paragraphs, n.Text+": "+n.Detail)
		}
		if !p.Own && p.ID != "drifter" && p.ID != zombieProfile {
			a.House = []string{"This profile is of our own design."}
		}
		articles = append(articles, a)
	}
	return articles
}

func noteOn(id gamecore.RuleID) gamecore.Note { return articles().Note(id) }
