package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
)

func leaveOrder() order {
	return order{
		verb: scenario.LeaveVerb, kind: gamecore.UseOrder, rule: "exits", help: "Free: leave the table, for good.",
		offer: func(g *game, u unit, o *offers) {
			if g.Scenario.WayOut(u.Model) != nil {
				o.add("Leave the table", gamecore.Answer{})
			}
		},
		check: func(g *game, u unit, _ gamecore.Answer) gamecore.Refusal {
			if g.Scenario.WayOut(u.Model) == nil {
				return "It is not at an open exit."
			}
			return ""
		},
		do: func(g *game, u unit, _ gamecore.Answer) { g.Scenario.Escape(u.ID) },
	}
}

// TakeOff implements [scenario.Host].
func (g *game) TakeOff(id gamecore.ModelID, as gamecore.Posture, rule gamecore.RuleID, text string) {
	g.takeOut(g.Unit(id), as, rule, text)
}

// Able implements [scenario.Host].
func (g *game) Able(id gamecore.ModelID) bool { return g.Unit(id).able() }
