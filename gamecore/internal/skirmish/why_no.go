package skirmish

import (
	"slices"

	"deadair/gamecore"
)

// WhyNo implements [gamecore.Guide].
func (g *Game[R, U]) WhyNo(id gamecore.ModelID, kind gamecore.OrderKind) gamecore.Refusal {
	if !g.TakesOrders(id) {
		return "That model takes no orders now."
	}
	p := g.rules.Phase()
	u := g.rules.Unit(id)
	orders := slices.DeleteFunc(slices.Clone(g.ordersOf(p)), func(o Order[U]) bool { return o.Kind != kind })
	if len(orders) == 0 {
		return kind.NotInThisPhase()
	}
	if refusal := p.bars(u); refusal != "" {
		return refusal
	}
	// An order that makes its own offers does not say whom it suits.
	i := slices.IndexFunc(orders, func(o Order[U]) bool { return o.Offer == nil && (o.Suits == nil || o.Suits(u)) })
	switch {
	case kind == gamecore.UseOrder:
		return "There is nothing within reach to use."
	case i >= 0 && orders[i].bars(u) != "":
		return orders[i].bars(u)
	case kind == gamecore.ShootOrder && i < 0:
		return gamecore.NothingToShootWith
	case kind == gamecore.ShootOrder:
		return "No enemy is in sight and in range."
	case kind == gamecore.FightOrder:
		return "No enemy is near enough to fight."
	case kind == gamecore.SpecialOrder:
		return "It has no special order to give now."
	}
	return "It has nothing left to do in this phase."
}
