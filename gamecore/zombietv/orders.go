package zombietv

import (
	"deadair/gamecore"
)

// order is one thing that a model can be told to do.
type order struct {
	verb gamecore.Verb
	rule gamecore.RuleID
	help string
	// actions is its cost. A free order has none.
	actions int
	// shamble marks what a zombie with no token can do.
	shamble bool
	// outside marks an order that is no part of the model's activation.
	outside bool
	// anyTime marks one of those that can also be given in an aside.
	anyTime bool

	// hostile marks an attack on the answer's target, or a move to engage it.
	hostile bool

	// offer lists the forms of the order that are worth showing, legal or not.
	offer func(*game, unit, *offers)
	// check holds the order's own conditions. It gets any answer at all.
	check func(*game, unit, gamecore.Answer) gamecore.Refusal
	// do carries it out, after its cost has been paid.
	do func(*game, unit, gamecore.Answer)
	// preview, if set, foretells a legal order.
	preview func(*game, unit, gamecore.Answer) gamecore.Preview
}

// orders is the table of them all. Of two orders on one target, the earlier is
// what a click does.
func orders() []order {
	return []order{
		spurredOrder(), reachInOrder(), strikeOrder(), allOutOrder(), shootOrder(), snapShotOrder(),
		takeOrder(), smashOrder(), barricadeOrder(), treatOrder(), buryOrder(),
		moveOrder(), crawlOrder(), standOrder(), dragOrder(), climbOrder(), jumpDownOrder(), leapOrder(),
		aimOrder(), clearJamOrder(), searchOrder(), placeExplosiveOrder(), doorOrder(), unbarOrder(), leaveOrder(),
		explodeOrder(), flexOrder(), repairOrder(), telekinesisOrder(), seduceOrder(), blossomOrder(),
		heroicOrder(), surgeOrder(), encoreOrder(), turnOrder(), dropOrder(), skipOrder(),
		itemOrder(useItem, 0, true), itemOrder(useItemNow, 0, false), itemOrder(useItemSlowly, 1, false),
	}
}

func (b *book) order(verb gamecore.Verb) *order {
	for i := range b.orders {
		if b.orders[i].verb == verb {
			return &b.orders[i]
		}
	}
	return nil
}

// offers collects a model's options.
type offers struct {
	game  *game
	unit  unit
	order *order
	list  []gamecore.Option
}

func (o *offers) option(label string, a gamecore.Answer) gamecore.Option {
	a.Verb, a.Model = o.order.verb, o.unit.ID
	return gamecore.Option{Answer: a, Label: label, Help: o.order.help, Rule: o.order.rule}
}

// add offers an order that is complete as it stands.
func (o *offers) add(label string, a gamecore.Answer) *gamecore.Option {
	opt := o.option(label, a)
	o.list = append(o.list, opt)
	return &o.list[len(o.list)-1]
}

// addSpot offers an order that still needs a spot.
func (o *offers) addSpot(label string, a gamecore.Answer, refusal gamecore.Refusal) *gamecore.Option {
	opt := o.option(label, a)
	opt.NeedsSpot = true
	opt.Refusal = o.game.afford(o.unit, o.order)
	if opt.Refusal == "" {
		opt.Refusal = refusal
	}
	o.list = append(o.list, opt)
	return &o.list[len(o.list)-1]
}

// Orders implements [gamecore.Guide].
func (g *game) Orders(id gamecore.ModelID) []gamecore.Option {
	options := g.Offers(id)
	for i := range options {
		if o := &options[i]; !o.NeedsSpot {
			o.Refusal = g.Check(o.Answer)
		}
	}
	return options
}

// Offers implements [gamecore.Guide].
func (g *game) Offers(id gamecore.ModelID) []gamecore.Option {
	if len(g.Arrivals) > 0 {
		return g.placements(id)
	}
	if id == 0 {
		return g.eventOptions()
	}
	if g.takesOrders(id) != "" {
		return nil
	}
	o := offers{game: g, unit: g.unit(id)}
	for i := range g.book.orders {
		o.order = &g.book.orders[i]
		if o.order.anyTime || len(g.Asides) == 0 {
			o.order.offer(g, o.unit, &o)
		}
	}
	return o.list
}

