package clicks

import (
	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
)

// itemOption returns an option for the item or the switch on a spot, or nil.
func (rd *Reader) itemOption(spot physics.Point) *gamecore.Option {
	return orders.First(rd.Selection.Clickable(), func(o *gamecore.Option) bool { return o.Item != 0 && rd.onItem(spot, o.Item) })
}

// yieldsToItem reports whether a click on a model is for an item that it stands on. An enemy keeps the click
// if it can be attacked. The selected model keeps the middle of its base, where a click is to do no harm.
func (rd *Reader) yieldsToItem(model gamecore.ModelID, spot physics.Point) bool {
	if model == 0 || rd.Selection.Armed != nil || !rd.Shown.Question().TakesOrders {
		return false
	}
	o := rd.itemOption(spot)
	if o == nil {
		return false
	}
	if rd.wouldAttack(model) {
		_, allowed := rd.MenuOn(orders.Subject{Model: model}).Choice()
		return !allowed
	}
	base := rd.Shown.Board().Model(model).Base
	return model == rd.Selection.Single() && o.Refusal == "" && spot.Dist(base.At) > base.Radius/3
}

// coveredItemIntent is the intent of a click on such an item. If an enemy leaves no room to touch it, that is a walk toward it.
func (rd *Reader) coveredItemIntent(spot physics.Point) *orders.Intent {
	const short = 2 * physics.Inch
	in := rd.IntentOn(orders.SubjectOf(rd.itemOption(spot).Answer))
	if in.Preview.Refusal == "" {
		return in
	}
	from := rd.Shown.Board().Model(rd.Selection.Single()).Base.At
	if walk := rd.GroundIntent(spot.Toward(from, short), physics.Point{}); walk != nil && from.Dist(spot) > short {
		return walk
	}
	return in
}
