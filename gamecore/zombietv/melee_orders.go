package zombietv

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

const (
	strike       gamecore.Verb = "strike"
	strikeAllOut gamecore.Verb = "all-or-nothing"
)

// swing is one melee attack, as it is declared.
type swing struct {
	by, at gamecore.ModelID
	slot   slot
	allOut bool
	ground swingGround
}

// swingGround says what entitles a model to an attack. It ends an answer's variant.
type swingGround string

const (
	paidSwing swingGround = ""
	freeSwing swingGround = "/free"
	// sureSwing hits automatically, and breachSwing reaches through a door or window.
	sureSwing    swingGround = "/sure"
	breachSwing  swingGround = "/breach"
	chargeToHit  swingGround = "/charge-hit"
	chargeToHurt swingGround = "/charge-str"
)

// swingOf reads the attack out of an answer.
func (g *game) swingOf(a gamecore.Answer) (s swing, ok bool) {
	s = swing{by: a.Model, at: a.Target, allOut: a.Verb == strikeAllOut}
	name := a.Variant
	for _, ground := range []swingGround{freeSwing, sureSwing, breachSwing, chargeToHit, chargeToHurt} {
		if rest, found := strings.CutSuffix(name, string(ground)); found {
			name = rest
			s.ground = ground
		}
	}
	s.slot, ok = g.Unit(a.Model).slotOf(name)
	return s, ok
}

func (g *game) swingOption(s swing) gamecore.Option {
	at := &g.Unit(s.by).Attacks[s.slot]
	o := gamecore.Option{
		Answer: gamecore.Answer{Verb: strike, Variant: at.Name + string(s.ground), Model: s.by, Target: s.at},
		Kind:   gamecore.FightOrder, Label: at.Name, Help: at.Text, Rule: at.Term().Rule,
	}
	switch s.ground {
	case chargeToHit:
		o.Label += ", +1 to hit"
	case chargeToHurt:
		o.Label += ", +1 Str"
	}
	if s.allOut {
		o.Verb = strikeAllOut
		o.Rule = "all-or-nothing"
		o.Help = "Roll one more die to hit, but the target strikes back unless it is felled or stunned."
		o.Label += ", all or nothing"
	}
	return o
}

// meleeByMerit lists a model's working melee attacks, the deadliest first.
func (u unit) meleeByMerit() (list []slot) {
	for i, at := range u.working() {
		if at.IsMelee() {
			list = append(list, i)
		}
	}
	merit := func(i slot) int {
		at := &u.Attacks[i]
		m := 2 * (at.Strength(u.strength()) - int(at.Hit))
		if at.Is(catalogue.Stuns) {
			m--
		}
		return m
	}
	slices.SortStableFunc(list, func(a, b slot) int { return merit(b) - merit(a) })
	return list
}

func strikeOrder() order { return meleeOrder(strike) }

func allOutOrder() order { return meleeOrder(strikeAllOut) }

func meleeOrder(verb gamecore.Verb) order {
	allOut := verb == strikeAllOut
	return order{
		verb: verb, kind: gamecore.FightOrder, rule: "melee", actions: 1, hostile: true,
		offer: func(g *game, u unit, o *offers) {
			if allOut && u.Undead {
				return
			}
			for _, foe := range g.foes(u) {
				for _, i := range u.meleeByMerit() {
					form := g.swingOption(swing{u.ID, foe, i, allOut, paidSwing})
					added := o.add(form.Label, form.Answer)
					added.Help, added.Rule = "One action. "+form.Help, form.Rule
				}
			}
		},
		check: checkSwing,
		do: func(g *game, _ unit, a gamecore.Answer) {
			s, _ := g.swingOf(a)
			g.fight(s)
		},
		preview: (*game).previewSwing,
	}
}

func checkSwing(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
	s, ok := g.swingOf(a)
	switch {
	case !ok || s.ground != paidSwing || !u.Attacks[s.slot].IsMelee():
		return "It has no such melee attack."
	case s.allOut && u.Undead:
		return "Only survivors are that desperate."
	case a.Target == 0:
		return "Choose an enemy."
	}
	if refusal := u.mayWield(s.slot); refusal != "" {
		return refusal
	}
	return g.mayStrike(u, g.Unit(a.Target))
}

func (g *game) mayStrike(u, target unit) gamecore.Refusal {
	switch {
	case !target.InPlay() || target.Side == u.Side:
		return "That is not an enemy in play."
	case !g.touching(u, target):
		return "Melee needs base contact."
	}
	return g.mayMenace(u, target)
}
