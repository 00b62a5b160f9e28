package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// These are the rules' readings of what an episode says.

func useOrder() order {
	return order{
		verb: scenario.UseVerb, kind: gamecore.UseOrder, rule: scenario.SwitchRule, actions: 1, help: "One action: work it.",
		offer: func(g *game, u unit, o *offers) {
			for _, a := range g.Scenario.SwitchesAt(u.Model) {
				o.add("Use", a)
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal { return g.Scenario.MayUse(u.Model, a.Item) },
		do:    func(g *game, u unit, a gamecore.Answer) { g.Scenario.Use(u.Model, a.Item) },
	}
}

// BasicZombie implements [scenario.Host].
func (*game) BasicZombie() maps.ProfileID { return catalogue.BasicZombie }

// Blast implements [scenario.Host].
func (g *game) Blast(id gamecore.ModelID) {
	const strength = 5
	v := g.Unit(id)
	g.inflict(harm{side: opponent(v.Side), str: strength, dice: 1}.to(v), 1)
	g.knockDown(g.Unit(id), "blast")
}