// Check implements [gamecore.Guide].
func (g *game) Check(a gamecore.Answer) gamecore.Refusal {
	if !g.withinBounds(a) {
		return "That is not on the table."
	}
	if len(g.Arrivals) > 0 {
		return g.checkPlacement(a)
	}
	if len(a.Models) > 0 {
		return g.checkGroup(a)
	}
	switch a.Verb {
	case playEvent:
		return g.checkEvent(a)
	case goad:
		_, refusal := g.planGoad(a)
		return refusal
	}
	o := g.book.order(a.Verb)
	if o == nil {
		return "That is not an order."
	}
	if refusal := g.takesOrders(a.Model); refusal != "" {
		return refusal
	}
	u := g.unit(a.Model)
	if refusal := g.afford(u, o); refusal != "" {
		return refusal
	}
	if o.hostile && a.Target != 0 {
		if refusal := g.mayMenace(u, g.unit(a.Target)); refusal != "" {
			return refusal
		}
	}
	return o.check(g, u, a)
}

// withinBounds reports whether everything that an answer names exists.
func (g *game) withinBounds(a gamecore.Answer) bool {
	size := g.layout.Table.Size()
	far := 2 * (size.X + size.Y)
	return (a.Target == 0 || g.Table.Has(a.Target)) &&
		a.Piece >= 0 && int(a.Piece) <= len(g.layout.Pieces) &&
		a.Card >= 0 && int(a.Card) <= len(g.Table.Cards) &&
		a.Item >= 0 && int(a.Item) <= len(g.Table.Items) &&
		max(a.At.X, a.At.Y, a.Facing.X, a.Facing.Y) <= far && min(a.At.X, a.At.Y, a.Facing.X, a.Facing.Y) >= -far
}

func (g *game) takesOrders(id gamecore.ModelID) gamecore.Refusal {
	switch {
	case !g.givingOrders() && len(g.Asides) == 0 || g.Table.Result.Over:
		return "Orders are given in the action phase."
	case !g.Table.Has(id) || !g.Table.Model(id).InPlay():
		return "That model is not in play."
	case g.Table.Model(id).Side != g.commander():
		return "That model is the other side's."
	}
	return ""
}

// afford says why a model cannot pay for an order.
func (g *game) afford(u unit, o *order) gamecore.Refusal {
	if u.ThisTurn.Landed && o.verb != useItem {
		return "It has fallen, and can do nothing more this turn."
	}
	if len(g.Asides) > 0 && !o.anyTime {
		return "Only a card or a Heroic Surge can be played out of turn."
	}
	if o.outside {
		return ""
	}
	a, refusal := g.activationOf(u)
	switch {
	case refusal != "":
		return refusal
	case a.Shambling && !o.shamble:
		return "Without a token a zombie can only move."
	case a.Actions == 0 && o.actions > 0:
		return "It has no actions left."
	case a.Actions < o.actions:
		return "That takes both of its actions."
	}
	return ""
}

// obey carries out a legal order.
func (g *game) obey(a gamecore.Answer) {
	u := g.unit(a.Model)
	o := g.book.order(a.Verb)
	if !o.outside && !g.isActive(u) {
		g.activate(u)
		// Activating can force a retreat, which cancels the order. It can also
		// start an interrupt or bring a lure, and then the order is checked afresh.
		c := g.Stack[0]
		if c.Actions < fullActions && !c.Shambling {
			return
		}
		if len(g.Stack) > 1 || c.Lure != 0 {
			g.postpone(a)
			return
		}
	}
	if o.hostile && a.Target != 0 && !g.bothers(u, g.unit(a.Target)) {
		return
	}
	if o.actions > 0 {
		g.current().Actions -= o.actions
	}
	side := u.Side
	o.do(g, u, a)
	if c := g.current(); (o.actions > 0 || o.hostile) && (c == nil || c.Left == 0) {
		g.allowAside(opponent(side))
	}
}
