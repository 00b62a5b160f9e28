package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const charge gamecore.Verb = "charge"

// chargeAt is the move, if there is one, that takes the model into contact with an enemy. It may
// enter another's control zone only once it is in that enemy's, so never if that enemy has none.
func (u unit) chargeAt(v unit) (physics.Route, bool) {
	if u.touches(v) {
		return physics.Route{}, true
	}
	r := u.g.LastMove.Plan(move.Request{From: u.Base, Target: v.Base, Allowance: u.ThisTurn.Left}, func() physics.Route {
		if r, ok := u.planCharge(v); ok {
			return r
		}
		return physics.Route{}
	})
	return r, r.Length > 0
}

func (u unit) planCharge(v unit) (physics.Route, bool) {
	r, ok := u.wayToContact(v, noZone)
	if !ok {
		return r, false
	}
	enters := func(w unit) (physics.Length, bool) { return r.Enters(w.Base.At, u.Base.Radius+w.Base.Radius+zone) }
	committed := r.Length
	if v.controls() {
		committed, _ = enters(v)
	}
	for _, w := range u.enemies(r.Length + zone) {
		if along, met := enters(w); met && w.controls() && w.Base.Level == u.Base.Level && along < committed {
			return u.wayToContact(v, func(w unit) bool { return w.ID != v.ID })
		}
	}
	return r, true
}

// quarries lists the enemies that are near enough to think of charging.
func (u unit) quarries() []unit { return u.enemies(u.ThisTurn.Left + physics.Inch/2) }

func (u unit) mayCharge() gamecore.Refusal {
	if refusal := u.mayMove(); refusal != "" {
		return refusal
	}
	if _, drawn := u.smells(); drawn && u.Side == dead {
		return `A body within 12" draws it to the feast.`
	}
	if u.ThisTurn.Walked {
		return "A charge must be the whole of its move."
	}
	return ""
}

func (u unit) checkCharge(v unit) gamecore.Refusal {
	if !u.sees(v) {
		return "No line of sight."
	}
	if _, ok := u.chargeAt(v); !ok {
		return "It cannot get there: the way is too long, crowded, or through another's control zone."
	}
	return ""
}

// engage starts a fight with an enemy that the model has reached, and returns all that it takes on.
// A zombie takes on everyone that it touches, and one of the living only the enemy that he dared to charge.
func (u unit) engage(v unit) []unit {
	foes := slices.DeleteFunc(u.enemies(zone), func(w unit) bool { return w.ID != v.ID && (u.Side == living || !u.touches(w)) })
	u.ThisTurn.Engaged, u.ThisTurn.Charged = true, true
	for _, w := range foes {
		w.ThisTurn.Engaged = true
		w.ThisTurn.Fought = false
		w.ThisTurn.Left = 0
	}
	return foes
}

// charge makes the move, and engages unless a jump has cut it short.
func (u unit) charge(v unit, r physics.Route) {
	u.travel(r)
	u.ThisTurn.Left = 0
	if !u.touches(v) || v.isPit() && u.g.Plays(consecration) {
		return
	}
	u.Emit(gamecore.Event{Kind: gamecore.Turned, Facing: v.Base.At.Sub(u.Base.At), Target: v.ID, Rule: "charges", Text: "{model} charges {target}."})
	for _, w := range u.engage(v) {
		w.stopFeeding()
	}
}

func (u unit) fears(v unit) bool { return u.Side == living && v.has(terror) }

var chargeOrder = order{
	Verb: charge, Kind: gamecore.FightOrder, Rule: "charges", Label: "Charge", May: unit.mayCharge,
	Help:  "Move into contact, to fight. One of the living must first pass a Courage test to charge a zombie.",
	Forms: func(u unit) []gamecore.Answer { return skirmish.Targeting(u.quarries()) },
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal { return u.checkCharge(u.g.Unit(a.Target)) },
	Do: func(u unit, a gamecore.Answer) {
		v := u.g.Unit(a.Target)
		r, _ := u.chargeAt(v)
		if u.fears(v) && !u.brave("terror", "Terror") {
			u.ThisTurn.Left = 0
			return
		}
		u.charge(v, r)
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		v := u.g.Unit(a.Target)
		r, _ := u.chargeAt(v)
		u.foresee(r, p)
		if u.fears(v) {
			test := u.courageTest("terror", "Terror")
			p.Rolls = append(p.Rolls, test)
			p.Odds = append(p.Odds, gamecore.Chance{Label: "dares to charge", P: tabletop.Chance(func(d tabletop.Dice) bool { return d.Test(test, 2) })})
		}
		u.foreseeJump(r, p)
		if v.isPit() && u.g.Plays(consecration) {
			p.Title = "Go to the pit"
			p.Warnings = []string{"Only a blessing can close it."}
			return
		}
		then := u.g.clone()
		u, v = then.Unit(u.ID), then.Unit(v.ID)
		u.Base = u.After(r)
		u.engage(v)
		then.pair()
		then.fightOf(u).foresee(u.Side, p)
	},
}
