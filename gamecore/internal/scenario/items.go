package scenario

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
)

// AddItem puts a new item on the board.
func (s *Scenario) AddItem(it gamecore.Item) gamecore.ItemID {
	it.ID = gamecore.ItemID(len(s.game.Board.Items) + 1)
	s.game.Emit(gamecore.Event{Kind: gamecore.ItemChanged, Item: &it})
	return it.ID
}

// Items returns the episode's own items, as they stand. They come first on the board.
func (s *Scenario) Items() []gamecore.Item {
	return s.game.Board.Items[:min(len(s.game.Episode.Items), len(s.game.Board.Items))]
}

// Item returns one of them by its id in the episode, or nil.
func (s *Scenario) Item(id maps.ID) *gamecore.Item {
	if i, ok := s.story.indexes[reference{maps.AnItem, id}]; ok && i < len(s.game.Board.Items) {
		return &s.game.Board.Items[i]
	}
	return nil
}

// Is reports whether an item is of a kind. One that the rules have added is of their own kind, unless that is carried.
func (s *Scenario) Is(it *gamecore.Item, kind maps.ItemKind) bool {
	if int(it.ID) > len(s.game.Episode.Items) {
		return kind == s.style.ItemKind && kind != maps.Carried && it.Style != gatepost && !it.Switch
	}
	return kind == s.game.Episode.Items[it.ID-1].KindUnder(s.style.ItemKind)
}

// Loose lists the items of a kind that lie on the table.
func (s *Scenario) Loose(kind maps.ItemKind) (items []gamecore.Item) {
	for i := range s.game.Board.Items {
		if it := &s.game.Board.Items[i]; it.Loose() && s.Is(it, kind) {
			items = append(items, *it)
		}
	}
	return items
}

// Carried returns what a model has picked up, or nil.
func (s *Scenario) Carried(id gamecore.ModelID) *gamecore.Item {
	for i := range s.Items() {
		if it := &s.game.Board.Items[i]; it.Carrier == id && !it.Gone && s.Is(it, maps.Carried) {
			return it
		}
	}
	return nil
}

// MayCarry says why a model could not pick an item up, even if it were there.
func (s *Scenario) MayCarry(m *gamecore.Model, it *gamecore.Item) gamecore.Refusal {
	switch {
	case !it.Loose() || !s.Is(it, maps.Carried):
		return "That is not there for the taking."
	case s.game.OfTheHorde(m):
		return "Zombies ignore it."
	case s.Carried(m.ID) != nil:
		return "Hands full: nobody can be carrying two things at once."
	}
	return ""
}

// AtItem reports whether a model touches an item.
func (s *Scenario) AtItem(m *gamecore.Model, it *gamecore.Item) bool {
	return s.game.Touching(m.Base, it.Base())
}

// MayTake says why a model cannot pick an item up now.
func (s *Scenario) MayTake(m *gamecore.Model, id gamecore.ItemID) gamecore.Refusal {
	if id == 0 || !s.AtItem(m, s.game.Board.Item(id)) {
		return "It must be in contact to pick that up."
	}
	return s.MayCarry(m, s.game.Board.Item(id))
}

// Take has a model pick an item up.
func (s *Scenario) Take(m *gamecore.Model, id gamecore.ItemID) {
	s.handTo(m, *s.game.Board.Item(id), "{model} picks up the {name}.")
}

func (s *Scenario) handTo(m *gamecore.Model, it gamecore.Item, text string) {
	it.Carrier = m.ID
	it.Hidden = false
	s.changeItem(m, it, text)
	s.deliver(m)
}

// Drop leaves what a model carries where it is. One that is leaving keeps whatever no exit or switch needs.
func (s *Scenario) Drop(m *gamecore.Model, leaving bool) {
	for i, it := range s.Items() {
		if it.Carrier == m.ID && !it.Gone && s.Is(&it, maps.Carried) && (!leaving || s.isNeeded(s.game.Episode.Items[i].ID)) {
			it.Carrier = 0
			it.At = m.Base.At
			it.Level = m.Base.Level
			s.changeItem(m, it, "{model} drops the {name}.")
		}
	}
}

func (s *Scenario) isNeeded(item maps.ID) bool {
	e := s.game.Episode
	return slices.ContainsFunc(e.Exits, func(x maps.Exit) bool { return slices.Contains(x.Needs, item) }) ||
		slices.ContainsFunc(e.Switches, func(w maps.Switch) bool { return slices.Contains(w.Needs, item) })
}

// deliver hands over the items that a model has brought to an exit or a switch that needs them.
func (s *Scenario) deliver(m *gamecore.Model) {
	if s.game.OfTheHorde(m) || s.Carried(m.ID) == nil {
		return
	}
	for i := range s.game.Episode.Exits {
		if exit := &s.game.Episode.Exits[i]; len(exit.Needs) > 0 && s.AtExit(m.Base, exit) {
			s.handOver(m, exit.Needs)
		}
	}
	for i := range s.Switches() {
		if sw := &s.Switches()[i]; s.AtItem(m, sw) {
			s.handOver(m, s.needsOf(sw))
		}
	}
}

func (s *Scenario) handOver(m *gamecore.Model, needs []maps.ID) {
	for _, id := range needs {
		if it := *s.Item(id); it.Carrier == m.ID && !it.Gone {
			it.Carrier = 0
			it.Gone = true
			s.changeItem(m, it, "{model} delivers the {name}.")
		}
	}
}

// settleItems has the fallen drop what they carried, and the rest deliver it, however they came to the exit.
func (s *Scenario) settleItems() {
	for i := range s.Items() {
		it := &s.game.Board.Items[i]
		if it.Carrier == 0 || it.Gone {
			continue
		}
		switch m := s.game.Board.Model(it.Carrier); {
		case m.InPlay() && !s.Placing():
			s.deliver(m)
		case m.Posture == gamecore.Body || m.Posture == gamecore.Removed || m.Posture == gamecore.Escaped:
			s.Drop(m, m.Posture == gamecore.Escaped)
		}
	}
}

func (s *Scenario) changeItem(by *gamecore.Model, it gamecore.Item, text string) {
	s.game.Emit(gamecore.Event{Kind: gamecore.ItemChanged, Model: by.ID, Item: &it, Name: Noun(it.Name), Rule: s.style.Items, Text: text})
}

// Noun fits the name of an item or an exit into a sentence, after "the".
func Noun(name string) string {
	return strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(name), "the "), "a ")
}
