package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// The verbs of the orders that an episode adds to any ruleset's.
const (
	TakeVerb  gamecore.Verb = "take"
	LeaveVerb gamecore.Verb = "leave"
	UseVerb   gamecore.Verb = "work-switch"
)

// InReach lists the items to carry that a model touches.
func (s *Scenario) InReach(m *gamecore.Model) (forms []gamecore.Answer) {
	for i := 0; i < len(s.Items()) && !s.game.OfTheHorde(m); i++ {
		if it := &s.Items()[i]; it.Loose() && s.Is(it, maps.Carried) && s.AtItem(m, it) {
			forms = append(forms, gamecore.Answer{Item: it.ID})
		}
	}
	return forms
}

// MayGoTo says why a model has no business at an item or a switch.
func (s *Scenario) MayGoTo(m *gamecore.Model, it *gamecore.Item) gamecore.Refusal {
	if it.Switch && !it.Used && !s.game.OfTheHorde(m) {
		return ""
	}
	return s.MayCarry(m, it)
}

// Destinations lists the items, the switches and the exits' terrain that a click can send a model to.
func (s *Scenario) Destinations(m *gamecore.Model) (forms []gamecore.Answer) {
	for i := 0; i < len(s.Items())+len(s.Switches()) && !s.game.OfTheHorde(m); i++ {
		it := &s.game.Board.Items[i]
		wanted := it.Switch && !it.Used || it.Loose() && s.Is(it, maps.Carried)
		if wanted && it.Level <= m.Base.Level && !s.AtItem(m, it) {
			forms = append(forms, gamecore.Answer{Item: it.ID})
		}
	}
	for i := range s.game.Episode.Exits {
		if exit := &s.game.Episode.Exits[i]; s.mayUse(m, exit) && exit.Level <= m.Base.Level && !s.AtExit(m.Base, exit) {
			for _, piece := range s.ExitPieces(exit) {
				forms = append(forms, gamecore.Answer{Piece: piece})
			}
		}
	}
	return forms
}

// AfterMove does what a model has moved for: picking up the item, if any, that it went to,
// delivering, and leaving.
func (s *Scenario) AfterMove(id gamecore.ModelID, item gamecore.ItemID) {
	m := s.game.Board.Model(id)
	if !m.InPlay() || s.game.OfTheHorde(m) {
		return
	}
	if s.MayTake(m, item) == "" {
		s.Take(m, item)
	}
	s.deliver(m)
	exit := s.WayOut(m)
	if exit == nil {
		return
	}
	q := gamecore.Question{ID: AskLeave, Model: id, Prompt: m.Name + " has reached the " + Noun(exit.Name) + "."}
	if s.game.Confirm(m.Side, q, "Leave the table", "Stay") {
		s.Escape(id)
	}
}

// SpotOf returns the spot that a model makes for, to reach one of its Destinations.
func (s *Scenario) SpotOf(m *gamecore.Model, destination gamecore.Answer) physics.Point {
	if destination.Item != 0 && s.game.Board.Item(destination.Item).Switch {
		return s.game.Board.Item(destination.Item).At.Toward(m.Base.At, m.Base.Radius)
	}
	if destination.Item != 0 {
		return s.game.Board.Item(destination.Item).At
	}
	return s.game.Layout.Table.Nearest(m.Base.At, destination.Piece).Toward(m.Base.At, m.Base.Radius+physics.Contact/2)
}

// HasErrands reports whether the episode has an exit, a switch, a search or an item to carry.
func (s *Scenario) HasErrands() bool {
	e := s.game.Episode
	return len(e.Exits)+len(e.Switches)+len(e.Searches) > 0 || slices.ContainsFunc(e.Items, func(it maps.Item) bool { return it.KindUnder(s.style.ItemKind) == maps.Carried })
}
