package scenario

import (
	"cmp"

	"deadair/gamecore"
	"deadair/maps"
)

// Switches returns the episode's switches, as they stand. On the board they follow its items.
func (s *Scenario) Switches() []gamecore.Item {
	first := len(s.Items())
	return s.game.Board.Items[first:min(first+len(s.game.Episode.Switches), len(s.game.Board.Items))]
}

func (s *Scenario) addSwitches() {
	for _, w := range s.game.Episode.Switches {
		s.AddItem(gamecore.Item{Name: cmp.Or(w.Name, maps.ID(w.Style).InWords(), "Switch"), Style: w.Style, At: w.At, Level: w.Level, Switch: true})
	}
}

func (s *Scenario) needsOf(sw *gamecore.Item) []maps.ID {
	return s.game.Episode.Switches[int(sw.ID)-len(s.Items())-1].Needs
}

// SwitchesAt lists those that a model touches, and that have yet to be worked.
func (s *Scenario) SwitchesAt(m *gamecore.Model) (forms []gamecore.Answer) {
	for i := 0; i < len(s.Switches()) && !s.game.OfTheHorde(m); i++ {
		if sw := &s.Switches()[i]; !sw.Used && s.AtItem(m, sw) {
			forms = append(forms, gamecore.Answer{Item: sw.ID})
		}
	}
	return forms
}

// MayUse says why a model cannot work a switch now, whatever that costs.
func (s *Scenario) MayUse(m *gamecore.Model, id gamecore.ItemID) gamecore.Refusal {
	if id == 0 || !s.game.Board.Item(id).Switch || s.game.OfTheHorde(m) {
		return "That is nothing that it can work."
	}
	sw := s.game.Board.Item(id)
	switch needed := s.Wanted(s.needsOf(sw)); {
	case sw.Used:
		return "That has been done."
	case !s.AtItem(m, sw):
		return "It must be in contact to work that."
	case needed != nil:
		return gamecore.Refusal("It needs the " + Noun(needed.Name) + " first.")
	}
	return ""
}

// Use has a model work a switch.
func (s *Scenario) Use(m *gamecore.Model, id gamecore.ItemID) {
	sw := *s.game.Board.Item(id)
	sw.Used = true
	s.game.Emit(gamecore.Event{Kind: gamecore.ItemChanged, Model: m.ID, Item: &sw, Name: Noun(sw.Name), Rule: SwitchRule, Text: "{model} works the {name}."})
}
