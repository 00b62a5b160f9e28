package battle

import (
	"slices"

	"deadair/gamecore"
)

// single returns the selected model, or zero if there is not exactly one.
func (c *answerState) single() gamecore.ModelID {
	if len(c.selected) != 1 {
		return 0
	}
	return c.selected[0]
}

// selectable reports whether a click or a box may select a model.
func (s *Scene) selectable(id gamecore.ModelID) bool {
	switch q := s.question(); {
	case q == nil || !s.animator.Board.Has(id):
		return false
	case q.Pick != nil:
		return slices.Contains(q.Pick.Among, id)
	default:
		m := s.animator.Board.Model(id)
		return q.TakesOrders && m.Side == s.session.Seat().Side && (m.InPlay() || m.Posture == gamecore.Waiting)
	}
}

// selectModels replaces the selection with those of the models that may be selected.
func (s *Scene) selectModels(ids ...gamecore.ModelID) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id gamecore.ModelID) bool { return !s.selectable(id) })
	s.dash.packs.chosen = ""
	if pick := s.question().Pick; pick != nil {
		s.selected = ids[max(len(ids)-pick.Max, 0):]
		return
	}
	s.answerState = answerState{selected: ids, last: s.last}
	if len(ids) > 0 {
		s.options = withoutCards(s.game().Guide().Orders(ids[0]))
	}
	if o := s.groundOption(); len(ids) > 1 && o != nil && o.Verb == gamecore.Place {
		s.selected = ids[:1] // models are placed one by one
	}
	if len(s.selected) > 1 && !s.formsPack(ids) {
		var refusal gamecore.Refusal
		s.group, refusal = groupOf(s.game(), ids)
		if refusal != "" {
			s.app.Notify(string(refusal))
			s.selected = ids[:1]
		}
	}
	if len(s.selected) > 1 {
		s.options = nil
	}
	s.actions = groupByLabel(s.options)
	s.arm(nil)
}

// toggle adds a model to the selection, or takes it out. A full pick drops its oldest.
func (s *Scene) toggle(id gamecore.ModelID) {
	if i := slices.Index(s.selected, id); i >= 0 {
		s.selectModels(slices.Delete(s.selected, i, i+1)...)
	} else {
		s.selectModels(append(s.selected, id)...)
	}
}

// selectAll selects every model that can still act.
func (s *Scene) selectAll() {
	if q := s.question(); q == nil || !q.TakesOrders {
		return
	}
	if ids := s.modelsWhere(func(m *gamecore.Model) bool { return s.hasActions(m.ID) }); len(ids) > 0 {
		s.selectModels(ids...)
	}
}

// selectNext selects the next model that can still act, or else just the next.
func (s *Scene) selectNext(backward bool) {
	if q := s.question(); q == nil || !q.TakesOrders {
		return
	}
	ids := s.placeable()
	if len(ids) == 0 {
		ids = s.modelsWhere(func(m *gamecore.Model) bool { return s.selectable(m.ID) && s.sheet(m.ID).Actions > 0 })
	}
	if len(ids) == 0 {
		ids = s.modelsWhere(func(m *gamecore.Model) bool { return s.selectable(m.ID) })
	}
	if len(ids) == 0 {
		return
	}
	i, found := slices.BinarySearch(ids, s.single())
	if backward {
		i += len(ids) - 1
	} else if found {
		i++
	}
	s.selectModels(ids[i%len(ids)])
	s.camera.Reveal(s.spotsOf(s.selected)...)
}

func (s *Scene) modelsWhere(match func(*gamecore.Model) bool) (ids []gamecore.ModelID) {
	for i := range s.animator.Board.Models {
		if m := &s.animator.Board.Models[i]; match(m) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}
