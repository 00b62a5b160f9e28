package selection

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/session"
)

// passedOver are the models that the player has told to wait, where the rules have no such order.
type passedOver struct {
	phase  session.Phase
	models []gamecore.ModelID
}

// has reports whether a model has been passed over in a board's phase.
func (p *passedOver) has(b *gamecore.Board, id gamecore.ModelID) bool {
	return p.phase == session.PhaseOf(b) && slices.Contains(p.models, id)
}

// PassOver leaves some models as they are for the rest of the phase, and selects the next.
func (s *Selection) PassOver(ids []gamecore.ModelID) {
	if phase := session.PhaseOf(s.Shown.Game().Board()); s.passed.phase != phase {
		s.passed = passedOver{phase: phase}
	}
	s.passed.models = append(s.passed.models, ids...)
	s.Select(s.nextUnspent(ids[0]))
	s.Shown.Camera.Reveal(s.Shown.SpotsOf(s.Models)...)
}

// RecallPassed lets the models that were passed over come up again.
func (s *Selection) RecallPassed() { s.passed = passedOver{} }

// HasActions reports whether a model can still act, and has not been passed over.
func (s *Selection) HasActions(id gamecore.ModelID) bool {
	return s.Shown.Selectable(id) && s.Shown.Sheet(id).Actions > 0 && !s.passed.has(s.Shown.Game().Board(), id)
}

// nextUnspent returns the next model after one that has actions left, or else that one.
func (s *Selection) nextUnspent(after gamecore.ModelID) gamecore.ModelID {
	ids := s.Shown.ModelsWhere(func(m *gamecore.Model) bool { return s.HasActions(m.ID) })
	if len(ids) == 0 {
		return after
	}
	i, _ := slices.BinarySearch(ids, after+1)
	return ids[i%len(ids)]
}

// WastedBy lists the models whose actions an option would throw away.
func (s *Selection) WastedBy(o *gamecore.Option) []gamecore.ModelID {
	q := s.Shown.Question()
	if o.Verb != gamecore.Done || o.Forfeits == gamecore.ForfeitNone || !q.TakesOrders || q.Aside || len(s.Shown.Placeable()) > 0 {
		return nil
	}
	return s.Shown.ModelsWhere(func(m *gamecore.Model) bool {
		if o.Verb == q.Advance && s.Packs.ordered(m.ID) {
			return false
		}
		return (o.Forfeits == gamecore.ForfeitAll || m.ID == q.Model) && s.HasActions(m.ID) && !s.Shown.Sheet(m.ID).Leftover
	})
}

// RecommendedOption returns the question's own option that is to be bright, if any:
// the way to end the phase, once that wastes nothing.
func (s *Selection) RecommendedOption() *gamecore.Option {
	q := s.Shown.Question()
	return orders.First(q.Options, func(o *gamecore.Option) bool { return o.Verb == orders.ClosingVerb(q) && len(s.WastedBy(o)) == 0 })
}
