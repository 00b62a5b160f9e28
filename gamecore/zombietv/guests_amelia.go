package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

const (
	mindOver gamecore.Verb = "telekinesis"

	mindReach = 8 * physics.Inch
	mindStr   = 2
)

// The uses of Telekinesis.
const (
	mindStrike = "strike"
	mindTrip   = "trip"
	mindDoor   = "door"
	mindLock   = "lock"
)

// grip is Kung Fu Grip.
func grip(_ *game, _ unit, at *catalogue.Attack, b *blow) {
	if at.Is(catalogue.Unarmed) {
		b.toHit.addSpare()
		b.toHit.Term = gamecore.Term{Rule: catalogue.RuleOf(kungFuGrip), Text: b.toHit.Text + " with Kung Fu Grip"}
	}
}

func telekinesisOrder() order {
	return order{
		verb: mindOver, kind: gamecore.SpecialOrder, rule: catalogue.RuleOf(telekinesis), actions: 1, hostile: true,
		help: "One action, within 8\": a Strength 2 hit, a trip that an Agility test avoids, or a door opened, shut, locked or unlocked.",
		offer: func(g *game, u unit, o *offers) {
			if !u.Has(telekinesis) {
				return
			}
			for _, id := range g.which(opponent(u.Side), func(v unit) bool { return physics.Within(u.Base, v.Base, mindReach) }) {
				o.add("Mind strike", gamecore.Answer{Variant: mindStrike, Target: id})
				o.add("Mind trip", gamecore.Answer{Variant: mindTrip, Target: id})
			}
			for _, gate := range g.Board.Gates {
				if g.Layout.Piece(gate.Piece).Kind == physics.Door && g.Layout.Table.GapTo(u.Base, gate.Piece) <= mindReach {
					o.add("Move a door", gamecore.Answer{Variant: mindDoor, Piece: gate.Piece})
					label := "Lock a door"
					if gate.Bolted {
						label = "Unlock a door"
					}
					o.add(label, gamecore.Answer{Variant: mindLock, Piece: gate.Piece})
				}
			}
		},
		check: checkTelekinesis, do: (*game).useMind,
		preview: func(g *game, u unit, a gamecore.Answer) gamecore.Preview {
			p := gamecore.Preview{Title: "Telekinesis"}
			play := func(trial *game) { trial.useMind(trial.Unit(u.ID), a) }
			switch a.Variant {
			case mindStrike:
				p.Odds = []gamecore.Chance{g.riskTo(a.Target, u.Side, play)}
			case mindTrip:
				p.Odds = []gamecore.Chance{{Label: "It falls", P: g.chanceThat(a.Target, func(trial *game) bool {
					play(trial)
					return trial.Unit(a.Target).prone()
				})}}
			}
			return p
		},
	}
}

func checkTelekinesis(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
	if !u.Has(telekinesis) {
		return "It has no such power."
	}
	if (a.Variant == mindDoor || a.Variant == mindLock) && a.Target == 0 {
		switch gate := g.Board.Gate(a.Piece); {
		case gate == nil || g.Layout.Table.GapTo(u.Base, a.Piece) > mindReach:
			return "That is not a door within 8\"."
		case g.Locked().Has(a.Piece):
			return "It is locked fast, and cannot be forced."
		case a.Variant == mindLock:
			return g.mayTurnLock(gate)
		default:
			return g.maySwing(gate)
		}
	}
	if a.Variant != mindStrike && a.Variant != mindTrip || a.Target == 0 {
		return "Telekinesis can strike, trip, or work a door."
	}
	switch v := g.Unit(a.Target); {
	case !v.InPlay() || v.Side == u.Side || !physics.Within(u.Base, v.Base, mindReach):
		return "That is not an enemy within 8\"."
	case g.sight(u, v) == physics.Hidden:
		return "No line of sight."
	case a.Variant == mindTrip && v.prone():
		return "It is prone already."
	}
	return ""
}

func (g *game) useMind(u unit, a gamecore.Answer) {
	g.note(u.ID, catalogue.RuleOf(telekinesis), "{model} reaches out with her mind.")
	switch a.Variant {
	case mindDoor:
		g.swingDoor(u, a.Piece)
	case mindLock:
		g.turnLock(u, a.Piece)
	case mindStrike:
		g.inflict(g.harmBy(u, &catalogue.Weapon{Str: mindStr}).to(g.Unit(a.Target)), 1)
	case mindTrip:
		if v := g.Unit(a.Target); !g.passes(v, catalogue.Agility) {
			g.knockDown(v, catalogue.RuleOf(telekinesis))
		}
	}
}

// orderClone is Send in the Clones, as a model loses its last Hit. The clone is
// only noted here: a model that entered now would leave the attack's units stale.
func orderClone(g *game, u unit) {
	t := numberTestFor(u, gamecore.D6, gamecore.Term{Rule: catalogue.RuleOf(sendInTheClones), Text: "Turns until her clone arrives"})
	t.unwanted = true
	u.DueOn = g.Board.Turn + g.roll(&t).total
}

func (g *game) cloneDue() bool {
	for u := range g.everyone(survivors) {
		if u.DueOn != 0 {
			return true
		}
	}
	return false
}

// sendInClones brings on a clone that is due, as the survivors' phase begins, at
// the edge nearest to where they started. It reports whether there was one.
func (g *game) sendInClones() bool {
	for u := range g.everyone(survivors) {
		if u.DueOn == 0 || u.DueOn > g.Board.Turn || g.Board.Acting != survivors {
			continue
		}
		u.DueOn = 0
		name := u.Name
		actor := u.Actor
		g.earn(survivors, -1, "Another clone of "+name)
		g.note(u.ID, catalogue.RuleOf(sendInTheClones), "Another {model} steps out of the dark.")
		home, _ := g.nearestEdge(physics.Base{At: g.Scenario.Home})
		id := g.introduce(survivors, g.book().Plain(u.Archetype), name)
		g.Unit(id).Actor = actor
		g.Scenario.Arrive([]scenario.Arrival{{Model: id, Boxes: []physics.Box{g.Layout.Table.Strip(home, physics.Contact+scenario.CoarsePitch)}, Anchor: physics.Base{At: g.Scenario.Home}}})
		return true
	}
	return false
}

// condition is Conditioning, after a failed Morale test.
func (g *game) condition(u unit) {
	if u.Has(conditioning) {
		g.note(u.ID, catalogue.RuleOf(conditioning), "{model}'s old masters take hold.")
		g.mark(u, gamecore.Uncontrolled, gamecore.Ready)
	}
}

// takeControl gives the acting side its activation of an Uncontrolled enemy,
// and reports whether there was one to have.
func (g *game) takeControl() bool {
	for u := range g.inPlay(opponent(g.Board.Acting)) {
		if u.Tokens&(statuses|gamecore.Spent) == gamecore.Uncontrolled {
			g.note(u.ID, "uncontrolled", "{model} turns on her friends.")
			g.mark(u, gamecore.Spent, 0)
			g.changeSides(u)
			g.Stack = append(g.Stack, activation{Model: u.ID, Actions: fullActions, Interrupt: true, Puppet: true})
			return true
		}
	}
	return false
}

func (g *game) changeSides(u unit) {
	entry := *u.Model
	entry.Side = opponent(u.Side)
	g.Emit(gamecore.Event{Kind: gamecore.Entered, Model: u.ID, Entry: &entry})
}
