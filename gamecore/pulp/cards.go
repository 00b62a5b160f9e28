package pulp

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
)

const playCard gamecore.Verb = "play"

// boosts has the card that adds a die to each fighting skill.
var boosts = [...]gamecore.RuleID{brawl: haymaker, shoot: steadyHand, dodge: duck}

// cardOrders are the cards that can be played in a model's activation.
func cardOrders() []order {
	orders := []order{
		cardOrder(secondWind, func(u, v unit) bool { return u.friend(v) && v.model().InGame() && v.hurt() },
			func(_, v unit) { v.rally() }),
		cardOrder(distraction, func(_, v unit) bool { return v.zombie() && v.standing() && !v.distracted() && !v.engaged() },
			func(_, v unit) { v.mark(gamecore.Stunned, 0) }),
	}
	for s, effect := range boosts {
		orders = append(orders, cardOrder(effect, nil, func(u, _ unit) { u.g.Current.Boosted[s] = true }))
	}
	return orders
}

// cardOrder plays a card on a model that suits, or with no target if suits is nil.
func cardOrder(effect gamecore.RuleID, suits func(u, v unit) bool, do func(u, v unit)) order {
	n := noteOn(effect)
	return order{
		Verb: playCard, Kind: gamecore.SpecialOrder, Variant: string(effect), Label: n.Text, Help: n.Detail, Rule: effect,
		Forms: func(u unit) (forms []gamecore.Answer) {
			for _, id := range u.g.holding(u.side(), effect) {
				if suits == nil {
					forms = append(forms, gamecore.Answer{Card: id})
					continue
				}
				for v := range u.g.all() {
					if suits(u, v) {
						forms = append(forms, gamecore.Answer{Card: id, Target: v.id})
					}
				}
			}
			return forms
		},
		Check: func(u unit, _ gamecore.Answer) gamecore.Refusal {
			if u.activation().Carded {
				return "Only one card can be played in an activation."
			}
			if suits == nil && u.activation().Shot {
				return "It has already attacked."
			}
			return ""
		},
		Do: func(u unit, a gamecore.Answer) {
			u.g.Current.Carded = true
			u.play(a.Card)
			do(u, u.g.Unit(a.Target))
		},
	}
}

func (u unit) distracted() bool { return u.model().Tokens.Has(gamecore.Stunned) }

// cardOptions offers a side's cards of one effect in answer to a question.
func (u unit) cardOptions(effect gamecore.RuleID) (options []gamecore.Option) {
	for _, id := range u.g.holding(u.side(), effect) {
		o := tabletop.Option(playCard, "", "Play "+noteOn(effect).Text, effect)
		o.Card = id
		o.Help = noteOn(effect).Detail
		options = append(options, o)
	}
	return options
}
