package battle

import (
	"slices"

	"deadair/gamecore"
)

// single returns the selected model, or zero if there is not exactly one.
func (c *choice) single() gamecore.ModelID {
	if len(c.selected) != 1 {
		return 0
	}
	return c.selected[0]
}

// selectable reports whether a click or a box may select a model.
func (s *Scene) selectable(id gamecore.ModelID) bool {
	switch q := s.asking(); {
	case q == nil || !s.reel.Board.Has(id):
		return false
	case q.Pick != nil:
		return slices.Contains(q.Pick.Among, id)
	default:
		m := s.reel.Board.Model(id)
		return q.TakesOrders && m.Side == s.seat().Side && (m.InPlay() || m.Posture == gamecore.Waiting)
	}
}

// selectModels replaces the selection with those of the models that may be selected.
func (s *Scene) selectModels(ids ...gamecore.ModelID) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id gamecore.ModelID) bool { return !s.selectable(id) })
	if pick := s.asking().Pick; pick != nil {
		s.selected = ids[max(len(ids)-pick.Max, 0):]
		return
	}
	s.choice = choice{selected: ids, last: s.last}
	if len(ids) > 0 {
		s.options = cardless(s.game.Guide().Orders(ids[0]))
	}
	if o := s.groundOption(); len(ids) > 1 && o != nil && o.Verb == gamecore.Place {
		s.selected = ids[:1] // models are placed one by one
	}
	if len(s.selected) > 1 {
		s.options = nil
	}
	s.actions = group(s.options)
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

// selectNext selects the next model that can still act, or else just the next.
func (s *Scene) selectNext(backward bool) {
	if q := s.asking(); q == nil || !q.TakesOrders {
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
	for i := range s.reel.Board.Models {
		if m := &s.reel.Board.Models[i]; match(m) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}
