package sbg

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

const charge gamecore.Verb = "charge"

// chargeAt is the move, if there is one, that takes the model into contact with an enemy. It must
// come to that enemy's control zone before any other, but after that the others do not matter.
func (u unit) chargeAt(v unit) (physics.Route, bool) {
	r, ok := u.wayToContact(v, func(unit) bool { return false })
	if !ok || r.Length == 0 {
		return r, ok
	}
	enters := func(w unit) (physics.Length, bool) { return r.Enters(w.Base.At, u.Base.Radius+w.Base.Radius+zone) }
	committed, _ := enters(v)
	for _, w := range u.enemies(r.Length + zone) {
		if along, met := enters(w); met && w.controls() && w.Base.Level == u.Base.Level && along > 0 && along < committed {
			return u.wayToContact(v, func(w unit) bool { return w.ID != v.ID })
		}
	}
	return r, true
}

// quarries lists the enemies that are near enough to think of charging.
func (u unit) quarries() []unit { return u.enemies(u.ThisTurn.Left + physics.Inch/2) }

func (u unit) mayCharge() gamecore.Refusal {
	if refusal := u.mayMove(); refusal != "" || !u.ThisTurn.Walked {
		return refusal
	}
	return "A charge must be the whole of its move."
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

// charge makes the move, and engages every enemy that it ends touching.
func (u unit) charge(v unit, r physics.Route) {
	u.travel(r)
	if u.ThisTurn.Left = 0; !u.touches(v) || v.Profile == plaguePit && u.g.plays(consecration) {
		return
	}
	u.ThisTurn.Engaged, u.ThisTurn.Charged = true, true
	u.Emit(gamecore.Event{Kind: gamecore.Turned, Facing: v.Base.At.Sub(u.Base.At), Target: v.ID, Rule: "charges", Text: "{model} charges {target}."})
	for _, w := range u.enemies(zone) {
		// One who fears them fights only the zombie that he dared to charge.
		if w.ID == v.ID || u.Side == dead && u.touches(w) {
			w.ThisTurn.Engaged, w.ThisTurn.Fought, w.ThisTurn.Left = true, false, 0
			w.stopFeeding()
		}
	}
}

func (u unit) fears(v unit) bool { return u.Side == living && v.Profile == zombie }

var chargeOrder = order{
	Verb: charge, Rule: "charges", Label: "Charge", May: unit.mayCharge,
	Help:  "Move into contact, to fight. One of the living must first pass a Courage test to charge a zombie.",
	Forms: func(u unit) []gamecore.Answer { return rulebook.Targeting(u.quarries()) },
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal { return u.checkCharge(u.g.unit(a.Target)) },
	Do: func(u unit, a gamecore.Answer) {
		v := u.g.unit(a.Target)
		if u.fears(v) && !u.brave("terror", "Terror") {
			u.ThisTurn.Left = 0
			return
		}
		r, _ := u.chargeAt(v)
		u.charge(v, r)
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		v := u.g.unit(a.Target)
		r, _ := u.chargeAt(v)
		if u.foresee(r, p); u.fears(v) {
			test := u.courageTest("terror", "Terror")
			p.Rolls = append(p.Rolls, test)
			p.Odds = append(p.Odds, gamecore.Chance{Label: "dares to charge", P: rulebook.Chance(func(d rulebook.Dice) bool { return d.Test(test, 2) })})
		}
		if u.foreseeJump(r, p); v.Profile == plaguePit && u.g.plays(consecration) {
			p.Title, p.Warnings = "Go to the pit", []string{"Only a blessing can close it."}
			return
		}
		then := u.g.clone()
		u, v = then.unit(u.ID), then.unit(v.ID)
		u.Base, u.ThisTurn.Engaged, u.ThisTurn.Charged, v.ThisTurn.Engaged = u.endOf(r), true, true, true
		then.pair()
		then.fightOf(u).foresee(u.Side, p)
	},
}
