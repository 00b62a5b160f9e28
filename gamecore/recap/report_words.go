package recap

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/physics"
)

// news puts what has been followed into words, the worst first.
func (r *reporter) news() (news []News) {
	say := func(topic Topic, t tally, format string, about any) {
		if len(t) > 0 {
			news = append(news, News{topic, fmt.Sprintf(format, about), t.spots()})
		}
	}
	wounded := r.wounded.without(r.fallen)
	stunned := r.stunned.without(r.fallen)
	floored := r.floored.without(r.fallen).without(stunned)
	say(Falls, r.fallen, "%s fell.", r.fallen.list())
	say(Falls, r.turned, "%s rose with the dead.", r.turned.list())
	say(Wounds, wounded, "Wounded: %s.", wounded.list())
	say(Wounds, stunned, "Stunned: %s.", stunned.list())
	say(Wounds, floored, "Knocked down: %s.", floored.list())
	theirs := r.enemysLosses()
	others := slices.Concat(r.destroyed, r.killed.without(theirs))
	unhurt := len(news) == 0
	say(Breaches, r.broken, "Broke through %s.", r.broken.list())
	say(Breaches, r.opened, "Opened %s.", r.opened.list())
	say(Breaches, r.unbarred, "Tore down %s.", words.Count(len(r.unbarred), "barricade"))
	say(Cards, r.cards, "Played %s.", r.cards.list())
	say(Cards, r.spent, "Spent %s as Luck.", r.spent.list())
	say(Arrivals, r.appeared, "Found: %s.", r.appeared.list())
	say(Arrivals, r.arrived, "%d more arrived.", len(r.arrived))
	say(Arrivals, r.risen, "%d got back up.", len(r.risen))
	say(Kills, theirs, "They lost %s.", theirs.list())
	say(Kills, others, "Put out of action: %s.", others.list())
	switch {
	case unhurt && r.attacks > 0:
		news = append(news, News{Topic: Moves, Text: words.Count(r.attacks, "attack") + ", and no wounds."})
	case unhurt && len(r.movers) > 0:
		news = append(news, News{Topic: Moves, Text: fmt.Sprintf("%d moved, and none attacked you.", len(r.movers))})
	}
	return news
}

// enemysLosses returns the killed who were of the one enemy that the report is about, if there is only one.
func (r *reporter) enemysLosses() tally {
	return slices.DeleteFunc(slices.Clone(r.killed), func(m mention) bool {
		return len(r.enemies) != 1 || r.board.Model(m.model).Side != r.enemies[0]
	})
}

// tally is the things that one sentence is about.
type tally []mention

type mention struct {
	name  string
	spots []physics.Point
	// model is zero for a card or a piece of terrain.
	model gamecore.ModelID
}

// addModel mentions a model once.
func (t *tally) addModel(m *gamecore.Model, at physics.Point) {
	if !t.has(m.ID) {
		*t = append(*t, mention{m.Name, []physics.Point{at}, m.ID})
	}
}

func (t tally) has(id gamecore.ModelID) bool {
	return slices.ContainsFunc(t, func(m mention) bool { return m.model == id })
}

func (t tally) without(others tally) tally {
	return slices.DeleteFunc(slices.Clone(t), func(m mention) bool { return others.has(m.model) })
}

func (t tally) spots() (spots []physics.Point) {
	for _, m := range t {
		spots = append(spots, m.spots...)
	}
	return spots
}

// list names the things, and counts any that share a name or are too many to name.
func (t tally) list() string {
	const most = 3
	var names []string
	for len(t) > 0 {
		first := t[0]
		rest := slices.DeleteFunc(slices.Clone(t), func(m mention) bool { return m.name == first.name })
		switch alike := len(t) - len(rest); {
		case len(names) == most-1 && len(rest) > 0:
			return words.List(append(names, words.Count(len(t), "other")), "and")
		case alike > 1 && first.model != 0:
			names = append(names, words.Count(alike, first.name))
		default:
			names = append(names, first.name)
		}
		t = rest
	}
	return words.List(names, "and")
}
