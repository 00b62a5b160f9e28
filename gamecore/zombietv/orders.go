package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// order is one thing that a model can be told to do.
type order struct {
	verb gamecore.Verb
	kind gamecore.OrderKind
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
		takeOrder(), useOrder(), smashOrder(), barricadeOrder(), treatOrder(), buryOrder(),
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
	return gamecore.Option{Answer: a, Kind: o.order.kind, Label: label, Help: o.order.help, Rule: o.order.rule}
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

// tabled returns the order as an entry of a phase, with its cost and the conditions that all orders have.
func (o *order) tabled() skirmish.Order[unit] {
	return skirmish.Order[unit]{
		Verb: o.verb, Kind: o.kind,
		Offer: func(u unit, options []gamecore.Option) []gamecore.Option {
			offered := offers{u.g, u, o, options}
			if o.anyTime || len(u.g.Asides) == 0 {
				o.offer(u.g, u, &offered)
			}
			return offered.list
		},
		Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
			refusal := u.g.afford(u, o)
			if refusal == "" && o.hostile && a.Target != 0 {
				refusal = u.g.mayMenace(u, u.g.Unit(a.Target))
			}
			if refusal != "" {
				return refusal
			}
			return o.check(u.g, u, a)
		},
		Do: func(u unit, a gamecore.Answer) { u.g.obey(a) },
		Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
			if o.preview != nil {
				*p = o.preview(u.g, u, a)
			}
			if !o.outside && !u.g.isActive(u) {
				p.Warnings = append(p.Warnings, u.g.activationWarnings(u)...)
			}
		},
		Reach: func(u unit, a gamecore.Answer) gamecore.Reach { return u.g.reachOf(u, o, a) },
	}
}

// actionPhase returns the one phase that takes orders, in turn or out of it.
func actionPhase(orders []order) *skirmish.Phase[unit] {
	p := &skirmish.Phase[unit]{Group: &skirmish.Order[unit]{
		Check:   func(u unit, a gamecore.Answer) gamecore.Refusal { return u.g.checkGroup(a) },
		Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) { *p = u.g.previewGroup(a) },
	}}
	for i := range orders {
		p.Orders = append(p.Orders, orders[i].tabled())
	}
	return p
}

// Phase implements [skirmish.Rules].
func (g *game) Phase() *skirmish.Phase[unit] {
	if !g.givingOrders() && len(g.Asides) == 0 || g.Board.Result.Over {
		return nil
	}
	return g.book().phase
}

// Commands implements [skirmish.Rules].
func (g *game) Commands(u unit) bool { return u.Side == g.commander() }

// Orders implements [gamecore.Guide]. A side's own orders are its Event cards.
func (g *game) Orders(id gamecore.ModelID) []gamecore.Option {
	if id != 0 {
		return g.Game.Orders(id)
	}
	options := g.Offers(0)
	for i := range options {
		if o := &options[i]; !o.NeedsSpot {
			o.Refusal = g.Check(o.Answer)
		}
	}
	return options
}

// Offers implements [gamecore.Guide].
func (g *game) Offers(id gamecore.ModelID) []gamecore.Option {
	if id == 0 && !g.Scenario.Placing() {
		return g.eventOptions()
	}
	return g.Game.Offers(id)
}

// WhyNo implements [gamecore.Guide].
func (g *game) WhyNo(id gamecore.ModelID, kind gamecore.OrderKind) gamecore.Refusal {
	if len(g.Asides) > 0 && kind != gamecore.SpecialOrder {
		return outOfTurn
	}
	return g.Game.WhyNo(id, kind)
}

// SpotFor implements [skirmish.Rules], for Event cards and for a survivor who is goaded.
func (g *game) SpotFor(a gamecore.Answer) *skirmish.Spot {
	switch a.Verb {
	case playEvent:
		return spotRule(a, g.checkEvent, g.previewEvent)
	case goad:
		return spotRule(a, g.checkGoad, g.previewGoad)
	}
	return nil
}

func (g *game) checkGoad(a gamecore.Answer) gamecore.Refusal {
	_, refusal := g.planGoad(a)
	return refusal
}

// spotRule checks and previews an answer with each spot in place of its own.
func spotRule(a gamecore.Answer, check func(gamecore.Answer) gamecore.Refusal, preview func(gamecore.Answer) gamecore.Preview) *skirmish.Spot {
	at := func(spot physics.Point) gamecore.Answer {
		moved := a
		moved.At = spot
		return moved
	}
	return &skirmish.Spot{
		Check:   func(spot physics.Point) gamecore.Refusal { return check(at(spot)) },
		Preview: func(spot physics.Point, p *gamecore.Preview) { *p = preview(at(spot)) },
	}
}

const outOfTurn gamecore.Refusal = "Only a card or a Heroic Surge can be played out of turn."

// afford says why a model cannot pay for an order.
func (g *game) afford(u unit, o *order) gamecore.Refusal {
	if u.ThisTurn.Landed && o.verb != useItem {
		return "It has fallen, and can do nothing more this turn."
	}
	if len(g.Asides) > 0 && !o.anyTime {
		return outOfTurn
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
	u := g.Unit(a.Model)
	o := g.book().order(a.Verb)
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
	if o.hostile && a.Target != 0 && !g.bothers(u, g.Unit(a.Target)) {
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
