package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/scenes/battle/internal/orders"
)

// markedActions returns the actions whose targets are marked. The pointer on a
// button adds to the marks, and never takes one away.
func (s *Scene) markedActions(q *gamecore.Question) []*action {
	resting := s.armed
	if resting == nil {
		resting = &action{options: slices.DeleteFunc(slices.Concat(s.options, s.group.attacks), func(o gamecore.Option) bool {
			return !needsTarget(&o) || q.TakesOrders && !orders.Attacks(o.Kind)
		})}
	}
	if s.mouse.hoveredAction == nil {
		return []*action{resting}
	}
	return []*action{resting, s.mouse.hoveredAction}
}

// markTargets marks what the offered options can be done to. Cross-hairs are only for
// an enemy that can be attacked.
func (s *Scene) markTargets(o *render.Overlay, q *gamecore.Question, ring func(render.RingKind, ...gamecore.ModelID)) {
	if s.doubted != nil {
		ring(render.Eligible, s.wastedBy(s.doubted)...)
		return
	}
	for _, offer := range s.markedActions(q) {
		for _, option := range orders.Allowed(offer.options) {
			id := offer.subject(&option)
			if s.animator.Board.Has(id) && s.animator.Board.Model(id).Side != s.viewer && option.Kind != gamecore.MoveOrder {
				ring(render.Target, id)
			} else {
				ring(render.Eligible, id)
			}
			if option.Piece != 0 && !offer.needsModel {
				o.Pieces = append(o.Pieces, option.Piece)
			}
			if option.Item != 0 && !offer.needsModel {
				o.Items = append(o.Items, option.Item)
			}
		}
	}
}
