package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

const (
	explode gamecore.Verb = "explode"

	innardsRadius = 3 * physics.Inch / 2
	innardsStr    = 3
)

// splashed lists the survivors that a Bloater's burst would reach.
func (g *game) splashed(u unit) []gamecore.ModelID {
	terrain := g.terrain()
	return slices.DeleteFunc(g.under(template(u.Base, innardsRadius)), func(id gamecore.ModelID) bool {
		v := g.Unit(id)
		return v.Side != survivors || terrain.Sheltered(u.Base.At, v.Base)
	})
}

// burstOpen is Unstable Innards, for a Bloater that has just left the table.
func (g *game) burstOpen(u unit) {
	g.Emit(gamecore.Event{
		Kind: gamecore.Blasted, Model: u.ID, At: u.Base.At, Radius: innardsRadius, Level: u.Base.Level,
		Rule: catalogue.RuleOf(unstableInnards), Text: "{model} bursts.",
	})
	h := harm{side: zombies, by: u.ID, str: innardsStr, dice: 1, infects: true}
	for _, id := range g.inFocus(g.splashed(u)) {
		g.inflict(h.to(g.Unit(id)), 1)
	}
}

func explodeOrder() order {
	detonate := func(g *game, u unit, _ gamecore.Answer) {
		g.takeOut(u, gamecore.Removed, "", "")
		g.burstOpen(u)
	}
	return order{
		verb: explode, kind: gamecore.SpecialOrder, rule: catalogue.RuleOf(unstableInnards), actions: 1,
		help: "Instead of an attack: burst, for a Strength 3 hit on each survivor under a 3\" blast who is not behind hard cover.",
		offer: func(_ *game, u unit, o *offers) {
			if u.Has(unstableInnards) {
				o.add("Burst", gamecore.Answer{})
			}
		},
		check: func(_ *game, u unit, _ gamecore.Answer) gamecore.Refusal {
			if !u.Has(unstableInnards) {
				return "Only a Bloater can burst."
			}
			return ""
		},
		do: detonate,
		preview: func(g *game, u unit, a gamecore.Answer) gamecore.Preview {
			p := gamecore.Preview{Title: "Burst", Template: &gamecore.Template{At: u.Base.At, Radius: innardsRadius, Under: g.splashed(u)}}
			for _, id := range p.Template.Under {
				p.Odds = append(p.Odds, g.riskTo(id, u.Side, func(trial *game) { detonate(trial, trial.Unit(u.ID), a) }))
			}
			return p
		},
	}
}
