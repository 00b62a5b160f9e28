package pulp

import (
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
)

type order = skirmish.Order[unit]

// activations is the one phase. It has the likelier of two orders on one target
// first. It is set in init, because orders give orders.
var activations func() *skirmish.Phase[unit]

func init() {
	activations = sync.OnceValue(func() *skirmish.Phase[unit] {
		return &skirmish.Phase[unit]{
			Errands: true, Action: &oneAction, Ladders: &ladders, May: func(u unit) gamecore.Refusal { return u.g.mayOrder(u) },
			Singly:       func(u unit) gamecore.Refusal { return u.g.mayGroup() },
			GroupWarning: "Each activates in turn, and only the last can do more afterwards.",
			Orders: slices.Concat(
				[]order{moveOrder(), searchOrder(), shootOrder(), rushOrder()},
				[]order{meleeOrder(stance{skill: brawl}), meleeOrder(stance{skill: dodge}), meleeOrder(stance{skill: dodge, quick: true})},
				[]order{shoutOrder(), driveOrder(), holdOrder()}, cardOrders(),
			),
		}
	})
}

// Phase implements [skirmish.Rules].
func (g *game) Phase() *skirmish.Phase[unit] {
	if g.Stage != ordersStage {
		return nil
	}
	return activations()
}

// mayAct holds what every action needs.
func (u unit) mayAct() gamecore.Refusal {
	switch {
	case u.engaged():
		return "It is in contact with an enemy, and must brawl or dodge."
	case u.activation().Shot:
		return "It has already attacked."
	case u.record().ThisTurn.Moved > short:
		return `It has moved more than 6", which rules out an action.`
	}
	return ""
}

const hold gamecore.Verb = "hold"

func holdOrder() order {
	return order{
		Verb: hold, Kind: gamecore.WaitOrder, Label: "Hold", Help: "Do nothing more this turn.", Rule: "activation",
		Check: func(u unit, _ gamecore.Answer) gamecore.Refusal {
			if u.engaged() && (u.g.Current.Model != u.id || u.g.Current.Pinned) {
				return "It is in contact with an enemy, and must brawl or dodge."
			}
			return ""
		},
		Do: func(u unit, _ gamecore.Answer) { u.g.Current.Over = true },
	}
}
