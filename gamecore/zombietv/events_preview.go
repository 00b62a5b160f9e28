package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/internal/words"
)

// risks gives the chance that a step wounds its focus, and each of its player's own models.
func (c cue) risks() (odds []gamecore.Chance) {
	hit := catalogue.Lookup(c.step().Do, hitEffect)
	for _, id := range c.candidates() {
		if hit != nil && (id == c.focus || c.g.Unit(id).Side == c.player()) {
			odds = append(odds, c.g.riskTo(id, c.player(), func(trial *game) {
				cue{trial, c.card, c.index, c.focus}.hit(trial.Unit(id), hit.Rank)
			}))
		}
	}
	return odds
}

// previewComposed shows whom a card would reach, and the odds of what is left to the dice.
func (g *game) previewComposed(card *catalogue.Card, focus unit, p *gamecore.Preview) {
	reached := g.reached(card, focus.ID)
	p.Title += " on " + focus.Name
	for _, c := range g.cues(card, focus.ID) {
		if c.step().Within > 0 {
			p.Template = &gamecore.Template{At: c.area().At, Radius: c.area().Radius, Under: reached}
			p.Warnings = []string{g.headCount(reached)}
		}
		p.Odds = append(p.Odds, c.risks()...)
	}
	if stat, tested := card.Steps[0].Test(); tested {
		resisted := g.previewStat("", "", focus, stat)
		p.Rolls = resisted.Rolls
		p.Odds = []gamecore.Chance{{Label: "it works", P: 1 - resisted.Odds[0].P}}
	}
}

// headCount words how many of each side are in a list.
func (g *game) headCount(ids []gamecore.ModelID) string {
	var heads [2]int
	for _, id := range ids {
		heads[g.Unit(id).Side]++
	}
	var parts []string
	for side, noun := range [...]string{survivors: "survivor", zombies: "zombie"} {
		if heads[side] > 0 {
			parts = append(parts, words.Count(heads[side], noun))
		}
	}
	return "In its reach: " + words.List(parts, "and") + "."
}
