package skirmish

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/maps"
	"deadair/physics"
)

const (
	// goTo is a move to an item, a switch, a ladder or the terrain of an exit.
	goTo        gamecore.Verb = "go-to"
	searchPlace gamecore.Verb = "search-place"
)

// Action is a ruleset's nearest thing to one action.
type Action[U Unit] struct {
	// Price says what it costs, to start an order's help.
	Price string
	May   func(U) gamecore.Refusal
	Spend func(U)
}

// ordersOf returns a phase's orders, with any that the episode adds.
func (g *Game[R, U]) ordersOf(p *Phase[U]) Orders[U] {
	if !p.Errands {
		return p.Orders
	}
	if g.errands.of != p {
		g.errands.of = p
		g.errands.orders = g.withErrands(p)
	}
	return g.errands.orders
}

func (g *Game[R, U]) withErrands(p *Phase[U]) Orders[U] {
	ladders := p.Ladders != nil && len(g.FirstLayout.Ladders()) > 0
	if !ladders && !g.Scenario.HasErrands() {
		return p.Orders
	}
	action := cmp.Or(p.Action, &Action[U]{Price: "Free", May: g.mustBeAble, Spend: func(U) {}})
	orders := append(slices.Clip(p.Orders), g.takeOrder(), g.useOrder(action), g.searchOrder(action))
	if ladders {
		orders = append(orders, g.ladderOrder(p.Ladders))
	}
	return append(orders, g.goToOrder(p.Orders.Find(gamecore.Answer{Verb: gamecore.Move})), g.leaveOrder())
}

func (g *Game[R, U]) useOrder(action *Action[U]) Order[U] {
	return Order[U]{
		Verb: scenario.UseVerb, Kind: gamecore.UseOrder, Label: "Use", Help: action.Price + ": work it.", Rule: scenario.SwitchRule, May: action.May,
		Forms: func(u U) []gamecore.Answer { return g.Scenario.SwitchesAt(g.model(u)) },
		Check: func(u U, a gamecore.Answer) gamecore.Refusal { return g.Scenario.MayUse(g.model(u), a.Item) },
		Do: func(u U, a gamecore.Answer) {
			action.Spend(u)
			g.Scenario.Use(g.model(u), a.Item)
		},
	}
}

func (g *Game[R, U]) searchOrder(action *Action[U]) Order[U] {
	place := func(u U) *maps.Search { return g.Scenario.SearchAt(g.model(u)) }
	return Order[U]{
		Verb: searchPlace, Kind: gamecore.UseOrder, Label: "Search here", Help: action.Price + ": look for what is hidden.", Rule: scenario.SearchRule, May: action.May,
		Suits: func(u U) bool { return place(u) != nil },
		Check: func(u U, _ gamecore.Answer) gamecore.Refusal { return g.Scenario.MaySearch(g.model(u)) },
		Do: func(u U, _ gamecore.Answer) {
			action.Spend(u)
			g.Scenario.Search(g.model(u), place(u))
		},
		Preview: func(u U, _ gamecore.Answer, p *gamecore.Preview) { p.Odds = g.Scenario.SearchOdds(place(u)) },
	}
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
		Verb: scenario.TakeVerb, Kind: gamecore.UseOrder, Label: "Pick up", Help: "Free: pick it up.", Rule: g.style.Items, May: g.mustBeAble,
		Forms: func(u U) []gamecore.Answer { return g.Scenario.InReach(g.model(u)) },
		Check: func(u U, a gamecore.Answer) gamecore.Refusal { return g.Scenario.MayTake(g.model(u), a.Item) },
		Do:    func(u U, a gamecore.Answer) { g.Scenario.Take(g.model(u), a.Item) },
	}
}

func (g *Game[R, U]) leaveOrder() Order[U] {
	return Order[U]{
		Verb: scenario.LeaveVerb, Kind: gamecore.UseOrder, Label: "Leave the table", Help: "Free: leave the table, for good.", Rule: g.style.Exits, May: g.mustBeAble,
		Suits: func(u U) bool { return g.Scenario.WayOut(g.model(u)) != nil },
		Do:    func(u U, _ gamecore.Answer) { g.Scenario.Escape(u.Identity()) },
	}
}

// moveToward returns the plain move that an order to go to something stands for.
func (g *Game[R, U]) moveToward(a gamecore.Answer) gamecore.Answer {
	at := g.Scenario.SpotOf(g.Board.Model(a.Model), a)
	if a.Piece != 0 && g.Layout.Piece(a.Piece).Kind == physics.Ladder {
		way, _ := g.Figure(a.Model).WayToLadder(a.Piece)
		at = g.Figure(a.Model).After(way).At
	}
	return gamecore.Answer{Verb: gamecore.Move, Model: a.Model, At: at}
}

// goToOrder is the ruleset's own move, toward the spot of a destination.
func (g *Game[R, U]) goToOrder(plain *Order[U]) Order[U] {
	o := Order[U]{
		Verb: goTo, Kind: gamecore.MoveOrder, Label: "Go to", Help: plain.Help, Rule: plain.Rule, May: plain.May, Suits: plain.Suits,
		Forms: func(u U) []gamecore.Answer {
			return append(g.Scenario.Destinations(g.model(u)), g.Figure(u.Identity()).LaddersAway()...)
		},
		Check: func(u U, a gamecore.Answer) gamecore.Refusal { return plain.Refuses(u, g.moveToward(a)) },
		Do:    func(u U, a gamecore.Answer) { plain.Do(u, g.moveToward(a)) },
	}
	if plain.Preview != nil {
		o.Preview = func(u U, a gamecore.Answer, p *gamecore.Preview) { plain.Preview(u, g.moveToward(a), p) }
	}
	return o
}
