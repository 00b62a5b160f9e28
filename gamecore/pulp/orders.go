package pulp

import (
	"slices"
	"sync"

	"deadair/gamecore"
)

// order is something that a character can be told to do.
type order struct {
	verb        gamecore.Verb
	variant     string
	label, help string
	rule        gamecore.RuleID
	needsSpot   bool
	// forms lists what it could be done to or with. Nil is one form, with nothing.
	forms   func(unit) []gamecore.Answer
	check   func(unit, gamecore.Answer) gamecore.Refusal
	do      func(unit, gamecore.Answer)
	preview func(unit, gamecore.Answer, *gamecore.Preview)
}

// orders has the likelier of two orders on one target first. It is set in init,
// because orders give orders.
var orders func() []order

func init() {
	orders = sync.OnceValue(func() []order {
		return slices.Concat(
			[]order{moveOrder(), searchOrder(), shootOrder(), rushOrder()},
			[]order{meleeOrder(stance{skill: brawl}), meleeOrder(stance{skill: dodge}), meleeOrder(stance{skill: dodge, quick: true})},
			[]order{shoutOrder(), driveOrder(), holdOrder()}, cardOrders(),
		)
	})
}

func orderFor(a gamecore.Answer) *order {
	all := orders()
	if i := slices.IndexFunc(all, func(o order) bool { return o.verb == a.Verb && o.variant == a.Variant }); i >= 0 {
		return &all[i]
	}
	return nil
}

func (o *order) answers(u unit) []gamecore.Answer {
	forms := []gamecore.Answer{{}}
	if o.forms != nil {
		forms = o.forms(u)
	}
	for i := range forms {
		forms[i].Verb, forms[i].Variant, forms[i].Model = o.verb, o.variant, u.id
	}
	return forms
}

// check judges an order for a model that may be given one.
func (u unit) check(a gamecore.Answer) gamecore.Refusal {
	o := orderFor(a)
	if o == nil || !slices.ContainsFunc(o.answers(u), a.Same) {
		return "There is no such order."
	}
	return o.check(u, a)
}

func aimedAt(targets []unit) (forms []gamecore.Answer) {
	for _, v := range targets {
		forms = append(forms, gamecore.Answer{Target: v.id})
	}
	return forms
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
		verb: hold, label: "Hold", help: "Do nothing more this turn.", rule: "activation",
		check: func(u unit, _ gamecore.Answer) gamecore.Refusal {
			if u.engaged() && (u.g.Current.Model != u.id || u.g.Current.Pinned) {
				return "It is in contact with an enemy, and must brawl or dodge."
			}
			return ""
		},
		do: func(u unit, _ gamecore.Answer) { u.g.Current.Over = true },
	}
}
