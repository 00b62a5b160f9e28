package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
)

const (
	advance gamecore.Verb = "advance"
	skip    gamecore.Verb = "skip"
)

// act is one step of an action phase: it gets one order and carries it out.
func (g *game) act() {
	switch {
	case g.wipedOut():
		g.finish(overrun)
	case g.lastAbleHasLeft():
		g.finish(allGone)
	case g.Cue == 0:
		g.Cue++
		g.wander(g.Board.Acting)
		g.ringClock()
	case g.Cue > 1:
		g.endActionPhase()
	case len(g.Agenda) > 0:
		a := g.Agenda[0]
		g.Agenda = g.Agenda[1:]
		g.resume(a)
	case g.takeControl():
	case g.Advancing:
		g.follow(g.byTheBook().hordeOrder(false))
	default:
		g.follow(g.Ask(g.Board.Acting, g.ordersQuestion()))
	}
}

func (g *game) follow(a gamecore.Answer) {
	switch {
	case a.Verb == gamecore.Done:
		g.Cue++
	case a.Verb == playEvent:
		g.playEvent(a)
	case a.Verb == advance:
		g.Advancing = true
		g.Agenda = g.Pursuits(a.Packs)
	case a.Verb == gamecore.Send:
		g.Agenda = g.Pursuits(a.Packs)
	case len(a.Models) > 0:
		g.Agenda = g.groupOrders(a)
	default:
		g.obey(a)
	}
}

// postpone puts an order at the head of the agenda.
func (g *game) postpone(a gamecore.Answer) { g.Agenda = slices.Insert(g.Agenda, 0, a) }

// resume carries out an order from the agenda, if it still can be.
func (g *game) resume(a gamecore.Answer) {
	switch c := g.current(); {
	case c != nil && c.Left > 0:
		g.finishMove(a)
	case a.Verb == keepUp:
		g.keepUp(a)
	case a.Verb == skirmish.Pursue:
		g.pursueAim(a)
	case g.Check(a) == "":
		g.obey(a)
	}
}

func (g *game) actOutOfTurn() {
	c := g.current()
	if u := g.Unit(c.Model); u.InPlay() && !u.stunned() && c.Actions > 0 {
		a := g.Ask(u.Side, gamecore.Question{
			ID: skirmish.AskOrders, Model: u.ID, TakesOrders: true, Prompt: u.Name + " acts at once.",
			Options: []gamecore.Option{option(gamecore.Done, "Finish")},
		})
		if a.Verb != gamecore.Done {
			g.follow(a)
			return
		}
	}
	side := g.Unit(c.Model).Side
	if c.Puppet {
		g.changeSides(g.Unit(c.Model))
	}
	g.Stack = g.Stack[:len(g.Stack)-1]
	if side != g.Board.Acting || !g.inActionPhase() {
		g.allowAside(side)
	}
}

func (g *game) ordersQuestion() gamecore.Question {
	side := g.Board.Acting
	q := gamecore.Question{ID: skirmish.AskOrders, TakesOrders: true, Model: g.nextUp(side)}
	q.Options = g.options[:0]
	end := option(gamecore.Done, "End phase")
	end.Help = g.lapseWarning(side)
	switch {
	case q.Model == 0 && g.canEncore(side):
		q.Prompt = end.Help + " Select a model that has not acted, and buy it a token under Special."
	case q.Model == 0:
		q.Prompt = "Everyone who could act has. End the phase."
	case side == survivors:
		q.Prompt = "Click the ground to move, or a zombie to attack it."
	default:
		q.Prompt = "Click a pack's letter to send it somewhere, or advance them all. Those with a token can attack."
		q.Advance = advance
		q.Options = append(q.Options, gamecore.Option{
			Answer: gamecore.Answer{Verb: advance}, Label: "Advance the rest", Rule: "solo",
			Help: "Packs follow their orders, every other zombie goes for the nearest survivor and strikes to wound, and the phase ends.",
		})
	}
	q.Options = append(q.Options, end)
	g.options = q.Options
	return q
}

// nextUp is the model with the best claim to the next order: the one that is
// acting, then a Leader while there are friends to lead, then any with a token.
func (g *game) nextUp(side gamecore.Side) gamecore.ModelID {
	if c := g.current(); c != nil {
		if u := g.Unit(c.Model); u.able() && c.Actions > 0 && (side == survivors || g.mayMove(u) == "" || g.inMelee(u)) {
			return u.ID
		}
	}
	var best gamecore.ModelID
	claim := 0
	for u := range g.inPlay(side) {
		if !u.able() || u.Tokens.Has(gamecore.Spent) {
			continue
		}
		c := 0
		if u.Tokens.Has(gamecore.Ready) {
			c = 2 + min(u.Ranks(leader), 1)
		} else if u.Undead {
			c = 1
		}
		if c > claim {
			best = u.ID
			claim = c
		}
	}
	return best
}

// skipOrder gives up a model's actions.
func skipOrder() order {
	return order{
		verb: skip, kind: gamecore.WaitOrder, rule: "activation", shamble: true,
		help: "Stay put and do nothing more this turn.",
		offer: func(g *game, u unit, o *offers) {
			if g.actionsLeft(u) > 0 {
				o.add("Wait", gamecore.Answer{})
			}
		},
		check: func(g *game, u unit, _ gamecore.Answer) gamecore.Refusal {
			if g.actionsLeft(u) == 0 {
				return "It has no actions left."
			}
			return ""
		},
		do: func(g *game, _ unit, _ gamecore.Answer) { g.current().Actions = 0 },
	}
}
