package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

const treat gamecore.Verb = "treat"

// treatOrder is the Medic's special action.
func treatOrder() order {
	return order{
		verb: treat, kind: gamecore.UseOrder, rule: catalogue.RuleOf(medic), actions: 1,
		help: "One action and an Intelligence test: restore one Hit to a friend in contact, even one who fell this turn or the last.",
		offer: func(g *game, u unit, o *offers) {
			for v := range g.everyone(u.Side) {
				if u.Has(medic) && v.ID != u.ID && v.InGame() && v.Hits < v.MaxHits {
					o.add("Treat", gamecore.Answer{Target: v.ID})
				}
			}
		},
		check: checkTreat,
		do: func(g *game, u unit, a gamecore.Answer) {
			if g.passes(u, catalogue.Intelligence) {
				g.heal(g.Unit(a.Target), catalogue.RuleOf(medic))
			}
		},
		preview: func(g *game, u unit, _ gamecore.Answer) gamecore.Preview {
			return g.previewStat("Treat", "One Hit restored", u, catalogue.Intelligence)
		},
	}
}

func checkTreat(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
	if !u.Has(medic) || a.Target == 0 || a.Target == u.ID {
		return "Only a Medic can treat, and only a friend."
	}
	switch v := g.Unit(a.Target); {
	case v.Side != u.Side || !v.InGame() || v.Hits == v.MaxHits:
		return "That is not a wounded friend."
	case v.Posture == gamecore.Body && v.FellOn < g.Board.Turn-1:
		return "It is too late for that."
	case g.touch(u.Base, v.Base) == physics.Apart:
		return "Treatment needs base contact."
	}
	return ""
}

// heal restores one Hit. A fallen survivor comes round where it lies.
func (g *game) heal(u unit, rule gamecore.RuleID) {
	if u.Posture == gamecore.Body {
		g.revive(u, gamecore.Prone, rule, "{model} is pulled back from the brink.")
		if u.InPlay() {
			u.Infected, u.Dying, u.DueOn = false, false, 0
		}
		return
	}
	g.Emit(gamecore.Event{Kind: gamecore.Healed, Model: u.ID, Value: u.Hits + 1, Rule: rule, Text: "{model} is patched up."})
}

// bleedOut removes a dying model that no Medic has reached in time.
func (g *game) bleedOut(u unit) {
	g.pose(u, gamecore.Removed, catalogue.RuleOf(medic), "{model} dies.")
}

// livingDead reports whether a model is a body that may get up by itself.
func (u unit) livingDead() bool { return u.Posture == gamecore.Body && !u.Dying }
