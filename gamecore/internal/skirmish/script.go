package skirmish

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
)

// This is the default [gamecore.Strategist].

// Script attacks whatever it can, and otherwise heads for the nearest of what its side has
// business with. It gives the likeliest answer to any other question.
func (g *Game[R, U]) Script(brief gamecore.Brief, q *gamecore.Question) gamecore.Advice {
	likeliest, _ := q.ByPolicy(gamecore.Always)
	switch q.ID {
	case scenario.AskPlacement:
		return Advise(likeliest, "They are as well placed as they can be.")
	case AskOrders:
		return g.simpleOrder(brief.Model, q)
	}
	return Advise(likeliest, "This is the usual choice here, and nothing speaks against it.")
}

func (g *Game[R, U]) simpleOrder(only gamecore.ModelID, q *gamecore.Question) gamecore.Advice {
	for i := range g.Board.Models {
		m := &g.Board.Models[i]
		if !g.TakesOrders(m.ID) || m.ID != only && g.TakesOrders(only) {
			continue
		}
		var wishes []gamecore.Advice
		for _, o := range g.rules.Offers(m.ID) {
			if o.Target != 0 && g.Board.Model(o.Target).Side != m.Side {
				wishes = append(wishes, Advise(o.Answer, "It is within reach."))
			}
		}
		goal, _ := move.Nearest(g.Scenario.Attractions(g.OfTheHorde(m)), m.Base.At)
		wishes = append(wishes, Advise(gamecore.Answer{Verb: gamecore.Move, Model: m.ID, At: goal}, "Its business lies that way."))
		if advice, ok := g.FirstAllowed(wishes...); ok {
			return advice
		}
	}
	return Advise(q.Options[len(q.Options)-1].Answer, "There is nothing more worth doing.")
}

// Plan names a way of playing.
func Plan(id gamecore.PlanID, summary string) gamecore.Plan {
	return gamecore.Plan{ID: id, Summary: summary}
}

// Advise pairs an answer with its reason.
func Advise(a gamecore.Answer, why string) gamecore.Advice {
	return gamecore.Advice{Answer: a, Why: why}
}

// FirstAllowed returns the first of some orders that passes Check.
func (g *Game[R, U]) FirstAllowed(wishes ...gamecore.Advice) (gamecore.Advice, bool) {
	for _, advice := range wishes {
		if g.rules.Check(advice.Answer) == "" {
			return advice, true
		}
	}
	return gamecore.Advice{}, false
}

// Plans has none.
func (*Game[R, U]) Plans(*gamecore.Question) []gamecore.Plan { return nil }

// Evaluate is a side's lead in the score as it stands.
func (g *Game[R, U]) Evaluate(side gamecore.Side) int {
	const point = 1000
	score := g.Score()
	lead := score.Points(side)
	for other := range gamecore.Side(len(g.Sides)) {
		if other != side {
			lead -= score.Points(other)
		}
	}
	if !score.Draw && score.Winner == side {
		lead++
	}
	return point * lead
}

// Disguise hides the story's secrets. Rules with secrets of their own must call it too.
func (g *Game[R, U]) Disguise(gamecore.Side, gamecore.Dice) { g.Scenario.Veil() }
