package skirmish

import (
	"slices"

	"deadair/gamecore"
)

// CanOnlyMove reports whether a model takes orders, but has none to shoot, fight or use anything.
func (g *Game[R, U]) CanOnlyMove(id gamecore.ModelID) bool {
	return g.TakesOrders(id) && !slices.ContainsFunc(g.Offers(id), func(o gamecore.Option) bool {
		acts := o.Kind == gamecore.ShootOrder || o.Kind == gamecore.FightOrder || o.Kind == gamecore.UseOrder
		return acts && o.Refusal == "" && (o.NeedsSpot || g.Check(o.Answer) == "")
	})
}
