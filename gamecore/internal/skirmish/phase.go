package skirmish

import (
	"cmp"
	"slices"

	"deadair/gamecore"
)

// AskOrders is the question that takes a phase's orders.
const AskOrders gamecore.QuestionID = "orders"

// Phase is a part of a turn in which a side gives orders.
type Phase[U Unit] struct {
	// Name is announced as the phase's first order is asked for.
	Name   string
	Prompt string
	// PromptFor, if set, may have a better prompt while some model is up.
	PromptFor func(U) string
	Habit     gamecore.HabitID
	// Options are the question's own. The last must end the phase.
	Options []gamecore.Option
	Orders  Orders[U]
	// Errands adds the episode's own orders, for items, switches, searches and exits. The phase must have an order to move.
	Errands bool
	// Action is what it costs to work a switch or to search. Without it, those are free.
	Action *Action[U]
	// Ladders, if set, makes ladders ordinary movement, for rules that have no climbing.
	Ladders *Ladders[U]
	// May, if set, says why a model takes none of the orders just now.
	May func(U) gamecore.Refusal
	// Able, if set, is a quicker test of whether a model has an order than to try them all.
	Able func(U) bool
	// Group, if set, moves several models at once, and its functions get the first of them. Otherwise each
	// makes its own move toward the spot, and GroupWarning says what that may cost them.
	Group        *Order[U]
	GroupWarning string
	// Singly, if set, says why models cannot move together just now.
	Singly func(U) gamecore.Refusal
	// Further, if set, takes the place of a move that falls short of its spot, wherever it allows that move.
	Further *Order[U]
	// Pursue, if set, is a model's share of its pack's order. Ending the phase has the packs follow theirs.
	Pursue *Order[U]
}

func (p *Phase[U]) bars(u U) gamecore.Refusal {
	if p.May == nil {
		return ""
	}
	return p.May(u)
}

// CanAct reports whether a model has an order that it could be given in the present phase.
func (g *Game[R, U]) CanAct(u U) bool {
	p := g.rules.Phase()
	if p.Able != nil {
		return p.Able(u)
	}
	_, can := g.ordersOf(p).First(u)
	return can
}

// AskOrder asks for the next order of the present phase. The first of the troops that
// can act is the one that is up. If none can, the answer is Done.
func (g *Game[R, U]) AskOrder(troops []U) gamecore.Answer {
	i := slices.IndexFunc(troops, g.CanAct)
	if i < 0 {
		return gamecore.Answer{Verb: gamecore.Done}
	}
	p := g.rules.Phase()
	up := g.Board.Model(troops[i].Identity())
	q := gamecore.Question{ID: AskOrders, Model: up.ID, TakesOrders: true, Prompt: p.Prompt, Habit: p.Habit, Options: p.Options}
	if p.PromptFor != nil {
		q.Prompt = cmp.Or(p.PromptFor(troops[i]), q.Prompt)
	}
	if p.Pursue != nil {
		q.Advance = gamecore.Done
	}
	g.Announce(up.Side, p.Name)
	a := g.Ask(up.Side, q)
	if a.Verb == q.Advance {
		g.sendPacks(a.Packs)
	}
	return a
}

// Obey carries out an order that has passed Check.
func (g *Game[R, U]) Obey(a gamecore.Answer) {
	p := g.rules.Phase()
	switch {
	case a.Verb == gamecore.Send:
		g.sendPacks(a.Packs)
		return
	case len(a.Models) > 0:
		g.obeyGroup(a)
		return
	}
	from := g.Board.Model(a.Model).Base
	g.ordersOf(p).Find(a).Do(g.rules.Unit(a.Model), a)
	if (a.Verb == gamecore.Move || a.Verb == goTo || a.Verb == takeLadder) && g.Board.Model(a.Model).Base != from {
		g.Scenario.AfterMove(a.Model, a.Item)
	}
}

// FirstThose reorders some models, so that those that match come before the rest.
func FirstThose[U Unit](units []U, match func(U) bool) []U {
	rest := make([]U, 0, few)
	first := units[:0]
	for _, u := range units {
		if match(u) {
			first = append(first, u)
		} else {
			rest = append(rest, u)
		}
	}
	return append(first, rest...)
}
