package selection

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
)

// offerAnswers makes an action of each answer to a question that takes no orders.
func (s *Selection) offerAnswers(q *gamecore.Question) {
	s.Options = q.Options
	for _, o := range q.Options {
		i := slices.IndexFunc(s.Actions, func(a orders.Action) bool { return a.Label == o.Label })
		if o.Piece != 0 && i >= 0 {
			s.Actions[i].Options = append(s.Actions[i].Options, o) // a click on the table tells them apart
		} else if i < 0 || !o.Duplicates(s.Actions[i].Primary()) {
			s.Actions = append(s.Actions, orders.Action{Label: o.Label, Options: []gamecore.Option{o}})
		}
	}
	if o := &q.Options[0]; o.NeedsSpot && o.Refusal == "" {
		s.Arm(&s.Actions[0])
	}
}

// ActionsUnder returns the selected model's actions of one kind.
func (s *Selection) ActionsUnder(kind gamecore.OrderKind) (under []*orders.Action) {
	for i := range s.Actions {
		if s.Actions[i].Options[0].Kind == kind {
			under = append(under, &s.Actions[i])
		}
	}
	return under
}

// ListPinned reports whether a list is open, and stays so without the pointer.
func (s *Selection) ListPinned() bool { return s.List != nil && s.List.Pinned }

// ListOffers reports whether the open list leads to an answer.
func (s *Selection) ListOffers(answer gamecore.Answer) bool {
	return slices.ContainsFunc(s.ActionsUnder(s.List.Kind), func(a *orders.Action) bool { return a.Offers(answer) })
}

// OpenKind returns the action whose list is open or whose order is armed, if any.
func (s *Selection) OpenKind() gamecore.OrderKind {
	switch {
	case s.ListPinned():
		return s.List.Kind
	case s.Armed != nil && s.Armed.Card == 0:
		return s.Armed.Primary().Kind
	}
	return 0
}

// Clickable returns the options that a click on the table chooses among.
func (s *Selection) Clickable() []gamecore.Option {
	if s.Armed != nil {
		return s.Armed.Options
	}
	return s.Options
}

// GroundOption returns the option that a click on bare ground gives, or nil.
func (s *Selection) GroundOption() *gamecore.Option {
	if s.Armed != nil {
		return orders.First(s.Armed.Options, func(o *gamecore.Option) bool { return o.NeedsSpot && !s.Armed.NeedsModel })
	}
	return orders.First(s.Options, func(o *gamecore.Option) bool { return o.NeedsSpot && orders.MovesModel(o.Verb) })
}

// Arm makes the next click on the table apply to an action, or with nil to the default one.
func (s *Selection) Arm(a *orders.Action) {
	s.Armed = a
	s.List = nil
	s.Menus = nil
	var reach gamecore.Reach
	if o := s.GroundOption(); o != nil && o.Refusal == "" {
		reach = s.Shown.Game().Guide().Reach(o.Answer)
	}
	s.Shown.View.ShowReach(&s.Shown.Camera, reach)
	if a != nil {
		s.revealTargets(a)
	}
	s.OnArm()
}

// OptionOn returns the option that a click on a model chooses, or nil. An action on a
// friendly model must be armed first, so that a plain click selects it.
func (s *Selection) OptionOn(id gamecore.ModelID) *gamecore.Option {
	switch q := s.Shown.Question(); {
	case id == 0 || q == nil:
		return nil
	case s.Armed != nil:
		return orders.First(s.Armed.Options, func(o *gamecore.Option) bool { return s.Armed.Subject(o) == id && (!o.NeedsSpot || s.Armed.NeedsModel) })
	case q.TakesOrders && s.Shown.Board().Model(id).Side == s.Shown.Viewer:
		return nil
	}
	return orders.First(s.Options, func(o *gamecore.Option) bool { return o.Target == id && !o.NeedsSpot })
}

// NeedsArming reports whether a plain click on the table could not give an option.
func (s *Selection) NeedsArming(o gamecore.Option) bool {
	return !orders.NeedsTarget(&o) || o.Target != 0 && s.OptionOn(o.Target) == nil
}

// AtHand reports whether an option is done to an item, a door or a ladder that its model is at. A click
// on that would settle nothing, and the model may be hiding it.
func (s *Selection) AtHand(o *gamecore.Option) bool {
	board := s.Shown.Board()
	switch {
	case !board.Has(o.Model) || o.NeedsSpot || o.Target != 0:
		return false
	case o.Item != 0:
		return physics.Within(board.Model(o.Model).Base, board.Item(o.Item).Base(), physics.Contact)
	}
	return o.Piece != 0 && o.Kind == gamecore.UseOrder || o.Piece != 0 && s.Shown.AtLadder(board.Model(o.Model), o.Piece)
}

// TargetsOf returns the positions of an action's targets.
func (s *Selection) TargetsOf(a *orders.Action) (spots []physics.Point) {
	for i := range a.Options {
		switch o := &a.Options[i]; {
		case o.Refusal != "", o.NeedsSpot && !a.NeedsModel:
		case a.Subject(o) != 0:
			spots = append(spots, s.Shown.SpotsOf([]gamecore.ModelID{a.Subject(o)})...)
		case o.Piece != 0:
			spots = append(spots, s.Shown.MiddleOf(o.Piece))
		case o.Item != 0:
			spots = append(spots, s.Shown.Board().Item(o.Item).At)
		}
	}
	return spots
}

// revealTargets brings an action's targets into view, unless one is there already.
func (s *Selection) revealTargets(a *orders.Action) {
	if spots := s.TargetsOf(a); len(spots) > 0 && !slices.ContainsFunc(spots, s.Shown.Camera.InView) {
		s.Shown.Camera.Reveal(append(spots, s.Shown.SpotsOf(s.Models)...)...)
	}
}
