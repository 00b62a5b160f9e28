package zombietv

import "deadair/gamecore"

const (
	drop  gamecore.Verb = "drop"
	stand gamecore.Verb = "stand"
	crawl gamecore.Verb = "crawl"
)

const notProne gamecore.Refusal = "It is on its feet."

func dropOrder() order {
	return order{
		verb: drop, kind: gamecore.MoveOrder, rule: "prone",
		help: "Free: lie down. Harder to shoot from over 6\" away, but worse off in melee and half as fast.",
		offer: func(_ *game, u unit, o *offers) {
			if u.standing() {
				o.add("Go prone", gamecore.Answer{})
			}
		},
		check: func(_ *game, u unit, _ gamecore.Answer) gamecore.Refusal {
			if u.prone() {
				return "It is prone already."
			}
			return ""
		},
		do: func(g *game, u unit, _ gamecore.Answer) { g.pose(u, gamecore.Prone, "prone", "{model} drops prone.") },
	}
}

// standOrder gets up on the spot. An ordinary move also gets a model up.
func standOrder() order {
	return order{
		verb: stand, kind: gamecore.MoveOrder, rule: "prone", actions: 1, shamble: true,
		help: "One move action: stand up where it is.",
		offer: func(_ *game, u unit, o *offers) {
			if u.prone() {
				o.add("Get up", gamecore.Answer{})
			}
		},
		check: func(g *game, u unit, _ gamecore.Answer) gamecore.Refusal {
			if !u.prone() {
				return notProne
			}
			return g.mayMove(u)
		},
		do: func(g *game, u unit, _ gamecore.Answer) {
			u.ThisTurn.Moves++
			g.pose(u, gamecore.Standing, "prone", "{model} gets up.")
		},
	}
}

func crawlOrder() order {
	return order{
		verb: crawl, kind: gamecore.MoveOrder, rule: "prone", actions: 1, shamble: true,
		help: "One action: move at half rate and stay prone.",
		offer: func(g *game, u unit, o *offers) {
			if u.prone() {
				o.addSpot("Crawl", gamecore.Answer{}, g.mayMove(u))
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
			if !u.prone() {
				return notProne
			}
			return checkMove(g, u, a)
		},
		do: (*game).move, preview: (*game).previewMove,
	}
}

// knockDown lays a standing model prone.
func (g *game) knockDown(u unit, rule gamecore.RuleID) {
	if u.standing() {
		g.pose(u, gamecore.Prone, rule, "{model} is knocked down.")
	}
}
