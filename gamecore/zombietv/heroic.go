package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

const (
	heroic     gamecore.Verb   = "heroic"
	heroicRule gamecore.RuleID = "heroic-actions"
)

// heroicOrder gives a Star or Co-Star +2 on one kind of roll for the turn.
func heroicOrder() order {
	labels := map[testKind]string{hitRoll: "Heroic hit", woundRoll: "Heroic wound", statRoll: "Heroic test"}
	return order{
		verb: heroic, kind: gamecore.SpecialOrder, rule: heroicRule, actions: 1,
		help: "One action: +2 on this kind of roll for the rest of the turn. One Star or Co-Star a side can do it each turn.",
		offer: func(g *game, u unit, o *offers) {
			if u.Rank != catalogue.Extra && !g.HeroicBy[u.Side] {
				for _, kind := range []testKind{hitRoll, woundRoll, statRoll} {
					o.add(labels[kind], gamecore.Answer{Variant: string(kind)})
				}
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
			switch {
			case u.Rank == catalogue.Extra:
				return "Extras are not heroic."
			case g.HeroicBy[u.Side]:
				return "This side has had its heroic action this turn."
			case labels[testKind(a.Variant)] == "":
				return "A heroic action helps rolls to hit, rolls to wound, or stat tests."
			}
			return ""
		},
		do: func(g *game, u unit, a gamecore.Answer) {
			g.HeroicBy[u.Side] = true
			u.ThisTurn.Heroic = testKind(a.Variant)
			g.note(u.ID, heroicRule, "{model} makes a heroic effort.")
			g.mark(u, gamecore.Heroic, 0)
		},
	}
}
