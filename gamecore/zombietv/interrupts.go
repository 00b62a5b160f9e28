package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

const (
	askObeyMe gamecore.QuestionID = "obey-me"
	askScream gamecore.QuestionID = "scream"

	surge     gamecore.Verb = "surge"
	callOn    gamecore.Verb = "call-on"
	declineOn gamecore.Verb = "decline-for-turn"
)

// responsive reports whether a model could act out of turn.
func (u unit) responsive() bool { return u.able() && !u.ThisTurn.Landed }

func (u unit) canSurge() bool { return u.responsive() && u.canUse(heroicSurge) }

func (g *game) surge(u unit) {
	u.useForGame(heroicSurge)
	g.note(u.ID, catalogue.RuleOf(heroicSurge), "{model} surges into action.")
	g.interruptWith(u)
}

// surgeOrder is Heroic Surge.
func surgeOrder() order {
	return order{
		verb: surge, kind: gamecore.SpecialOrder, rule: catalogue.RuleOf(heroicSurge), outside: true, anyTime: true,
		help: "Once a game: an extra activation, at once.",
		offer: func(_ *game, u unit, o *offers) {
			if u.canUse(heroicSurge) {
				o.add("Heroic Surge", gamecore.Answer{})
			}
		},
		check: func(_ *game, u unit, _ gamecore.Answer) gamecore.Refusal {
			if !u.canSurge() {
				return "It cannot surge now."
			}
			return ""
		},
		do: func(g *game, u unit, _ gamecore.Answer) { g.surge(u) },
	}
}

// obeyers lists the friends that a model with Obey Me! could call on now.
func (g *game) obeyers(u unit) []gamecore.ModelID {
	if !u.able() || !u.canUse(obeyMe) {
		return nil
	}
	return g.which(u.Side, func(v unit) bool { return v.beside(u) && v.responsive() && !v.Tokens.Has(gamecore.Spent) })
}

// firstAlarm finds the first point of a route at which the mover comes within 6"
// of an enemy who could use Obey Me!
func (g *game) firstAlarm(mover unit, route physics.Route) (alarmed unit, at physics.Length, ok bool) {
	for u := range g.inPlay(opponent(mover.Side)) {
		if !u.canUse(obeyMe) || u.beside(mover) || len(g.obeyers(u)) == 0 {
			continue
		}
		ring := near + u.Base.Radius + mover.Base.Radius - physics.Contact
		if d, enters := route.Enters(u.Base.At, ring); enters && (!ok || d < at) {
			alarmed = u
			at = d
			ok = true
		}
	}
	return alarmed, at, ok
}

// alarmsAfter covers what firstAlarm does not: a move that ends just as it comes
// within 6", and the crier's own walking into danger.
func (g *game) alarmsAfter(mover unit, from physics.Base) {
	for v := range g.inPlay(opponent(mover.Side)) {
		// The margin keeps a move that was broken off at the line from crying out twice.
		if v.beside(mover) && !physics.Within(from, v.Base, near+leastMove) {
			if g.offerObeyMe(v) || g.offerObeyMe(mover) {
				return
			}
		}
	}
}

// alarmOnArrival offers Obey Me! when a model rises or is set down within 6" of an enemy.
func (g *game) alarmOnArrival(arrived unit) {
	if g.Stage == deploymentStage || !arrived.InPlay() {
		return
	}
	for v := range g.inPlay(opponent(arrived.Side)) {
		if v.beside(arrived) && (g.offerObeyMe(v) || g.offerObeyMe(arrived)) {
			return
		}
	}
}

// offerObeyMe reports whether there was anything to offer. Outside the side's own phase it is an aside.
func (g *game) offerObeyMe(u unit) bool {
	friends := g.obeyers(u)
	if len(friends) == 0 {
		return false
	}
	q := gamecore.Question{ID: askObeyMe, Model: u.ID, Habit: obeyMeHabit, Prompt: "The dead are close. " + u.Name + " can have a friend activate now."}
	if u.Side != g.Board.Acting || !g.inActionPhase() {
		q.Aside = true
		q.Habit = asideHabit
	}
	q.Options = append(g.callOptions(friends, obeyMe), option(gamecore.Decline, "Not yet"), option(declineOn, "Not this turn"))
	a := g.Ask(u.Side, q)
	if a.Verb != gamecore.Decline {
		u.useForTurn(obeyMe)
	}
	if a.Verb == callOn {
		v := g.Unit(a.Target)
		g.Emit(gamecore.Event{Kind: gamecore.Noted, Model: u.ID, Target: v.ID, Rule: catalogue.RuleOf(obeyMe), Text: "{model} calls on {target}."})
		g.mark(v, gamecore.Spent, gamecore.Ready)
		g.interruptWith(v)
	}
	return true
}

func (g *game) callOptions(friends []gamecore.ModelID, by maps.EffectID) (options []gamecore.Option) {
	for _, id := range friends {
		options = append(options, gamecore.Option{Answer: gamecore.Answer{Verb: callOn, Target: id}, Label: g.Unit(id).Name, Rule: catalogue.RuleOf(by)})
	}
	return options
}

// hearers lists the friends who could act on a model's scream.
func (g *game) hearers(u unit) []gamecore.ModelID {
	return g.which(u.Side, func(v unit) bool { return v.beside(u) && v.responsive() })
}

// scream is Screamer.
func scream(g *game, u unit) {
	if g.count(opponent(u.Side), u.beside) == 0 {
		return
	}
	friends := g.hearers(u)
	shortfall := g.testStatWith(u, catalogue.Morale, 0, func(t *test) {
		t.Rule, t.deliberate = catalogue.RuleOf(screamer), true
		if len(friends) > 0 { // either result has its use
			t.worth = func(int) int { return 0 }
			t.means = func(total int) string {
				if total >= int(t.Need) {
					return "keep quiet"
				}
				return "scream"
			}
		}
	})
	if shortfall == 0 {
		return
	}
	u.ThisTurn.Screamed = true
	g.note(u.ID, catalogue.RuleOf(screamer), "{model} screams.")
	q := gamecore.Question{ID: askScream, Model: u.ID, Prompt: u.Name + " screams. One friend can take an action at once."}
	q.Options = append(g.callOptions(friends, screamer), option(gamecore.Decline, "Nobody"))
	if a := g.Ask(u.Side, q); a.Verb == callOn {
		g.Stack = append(g.Stack, activation{Model: a.Target, Actions: 1, Interrupt: true})
	}
}

func screamedInVain(g *game, u unit) {
	if u.ThisTurn.Screamed {
		g.earn(opponent(u.Side), 1, u.Name+" screamed in vain")
	}
}
