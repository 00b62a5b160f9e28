// Package clicks works out what a click on the table would answer, and what would come of it.
package clicks

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/shown"
)

// Reader works out what a click would do. It gives no answer.
type Reader struct {
	Shown     *shown.State
	Selection *selection.Selection
}

// IntentAt works out what a click on a spot would answer. It is nil if the click
// would select a model, or do nothing.
func (rd *Reader) IntentAt(spot physics.Point) *orders.Intent {
	if in := rd.sendIntent(spot); in != nil {
		return in
	}
	q := rd.Shown.Question()
	if q == nil || q.Pick != nil || rd.Selection.Doubted != nil || rd.Selection.Armed != nil && rd.Selection.Armed.NeedsModel {
		return nil
	}
	model := rd.ModelAt(spot)
	opening := rd.openingAt(spot, model)
	if opening == 0 && rd.yieldsToItem(model, spot) {
		return rd.coveredItemIntent(spot)
	}
	if opening != 0 {
		model = 0
	}
	if rd.Selection.Armed == nil && rd.Shown.Selectable(model) {
		return nil
	}
	if in := rd.groupIntent(model); in != nil {
		return in
	}
	options := rd.Selection.Clickable()
	o := rd.Selection.OptionOn(model)
	if o == nil && rd.wouldAttack(model) {
		return rd.IntentOn(orders.Subject{Model: model})
	}
	if o == nil {
		o = rd.itemOption(spot)
	}
	if o == nil && opening == 0 {
		if contact := cmp.Or(rd.contactOption(options, spot), rd.ladderOption(options, spot)); contact != nil {
			return rd.intentOf(contact)
		}
	}
	if o == nil {
		piece := rd.nearestPiece(options, spot)
		o = orders.First(options, func(o *gamecore.Option) bool { return o.Piece != 0 && o.Piece == piece })
	}
	switch {
	case o == nil || o.NeedsSpot:
		return rd.GroundIntent(spot, rd.Selection.Facing.Direction())
	case orders.AttackAsked(q) != 0, q.TakesOrders && o.Card == 0 && orders.NeedsTarget(o):
		return rd.IntentOn(orders.SubjectOf(o.Answer))
	}
	in := rd.intentOf(o)
	if o.Piece != 0 {
		in.Preview.Title += ": the " + rd.Shown.ObjectOf(o.Answer)
	}
	return in
}

func (rd *Reader) intentOf(o *gamecore.Option) *orders.Intent {
	in := &orders.Intent{Answer: o.Answer, Preview: *rd.Shown.Preview(o.Answer, o.NeedsSpot), Rule: o.Rule}
	in.Preview.Title = cmp.Or(in.Preview.Title, o.Label)
	in.Preview.Refusal = cmp.Or(o.Refusal, in.Preview.Refusal)
	return in
}

// wouldAttack reports whether a plain click on a model asks the selected one to attack it.
func (rd *Reader) wouldAttack(id gamecore.ModelID) bool {
	return rd.Shown.IsEnemy(id) && rd.Selection.Single() != 0 && rd.Selection.Armed == nil && rd.Shown.Question().TakesOrders && len(rd.Shown.Placeable()) == 0
}

// contactOption returns the option that moves the selected model into contact with the
// nearest target, if a base on the spot would nearly touch that target.
func (rd *Reader) contactOption(options []gamecore.Option, spot physics.Point) (found *gamecore.Option) {
	if rd.Selection.Single() == 0 {
		return nil
	}
	board := rd.Shown.Board()
	nearest := board.Model(rd.Selection.Single()).Base.Radius + physics.Inch/4
	for i := range options {
		o := &options[i]
		if o.Target == 0 || o.NeedsSpot || o.Refusal != "" || board.Model(o.Target).Side == rd.Shown.Viewer {
			continue
		}
		target := board.Model(o.Target).Base
		if gap := spot.Dist(target.At) - target.Radius; gap < nearest && len(rd.Shown.Preview(o.Answer, false).Moves) > 0 {
			found = o
			nearest = gap
		}
	}
	return found
}

// ladderOption returns the option that takes the selected model up or down a ladder on the
// spot: one that changes its level, with no roll. Rulesets give such orders many forms.
func (rd *Reader) ladderOption(options []gamecore.Option, spot physics.Point) *gamecore.Option {
	if rd.Selection.Single() == 0 {
		return nil
	}
	m := rd.Shown.Board().Model(rd.Selection.Single())
	if !slices.ContainsFunc(rd.Shown.Game().Layout().Ladders(), func(id physics.PieceID) bool { return rd.onPiece(spot, id) && rd.Shown.AtLadder(m, id) }) {
		return nil
	}
	return orders.First(options, func(o *gamecore.Option) bool {
		if o.NeedsSpot || o.Target != 0 || o.Refusal != "" {
			return false
		}
		p := rd.Shown.Preview(o.Answer, false)
		return len(p.Moves) == 1 && p.Moves[0].Level != m.Base.Level && len(p.Rolls) == 0
	})
}
