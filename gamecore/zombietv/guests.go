package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// The passive effects of Bruce, Tim and Mike, some of which the Zombieville High cast share.

const (
	askSignature gamecore.QuestionID = "signature"
	spurred      gamecore.Verb       = "spurred"

	// coverBlown is how close an Infiltrator can come before it is noticed.
	coverBlown = 2 * physics.Inch
	// apathyReach is the range of Not Bovvered.
	apathyReach = 12 * physics.Inch
)

// flourish offers a Signature Weapon's extra die, and reports whether it is taken.
// try makes the roll with the die or without, for its odds.
func (g *game) flourish(u unit, target gamecore.ModelID, roll string, try func(trial *game, extra bool) bool) bool {
	g.flourished = try
	if !u.canUse(signatureWeapon) || !g.Confirm(u.Side, gamecore.Question{
		ID: askSignature, Model: u.ID, Other: target, Habit: signatureHabit, Prompt: "Once a turn, " + u.Name + " can roll an extra die and keep the best.",
	}, "Extra die "+roll, "Save it") {
		return false
	}
	u.useForTurn(signatureWeapon)
	g.note(u.ID, catalogue.RuleOf(signatureWeapon), "{model} knows this weapon well.")
	return true
}

func (t test) tryWithSpare(trial *game, extra bool) bool {
	if extra {
		t.addSpare()
	}
	return trial.roll(&t).passed()
}

func (h harm) tryWithSpare(trial *game, extra bool) bool {
	if extra {
		h.dice++
	}
	return trial.wounds(&h)
}

// slaughter is Inventive Slaughter: head shots on 3+.
func slaughter(g *game, _ unit, _ *catalogue.Attack, b *blow) {
	b.harm.headShot = append(b.harm.headShot, gamecore.Modifier{Term: g.book().Term(inventiveSlaughter), Value: 2})
}

// tagAlong is Sidekick, as any model activates.
func tagAlong(g *game, u unit) {
	if u.Undead || g.phaseOver(u.Side) {
		return
	}
	for v := range g.inPlay(u.Side) {
		if v.IsSidekickOf(u.Character) && v.beside(u) && v.awaitsToken() {
			g.Emit(gamecore.Event{
				Kind: gamecore.Marked, Model: v.ID, Target: u.ID, Tokens: v.Tokens | gamecore.Ready,
				Rule: catalogue.RuleOf(sidekick), Text: "{model} tags along with {target}.",
			})
		}
	}
}

func (g *game) unmask(u unit) {
	if u.Undercover {
		u.Undercover = false
		g.note(u.ID, catalogue.RuleOf(infiltrator), "{model} has been noticed.")
	}
}

// noticeInfiltrators unmasks an Infiltrator who has come within 2" of an enemy
// by the move that u has just made, whichever of the two u is.
func (g *game) noticeInfiltrators(u unit, route physics.Route) {
	if u.Side == survivors && !u.Undercover {
		return
	}
	for v := range g.inPlay(opponent(u.Side)) {
		if !u.Undercover && !v.Undercover {
			continue
		}
		_, passed := route.Enters(v.Base.At, u.Base.Radius+v.Base.Radius+coverBlown)
		wasClear := !physics.Within(u.baseAt(route.Points[0]), v.Base, coverBlown)
		if passed && wasClear || physics.Within(u.Base, v.Base, coverBlown) {
			g.unmask(u)
			g.unmask(v)
		}
	}
}

// mayMenace says why a model cannot attack or go for an enemy, wherever they are.
func (g *game) mayMenace(u, target unit) gamecore.Refusal {
	switch {
	case target.Undercover:
		return gamecore.Refusal(target.Name + " is an Infiltrator, and has not been noticed.")
	case u.ThisTurn.Minded == target.ID && u.ThisTurn.Ignores:
		return gamecore.Refusal("It cannot be bothered with " + target.Name + " this turn.")
	}
	return g.checkLure(u, target.ID)
}

// bothers is Not Bovvered: it reports whether an enemy goes through with an
// attack or an approach. Each enemy rolls once a turn.
func (g *game) bothers(u, target unit) bool {
	if !target.Has(notBovvered) || u.ThisTurn.Minded == target.ID || !physics.Within(u.Base, target.Base, apathyReach) {
		return true
	}
	t := newTest(otherRoll, u, g.book().Term(notBovvered), 4)
	t.against = target.ID
	t.pass = "it goes for " + target.Name
	t.fail = "it loses interest"
	u.ThisTurn.Minded = target.ID
	u.ThisTurn.Ignores = !g.roll(&t).passed()
	return !u.ThisTurn.Ignores
}

// cameThrough reports whether a model is alive at the end, on the table or off it.
func (u unit) cameThrough() bool { return u.InPlay() || u.Posture == gamecore.Escaped }

func stillNotBovvered(_ *game, u unit) gamecore.Award {
	if !u.cameThrough() {
		return gamecore.Award{}
	}
	return gamecore.Award{Side: u.Side, Points: -1, For: u.Name + " was no help at all"}
}

func planCameOff(g *game, u unit) gamecore.Award {
	for v := range g.everyone(u.Side) {
		if u.cameThrough() && v.ID != u.ID && v.cameThrough() {
			return gamecore.Award{Side: u.Side, Points: 2, For: u.Name + "'s plan came off"}
		}
	}
	return gamecore.Award{}
}

// spurredOrder is the free attack that Don't Stop Me Now gives to friends in contact.
func spurredOrder() order {
	spur := func(g *game, u unit) bool {
		return u.able() && !u.ThisTurn.Spurred && g.count(u.Side, func(v unit) bool {
			return v.Has(dontStopMeNow) && v.ID != u.ID && v.able() && g.touching(u, v)
		}) > 0
	}
	return order{
		verb: spurred, kind: gamecore.FightOrder, rule: catalogue.RuleOf(dontStopMeNow), outside: true, hostile: true,
		help: "Free, once a turn, with or without a token: one melee attack.",
		offer: func(g *game, u unit, o *offers) {
			if spur(g, u) {
				for _, id := range g.foes(u) {
					o.add("Free attack", gamecore.Answer{Target: id})
				}
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
			if a.Target == 0 || !spur(g, u) {
				return "It has no free attack."
			}
			return g.mayStrike(u, g.Unit(a.Target))
		},
		do: func(g *game, u unit, a gamecore.Answer) {
			u.ThisTurn.Spurred = true
			g.note(u.ID, catalogue.RuleOf(dontStopMeNow), "{model} joins in, on the beat.")
			g.offerFreeAttack(u, []gamecore.ModelID{a.Target}, u.Name+" has a free attack.", freeSwing)
		},
	}
}
