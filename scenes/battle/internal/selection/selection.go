// Package selection keeps which models are selected, what they can be told to do, and which action is armed.
package selection

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/battle/internal/shown"
)

// Selection is how far the player has got with answering the current question.
type Selection struct {
	Notify func(string)
	Shown  *shown.State

	progress
	Packs Packs
	// OnArm is called whenever an action is armed or put away.
	OnArm  func()
	passed passedOver
}

// progress is the part of a selection that lasts for only one question.
type progress struct {
	// Models are the models being given orders, or picked.
	Models []gamecore.ModelID
	// Last is the model that was given the previous order. If that order only placed it, it stays selected.
	Last   gamecore.ModelID
	Placed bool
	// Kept is the selection to go on with at the next orders, if any.
	Kept []gamecore.ModelID
	// Options are the selected model's orders, or else the question's own.
	Options []gamecore.Option
	Actions []orders.Action
	// Group is what the selected models can do, if they are several and no pack.
	Group Group
	// Armed is the action that the next click on the table is for.
	Armed *orders.Action
	// Facing is the direction that the player has chosen for the end of the next move, if any.
	Facing Compass
	// Buttons are the six actions, once they have been described, and List the orders under the one that is open.
	Buttons []orders.Button
	List    *orders.List
	Menus   map[orders.Subject]*orders.Menu
	// Doubted is the way to end the phase that the player is being asked to confirm.
	Doubted *gamecore.Option
}

// Reset forgets all but the model that was given the last order.
func (s *Selection) Reset() { s.progress = progress{Last: s.Last} }

// Begin makes the selection that a new question starts with, and returns the models for the camera to take in.
func (s *Selection) Begin(q *gamecore.Question) (concerned []gamecore.ModelID) {
	next := cmp.Or(q.Model, s.Last)
	if s.Placed && s.Shown.Selectable(s.Last) {
		next = s.Last
	}
	kept := s.Kept
	s.Reset()
	s.Packs = Packs{All: s.Shown.Session.Muster(s.Shown.Viewer)}
	switch {
	case q.Pick != nil:
		s.Models = session.SuggestedPick(s.Shown.Game())
	case !q.TakesOrders:
		s.offerAnswers(q)
		concerned = []gamecore.ModelID{q.Model}
		for _, o := range q.Options {
			concerned = append(concerned, o.Target)
		}
		return concerned
	case slices.ContainsFunc(kept, s.Shown.Selectable):
		s.Select(kept...)
		return nil
	case s.passed.has(s.Shown.Game().Board(), next):
		s.Select(s.nextUnspent(next))
	default:
		s.Select(next)
	}
	return s.Models
}

// Single returns the selected model, or zero if there is not exactly one.
func (s *Selection) Single() gamecore.ModelID {
	if len(s.Models) != 1 {
		return 0
	}
	return s.Models[0]
}

// Select replaces the selection with those of the models that may be selected.
func (s *Selection) Select(ids ...gamecore.ModelID) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id gamecore.ModelID) bool { return !s.Shown.Selectable(id) })
	s.Packs.Chosen = ""
	if pick := s.Shown.Question().Pick; pick != nil {
		s.Models = ids[max(len(ids)-pick.Max, 0):]
		return
	}
	s.progress = progress{Models: ids, Last: s.Last}
	if len(ids) > 0 {
		s.Options = orders.WithoutCards(s.Shown.Game().Guide().Orders(ids[0]))
	}
	if o := s.GroundOption(); len(ids) > 1 && o != nil && o.Verb == gamecore.Place {
		s.Models = ids[:1] // models are placed one by one
	}
	if len(s.Models) > 1 && !s.formsPack(ids) {
		var refusal gamecore.Refusal
		s.Group, refusal = groupOf(s.Shown.Game(), ids)
		if refusal != "" {
			s.Notify(string(refusal))
			s.Models = ids[:1]
		}
	}
	if len(s.Models) > 1 {
		s.Options = nil
	}
	s.Actions = orders.GroupByLabel(s.Options)
	s.Arm(nil)
}

// Toggle adds a model to the selection, or takes it out. A full pick drops its oldest.
func (s *Selection) Toggle(id gamecore.ModelID) {
	if i := slices.Index(s.Models, id); i >= 0 {
		s.Select(slices.Delete(s.Models, i, i+1)...)
	} else {
		s.Select(append(s.Models, id)...)
	}
}

// SelectAll selects every model that can still act.
func (s *Selection) SelectAll() {
	if q := s.Shown.Question(); q == nil || !q.TakesOrders {
		return
	}
	if ids := s.Shown.ModelsWhere(func(m *gamecore.Model) bool { return s.HasActions(m.ID) }); len(ids) > 0 {
		s.Select(ids...)
	}
}

// SelectNext selects the next model that can still act, or else just the next.
func (s *Selection) SelectNext(backward bool) {
	if q := s.Shown.Question(); q == nil || !q.TakesOrders {
		return
	}
	ids := s.Shown.Placeable()
	if len(ids) == 0 {
		ids = s.Shown.ModelsWhere(func(m *gamecore.Model) bool { return s.Shown.Selectable(m.ID) && s.Shown.Sheet(m.ID).Actions > 0 })
	}
	if len(ids) == 0 {
		ids = s.Shown.ModelsWhere(func(m *gamecore.Model) bool { return s.Shown.Selectable(m.ID) })
	}
	if len(ids) == 0 {
		return
	}
	i, found := slices.BinarySearch(ids, s.Single())
	if backward {
		i += len(ids) - 1
	} else if found {
		i++
	}
	s.Select(ids[i%len(ids)])
	s.Shown.Camera.Reveal(s.Shown.SpotsOf(s.Models)...)
}
