package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
)

// InSearch reports whether a base stands where a search is made.
func (s *Scenario) InSearch(b physics.Base, search *maps.Search) bool {
	if area := s.game.FirstLayout.SearchArea(search); area != nil {
		return b.Level == 0 && area.Contains(b.At)
	}
	return b.Level == 0 && s.game.Layout.Zone(search.In).Holds(b)
}

// SearchSpot returns the middle of the place where a search is made.
func (s *Scenario) SearchSpot(search *maps.Search) physics.Point {
	return s.game.FirstLayout.SearchSpot(search)
}

// SearchAt returns the search that a model stands in, or nil. Of several, one that is not spent comes first.
func (s *Scenario) SearchAt(m *gamecore.Model) (found *maps.Search) {
	for i := 0; i < len(s.game.Episode.Searches) && !s.game.OfTheHorde(m); i++ {
		search := &s.game.Episode.Searches[i]
		if (found == nil || s.searchRank(search) < s.searchRank(found)) && s.InSearch(m.Base, search) {
			found = search
		}
	}
	return found
}

func (s *Scenario) searchRank(search *maps.Search) int {
	switch {
	case slices.Contains(s.Searched, search.ID):
		return 2
	case slices.Contains(s.Plot.Visited, search.ID):
		return 1
	}
	return 0
}

// MaySearch says why a model cannot search where it stands, whatever that costs.
func (s *Scenario) MaySearch(m *gamecore.Model) gamecore.Refusal {
	switch search := s.SearchAt(m); {
	case search == nil:
		return "There is nothing to search here."
	case slices.Contains(s.Searched, search.ID):
		return "This place has been searched."
	}
	return ""
}

// hidingPlaces lists the searches that could still hold an item.
func (s *Scenario) hidingPlaces(it *gamecore.Item) (places []maps.ID) {
	for _, id := range s.game.Episode.Items[it.ID-1].HiddenIn {
		if it.Hidden && !slices.Contains(s.Plot.Visited, id) && !slices.Contains(places, id) {
			places = append(places, id)
		}
	}
	return places
}

// SearchOdds gives the chance of finding each item that a search could hold.
func (s *Scenario) SearchOdds(search *maps.Search) (odds []gamecore.Chance) {
	for i := range s.Items() {
		it := &s.Items()[i]
		if places := s.hidingPlaces(it); slices.Contains(places, search.ID) {
			odds = append(odds, gamecore.Chance{Label: "finds the " + Noun(it.Name), P: 1 / float64(len(places))})
		}
	}
	return odds
}

// Search has a model find whatever is hidden where it stands. The rules roll for the search's own finds.
//
// No state says where an item is hidden, so no save or player can give it away. Each
// first search has one chance in the number of places left, which comes to the same.
func (s *Scenario) Search(m *gamecore.Model, search *maps.Search) {
	found := false
	var missed []string
	for i := range s.Items() {
		it := &s.Items()[i]
		places := s.hidingPlaces(it)
		if !slices.Contains(places, search.ID) {
			continue
		}
		if s.game.Step.Roll(gamecore.Die(len(places))) == 1 {
			s.handTo(m, *it, "{model} finds the {name}.")
			found = true
		} else {
			missed = append(missed, Noun(it.Name))
		}
	}
	if len(missed) > 0 {
		lack := "no " + words.List(slices.Compact(missed), "or") + " here"
		s.game.Figure(m.ID).Emit(gamecore.Event{Kind: gamecore.Noted, At: m.Base.At, Name: lack, Rule: SearchRule, Text: "{model} finds {name}."})
	} else if !found && len(search.Finds) == 0 {
		s.game.Figure(m.ID).Note(SearchRule, "{model} searches, and finds nothing.")
	}
	if search.Once || len(search.Finds) == 0 {
		s.Searched = append(s.Searched, search.ID)
	}
	if !slices.Contains(s.Plot.Visited, search.ID) {
		s.Plot.Visited = append(s.Plot.Visited, search.ID)
		s.plotChanged()
	}
}
