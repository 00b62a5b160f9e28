package skirmish

import (
	"cmp"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tactics"
	"deadair/maps"
)

// This is the default [gamecore.Strategist].

// UsualWeights names those of a ruleset that has none of its own.
const UsualWeights maps.RulesID = "usual"

var fittedWeights = sync.OnceValue(func() map[maps.RulesID]*gamecore.Weights {
	return *Read[map[maps.RulesID]*gamecore.Weights]("tactics", "weights.toml")
})

// Mind starts the shared player on an answer for a side.
func (g *Game[R, U]) Mind(side gamecore.Side, brief gamecore.Brief) *tactics.Mind {
	weights := cmp.Or(fittedWeights()[g.Episode.Rules], fittedWeights()[UsualWeights])
	return tactics.NewMind(&g.State, &g.Scenario, g.rules, side, weights, brief)
}

// Script gives the shared player's orders, and the likeliest answer to any other question.
func (g *Game[R, U]) Script(brief gamecore.Brief, q *gamecore.Question) gamecore.Advice {
	side := g.Seats[q.Seat].Side
	likeliest, _ := q.ByPolicy(gamecore.Always)
	switch q.ID {
	case scenario.AskPlacement:
		return Advise(likeliest, "They are as well placed as they can be.")
	case scenario.AskGetaway:
		return g.Mind(side, brief).TimeToGo(g.GetawayResult(q.Model))
	case scenario.AskLeave:
		if g.Mind(side, brief).Errand(q.Model).Deed != scenario.Leave {
			return Advise(gamecore.Answer{Verb: gamecore.Decline}, "There is still something to do here.")
		}
		return Advise(likeliest, "Nothing is left to stay for.")
	case AskOrders:
		if advice, ok := g.NextOrder(g.Mind(side, brief), brief.Model); ok {
			return advice
		}
		return Advise(q.Options[len(q.Options)-1].Answer, "There is nothing more worth doing.")
	}
	return Advise(likeliest, "This is the usual choice here, and nothing speaks against it.")
}

// NextOrder returns the first that is worth giving to any model, or to only if that takes orders.
func (g *Game[R, U]) NextOrder(mind *tactics.Mind, only gamecore.ModelID) (gamecore.Advice, bool) {
	if g.TakesOrders(only) {
		return g.OrderFor(mind, only)
	}
	for i := range g.Board.Models {
		if id := g.Board.Models[i].ID; g.Actions(id) > 0 {
			if advice, ok := g.OrderFor(mind, id); ok {
				return advice, true
			}
		}
	}
	return gamecore.Advice{}, false
}

// OrderFor returns a model's deed if it can do it, and else its best order.
func (g *Game[R, U]) OrderFor(mind *tactics.Mind, id gamecore.ModelID) (gamecore.Advice, bool) {
	d := mind.Decide(id)
	if advice, ok := d.Deed(tactics.Verbs{Search: searchPlace}); ok {
		return advice, true
	}
	return d.Best()
}

// GetawayResult is what would come of taking the getaway that a model is at. It knows of no secret.
func (g *Game[R, U]) GetawayResult(aboard gamecore.ModelID) gamecore.Result {
	return g.rules.Clone().(Rules[U]).tryGetaway(aboard)
}

func (g *Game[R, U]) tryGetaway(aboard gamecore.ModelID) gamecore.Result { //nolint:unused // it is called through the generic Rules
	g.Step = gamecore.Suppose(func(q *gamecore.Question) gamecore.Answer {
		a, _ := q.ByPolicy(gamecore.Never)
		return a
	}, &g.Board)
	g.Scenario.Veil()
	g.Scenario.GetAwayFrom(g.Board.Model(aboard))
	return g.Board.Result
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

// Plans has the shared player's, for the living's orders.
func (g *Game[R, U]) Plans(q *gamecore.Question) []gamecore.Plan {
	if side := g.Seats[q.Seat].Side; q.ID == AskOrders && !g.Sides[side].Undead {
		return g.Mind(side, gamecore.Brief{}).Plans()
	}
	return nil
}

// Evaluate is the shared player's estimate. The dead gain what the first side loses.
func (g *Game[R, U]) Evaluate(side gamecore.Side) int {
	if g.Sides[side].Undead {
		return -g.Mind(0, gamecore.Brief{}).Evaluate()
	}
	return g.Mind(side, gamecore.Brief{}).Evaluate()
}

// Features implements [gamecore.Strategist].
func (g *Game[R, U]) Features(side gamecore.Side) gamecore.Features {
	return g.Mind(side, gamecore.Brief{}).Features()
}

// Disguise hides the story's secrets. Rules with secrets of their own must call it too.
func (g *Game[R, U]) Disguise(gamecore.Side, gamecore.Dice) { g.Scenario.Veil() }
