package ai

import (
	"slices"

	"deadair/gamecore"
)

// readHistory adds what no answer shows, from a finished game: the cards that were held or equipped, and the special effects.
func (u gameUsage) readHistory(g *gamecore.Game) {
	b := g.Board()
	for _, c := range b.Cards {
		if c.Place != gamecore.Returned {
			u.offer(Means{c.Side, CardMeans, string(c.Rule)})
		}
	}
	for i := range b.Models {
		for _, effect := range g.Guide().Sheet(b.Models[i].ID).Effects {
			u.offer(Means{b.Models[i].Side, EffectMeans, string(effect.Rule)})
		}
	}
	// One use of an effect is often a roll and then a note, so a run of lines that cite it counts once.
	var before []gamecore.RuleID
	for _, e := range g.Events() {
		if e.Kind == gamecore.CardChanged && e.Card.Place == gamecore.Equipped {
			u[Means{e.Card.Side, CardMeans, string(e.Card.Rule)}]++
		}
		rules := rulesCited(&e)
		for _, rule := range rules {
			if !slices.Contains(before, rule) {
				u.creditEffect(b, &e, rule)
			}
		}
		before = rules
	}
}

func rulesCited(e *gamecore.Event) []gamecore.RuleID {
	rules := []gamecore.RuleID{e.Rule}
	if e.Roll != nil {
		rules = append(rules, e.Roll.Rule)
		for _, m := range e.Roll.Modifiers {
			rules = append(rules, m.Rule)
		}
	}
	slices.Sort(rules)
	return slices.Compact(rules)
}

// creditEffect counts a use for the side of an event's model if that side has the effect, or else for that of its target.
func (u gameUsage) creditEffect(b *gamecore.Board, e *gamecore.Event, rule gamecore.RuleID) {
	for _, id := range [...]gamecore.ModelID{e.Model, e.Target} {
		if id == 0 {
			continue
		}
		means := Means{b.Model(id).Side, EffectMeans, string(rule)}
		if _, has := u[means]; has {
			u[means]++
			return
		}
	}
}
