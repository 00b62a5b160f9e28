package mordheim

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const (
	charge       gamecore.Verb       = "charge"
	intercept    gamecore.Verb       = "intercept"
	askIntercept gamecore.QuestionID = "intercept"

	// earshot is how near an unseen enemy must be to be charged, and lunge how near to a charge's path to intercept it.
	earshot, lunge = 4 * physics.Inch, 2 * physics.Inch
)

// chargeRoute is the way into contact, if twice a walk covers it.
func (u unit) chargeRoute(v unit) (physics.Route, bool) {
	reach := 2 * u.pace()
	if !physics.Within(u.Base, v.Base, reach) {
		return physics.Route{}, false
	}
	m := &move.Mover{Terms: &terms, Base: u.Base, Scene: u.scene(reach, 0), Allowance: reach}
	r, ok := m.ToContact(v.Base)
	if r.Points == nil && u.Base.Level == 0 {
		r, ok = u.toWindow(m.Scene, v, reach)
	}
	return r, ok && u.cost(r) <= reach && !u.g.gapIsHeld(r.End(), v.Base.At)
}

// toWindow is the way to the outside of a window that an enemy stands just behind.
func (u unit) toWindow(scene *physics.Scene, v unit, reach physics.Length) (physics.Route, bool) {
	for _, opening := range v.openings(sill, false) {
		middle := physics.Polygon(u.g.Layout.Piece(opening.Piece).Points).Centre()
		if at, ok := scene.FreeSpot(physics.StandardBase(middle.Toward(v.Base.At, -u.Base.Radius)), nil); ok && u.g.touch(physics.StandardBase(at), v.Base) {
			return scene.Route(u.Base, at, physics.Gait{}, reach)
		}
	}
	return physics.Route{}, false
}

// runAt makes a charge that has been declared.
func (u unit) runAt(v unit) {
	if _, ok := u.chargeRoute(v); ok && v.fleeing() {
		v.flee(u.g.NearestEdge(v.Base.At))
	}
	r, ok := u.chargeRoute(v)
	u.ThisTurn.Halted, u.ThisTurn.Winded = true, true
	if !ok || !v.InPlay() {
		u.Note("charges", "{model} falls short.")
		u.walk(u.shortfall(v))
		return
	}
	if other, stepsIn := u.interceptor(r, v); stepsIn {
		other.Note("interception", "{model} steps in the way.")
		v = other
		r, _ = u.chargeRoute(v)
	}
	u.walk(r)
	u.makeContact(v)
}

// shortfall is the walk of a charge that does not arrive.
func (u unit) shortfall(v unit) physics.Route {
	return u.wayTo(v.Base.At.Toward(u.Base.At, u.Base.Radius+v.Base.Radius+2*berth), u.pace())
}

func (u unit) makeContact(v unit) {
	u.ThisTurn.Charged = true
	u.Emit(gamecore.Event{Kind: gamecore.Noted, Target: v.ID, Rule: "charges", Text: "{model} charges {target}."})
	if v.Side == living && v.Standing() && !v.ThisTurn.Tested {
		v.ThisTurn.Tested, v.ThisTurn.Afraid = true, !v.facesFear(v.diceAgainst(u))
	}
}

// interceptors lists those who could take a charge that is meant for another.
func (u unit) interceptors(r physics.Route, v unit) []unit {
	return slices.DeleteFunc(u.enemies(2*u.pace()), func(other unit) bool {
		if _, near := r.Enters(other.Base.At, lunge+other.Base.Radius+u.Base.Radius); !near || other.ID == v.ID || !other.able() || other.engaged() {
			return true
		}
		_, reached := u.chargeRoute(other)
		return !reached
	})
}

func (u unit) interceptor(r physics.Route, v unit) (unit, bool) {
	q := gamecore.Question{ID: askIntercept, Habit: interceptHabit, Model: v.ID, Other: u.ID, Prompt: u.Name + " is charging " + v.Name + ". Does anyone step in?"}
	for _, other := range u.interceptors(r, v) {
		o := tabletop.Option(intercept, "", other.Name+" intercepts", "interception")
		o.Target = other.ID
		q.Options = append(q.Options, o)
	}
	q.Options = append(q.Options, tabletop.Option(gamecore.Decline, "", "Nobody", "interception"))
	if a := u.g.Ask(v.Side, q); a.Verb == intercept {
		return u.g.Unit(a.Target), true
	}
	return unit{}, false
}

// dares makes the tests that come before a traveller's charge.
func (u unit) dares(d dice, v unit) bool {
	return (u.sees(v) || d.under("charges", fmt.Sprintf("Initiative %d, to find it", u.Hero.Stats.I), 1, u.Hero.Stats.I)) && u.facesFear(d)
}

// checkCharge refuses one that could not arrive, which would only be a worse way to walk.
func (u unit) checkCharge(v unit) gamecore.Refusal {
	switch reach := 2 * u.pace(); {
	case u.gapTo(v) > reach:
		return gamecore.Refusal(fmt.Sprintf("Too far: it is %v away, and a charge covers %v.", u.gapTo(v), reach))
	case u.gapTo(v) > earshot && !u.sees(v):
		return "It cannot see that zombie."
	}
	r, ok := u.chargeRoute(v)
	switch {
	case ok:
		return ""
	case r.Points != nil && u.g.gapIsHeld(r.End(), v.Base.At):
		return "There is a fight through that opening already."
	}
	return "The way there is too long, or blocked."
}

var chargeOrder = order{
	Verb: charge, Kind: gamecore.FightOrder, Rule: "charges", Label: "Charge", Forms: atEnemiesInRange,
	Help: "Pass a fear test, run up to twice its Move into contact, and strike first. Charges come before other moves.",
	May: func(u unit) gamecore.Refusal {
		switch {
		case u.g.Marched:
			return "Charges come first, and another model has already moved."
		case !u.Standing() || u.ThisTurn.Stood:
			return "It must have been on its feet since last turn."
		}
		return u.mayMove()
	},
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal { return u.checkCharge(u.g.Unit(a.Target)) },
	Do: func(u unit, a gamecore.Answer) {
		if v := u.g.Unit(a.Target); u.dares(u.dice(), v) {
			u.runAt(v)
		} else {
			u.ThisTurn.Halted = true
			u.Note("fear", "{model} stays put.")
		}
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		v := u.g.Unit(a.Target)
		p.Odds = []gamecore.Chance{{Label: "dares to charge", P: u.chance(func(d dice) bool { return u.dares(d, v) })}}
		p.Odds = append(p.Odds, u.strikeOdds(v)...)
		r, _ := u.chargeRoute(v)
		if len(u.interceptors(r, v)) > 0 {
			p.Warnings = []string{"Another zombie may step in the way."}
		}
		u.ghost(r, p)
	},
}
