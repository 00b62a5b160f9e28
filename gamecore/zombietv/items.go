package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
)

func takeOrder() order {
	return order{
		verb: scenario.TakeVerb, kind: gamecore.UseOrder, rule: "items", help: "Free: pick it up.",
		offer: func(g *game, u unit, o *offers) {
			for _, a := range g.Scenario.InReach(u.Model) {
				o.add("Pick up", a)
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal { return g.Scenario.MayTake(u.Model, a.Item) },
		do:    func(g *game, u unit, a gamecore.Answer) { g.Scenario.Take(u.Model, a.Item) },
	}
}
