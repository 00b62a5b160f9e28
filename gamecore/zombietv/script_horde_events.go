package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// event plays one of the horde's Events whose moment has come.
func (h horde) event() (gamecore.Answer, bool) {
	if h.CardsThisTurn.EventBy[zombies] {
		return gamecore.Answer{}, false
	}
	for id := range h.held(zombies, catalogue.EventDeck) {
		if h.kindOf(id).Steps != nil || h.mayPlayEvent(id) != "" {
			continue
		}
		rule := h.Board.Card(id).Rule
		why := h.whyPlayEvent(rule)
		a, ok := gamecore.Answer{Verb: playEvent, Card: id}, why != ""
		if ok && eventOf(h.kindOf(id)).spot {
			a, ok = h.byTheBook().digOut(a)
		}
		if ok {
			h.explain(why)
			return a, true
		}
	}
	return h.bestComposed(zombies)
}

// whyPlayEvent is the reason to play one of the horde's Events now, if there is any.
func (h horde) whyPlayEvent(rule gamecore.RuleID) string {
	switch {
	case rule == breakingIn:
		return "There are survivors within reach of the zombies at the doors and windows."
	case rule != deadFaint:
		return "The sooner the destroyed come back, the more they can do."
	case len(h.Episode.Exits) > 0:
		return "Whoever faints now is left far from the way out."
	case 2*h.count(survivors, h.isPressed) >= h.count(survivors, unit.InPlay):
		return "With the dead this close, whoever faints will be hard to save."
	}
	return ""
}
