package skirmish

import (
	"cmp"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// Spot is the rule of an option that needs a spot, and is no model's order.
type Spot struct {
	Check func(physics.Point) gamecore.Refusal
	// Area holds every spot that passes. Zero is the whole table.
	Area physics.Box
	// Preview, if set, shows what a spot that passes comes to.
	Preview func(physics.Point, *gamecore.Preview)
}

// TakesOrders reports whether the player who is being asked gives a model its orders.
func (g *Game[R, U]) TakesOrders(id gamecore.ModelID) bool {
	return !g.Busy && !g.Scenario.Interrupts() && g.Board.Has(id) && g.Board.Model(id).InPlay() && g.rules.Phase() != nil && g.rules.Commands(g.rules.Unit(id))
}

// Actions is 1 if a model could be given an order now, and else 0.
func (g *Game[R, U]) Actions(id gamecore.ModelID) int {
	if g.TakesOrders(id) && g.CanAct(g.rules.Unit(id)) {
		return 1
	}
	return 0
}

// Orders implements [gamecore.Guide].
func (g *Game[R, U]) Orders(id gamecore.ModelID) []gamecore.Option { return g.options(id, true) }

// Offers implements [gamecore.Guide].
func (g *Game[R, U]) Offers(id gamecore.ModelID) []gamecore.Option { return g.options(id, false) }

func (g *Game[R, U]) options(id gamecore.ModelID, thorough bool) []gamecore.Option {
	if !g.TakesOrders(id) {
		return g.Scenario.PlacementOptions(id)
	}
	p := g.rules.Phase()
	u := g.rules.Unit(id)
	barred := p.bars(u)
	options := g.ordersOf(p).options(u, thorough && barred == "")
	for i := 0; i < len(options) && barred != ""; i++ {
		options[i].Refusal = barred
	}
	return options
}

// OnTheTable reports whether everything that an answer names exists.
func (g *Game[R, U]) OnTheTable(a gamecore.Answer) bool {
	size := g.Layout.Table.Size()
	far := 2 * (size.X + size.Y)
	return (a.Target == 0 || g.Board.Has(a.Target)) &&
		a.Piece >= 0 && int(a.Piece) <= len(g.Layout.Pieces) &&
		a.Card >= 0 && int(a.Card) <= len(g.Board.Cards) &&
		a.Item >= 0 && int(a.Item) <= len(g.Board.Items) &&
		max(a.At.X, a.At.Y, a.Facing.X, a.Facing.Y) <= far && min(a.At.X, a.At.Y, a.Facing.X, a.Facing.Y) >= -far
}

// Check implements [gamecore.Guide].
func (g *Game[R, U]) Check(a gamecore.Answer) gamecore.Refusal {
	if !g.OnTheTable(a) {
		return "That is not on the table."
	}
	if g.Scenario.Placing() {
		return g.Scenario.CheckPlacement(a)
	}
	if spot := g.rules.SpotFor(a); spot != nil {
		return spot.Check(a.At)
	}
	if a.Verb == gamecore.Send {
		return g.checkSend(a)
	}
	if len(a.Models) > 0 {
		return g.checkGroup(a)
	}
	if !g.TakesOrders(a.Model) {
		return "That model takes no orders now."
	}
	p := g.rules.Phase()
	u := g.rules.Unit(a.Model)
	if refusal := p.bars(u); refusal != "" {
		return refusal
	}
	return g.ordersOf(p).Check(u, a)
}

// Preview implements [gamecore.Guide].
func (g *Game[R, U]) Preview(a gamecore.Answer) (p gamecore.Preview) {
	spot := g.rules.SpotFor(a)
	if spot == nil && (g.Busy || a.Model == 0 && len(a.Models) == 0 && a.Verb != gamecore.Send) {
		if g.OnTheTable(a) {
			g.rules.Foretell(a, &p)
		}
		return p
	}
	p.Refusal = g.rules.Check(a)
	var order *Order[U]
	switch {
	case p.Refusal != "":
	case g.Scenario.Placing():
		p.Title = "Place"
		p.Moves = []gamecore.Ghost{g.Scenario.PlacementGhost(a)}
	case spot != nil && spot.Preview != nil:
		spot.Preview(a.At, &p)
	case spot != nil:
	case a.Verb == gamecore.Send:
		g.previewSend(a, &p)
	case len(a.Models) > 0:
		g.previewGroup(a, &p)
	default:
		order = g.ordersOf(g.rules.Phase()).Find(a)
	}
	if order != nil && order.Preview != nil {
		order.Preview(g.rules.Unit(a.Model), a, &p)
	}
	return p
}

// Reach implements [gamecore.Guide]. It works on a copy, so that what is graded later does not see the game move on.
func (g *Game[R, U]) Reach(a gamecore.Answer) gamecore.Reach {
	return g.rules.Clone().(Rules[U]).reach(a)
}

func (g *Game[R, U]) reach(a gamecore.Answer) gamecore.Reach { //nolint:unused // it is called through the generic Rules
	if g.Scenario.Placing() {
		return g.Scenario.PlacementReach(a.Model)
	}
	if spot := g.rules.SpotFor(a); spot != nil {
		return move.Shade(cmp.Or(spot.Area, g.Layout.Table.Area()), func(at physics.Point) bool { return spot.Check(at) == "" })
	}
	if !g.TakesOrders(a.Model) {
		return gamecore.Reach{}
	}
	p := g.rules.Phase()
	u := g.rules.Unit(a.Model)
	if o := p.Orders.Find(a); o != nil && o.Reach != nil && p.bars(u) == "" && o.bars(u) == "" {
		return o.Reach(u, a)
	}
	return gamecore.Reach{}
}

// Goal implements [gamecore.Guide].
func (g *Game[R, U]) Goal(side gamecore.Side) gamecore.Goal { return g.Scenario.Goal(side) }

// Score implements [gamecore.Guide].
func (g *Game[R, U]) Score() gamecore.Result { return g.Scenario.Score() }

// Story implements [gamecore.Guide].
func (g *Game[R, U]) Story() gamecore.Story { return g.Scenario.Story() }

// StatusOf is a sheet's status: the rules' own and what the model carries, unless the episode keeps the model out of play.
func (g *Game[R, U]) StatusOf(id gamecore.ModelID, own func() string) string {
	switch g.Board.Model(id).Posture {
	case gamecore.Bystander:
		return "Waiting. It cannot act or be attacked until it joins."
	case gamecore.Escaped:
		return "Got away."
	}
	if it := g.Scenario.Carried(id); it != nil {
		return strings.TrimSpace(own() + " Carrying: " + it.Name + ".")
	}
	return own()
}
