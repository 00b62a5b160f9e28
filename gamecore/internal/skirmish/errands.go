package skirmish

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
)

// goTo is a move to an item, or to the terrain of an exit.
const goTo gamecore.Verb = "go-to"

// ordersOf returns a phase's orders, with any that the episode adds.
func (g *Game[R, U]) ordersOf(p *Phase[U]) Orders[U] {
	if !p.Errands || !g.Scenario.HasErrands() {
		return p.Orders
	}
	return append(slices.Clip(p.Orders), g.takeOrder(), g.goToOrder(p.Orders.Find(gamecore.Answer{Verb: gamecore.Move})), g.leaveOrder())
}

func (g *Game[R, U]) model(u U) *gamecore.Model { return g.Board.Model(u.Identity()) }

func (g *Game[R, U]) mustBeAble(u U) gamecore.Refusal {
	if !g.rules.Able(u.Identity()) {
		return "It is in no state to."
	}
	return ""
}

func (g *Game[R, U]) takeOrder() Order[U] {
	return Order[U]{
		Verb: scenario.TakeVerb, Label: "Pick up", Help: "Free: pick it up.", Rule: g.style.Items, May: g.mustBeAble,
		Forms: func(u U) []gamecore.Answer { return g.Scenario.InReach(g.model(u)) },
		Check: func(u U, a gamecore.Answer) gamecore.Refusal { return g.Scenario.MayTake(g.model(u), a.Item) },
		Do:    func(u U, a gamecore.Answer) { g.Scenario.Take(g.model(u), a.Item) },
	}
}

func (g *Game[R, U]) leaveOrder() Order[U] {
	return Order[U]{
		Verb: scenario.LeaveVerb, Label: "Leave the table", Help: "Free: leave the table, for good.", Rule: g.style.Exits, May: g.mustBeAble,
		Suits: func(u U) bool { return g.Scenario.WayOut(g.model(u)) != nil },
		Do:    func(u U, _ gamecore.Answer) { g.Scenario.Escape(u.Identity()) },
	}
}

// goToOrder is the ruleset's own move, toward the spot of a destination.
func (g *Game[R, U]) goToOrder(plain *Order[U]) Order[U] {
	asMove := func(u U, a gamecore.Answer) gamecore.Answer {
		return gamecore.Answer{Verb: gamecore.Move, Model: a.Model, At: g.Scenario.SpotOf(g.model(u), a)}
	}
	o := Order[U]{
		Verb: goTo, Label: "Go to", Help: plain.Help, Rule: plain.Rule, May: plain.May, Suits: plain.Suits,
		Forms: func(u U) []gamecore.Answer { return g.Scenario.Destinations(g.model(u)) },
		Check: func(u U, a gamecore.Answer) gamecore.Refusal { return plain.Refuses(u, asMove(u, a)) },
		Do:    func(u U, a gamecore.Answer) { plain.Do(u, asMove(u, a)) },
	}
	if plain.Preview != nil {
		o.Preview = func(u U, a gamecore.Answer, p *gamecore.Preview) { plain.Preview(u, asMove(u, a), p) }
	}
	return o
}
