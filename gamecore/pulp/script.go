package pulp

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
)

// Script implements [gamecore.Strategist].
func (g *game) Script(brief gamecore.Brief, q *gamecore.Question) gamecore.Advice {
	switch q.ID {
	case skirmish.AskOrders:
		u := g.Unit(q.Model)
		if g.TakesOrders(brief.Model) && g.mayOrder(g.Unit(brief.Model)) == "" {
			u = g.Unit(brief.Model)
		}
		return u.advice(g.Mind(u.side(), brief))
	case scenario.AskPlacement:
		if advice, ok := g.lineUp(g.Seats[q.Seat].Side, brief.Plan); ok && brief.Level != gamecore.Beeline {
			return advice
		}
	case askDefence:
		// A card is spent on the skill that would be used anyway, by one who has something to lose.
		u := g.Unit(q.Model)
		best := g.pending.fight.wantedDefence()
		for _, o := range q.Options {
			if o.Card != 0 && o.Rule == boosts[best.skill] && (u.laden() || u.model().Hits == 1) {
				return gamecore.Advice{Answer: o.Answer, Why: "This fight is worth a card."}
			}
		}
		return gamecore.Advice{Answer: gamecore.Answer{Verb: defend, Variant: best.String()}, Why: "This skill should score the most successes."}
	case askWhoActs:
		return skirmish.Advise(g.wantedNext(), "Your own characters go first, and whoever has most to lose goes last.")
	case askSkill:
		return skirmish.Advise(q.Options[0].Answer, "This skill is the likelier to pass the challenge.")
	case askSlip:
		return g.Unit(g.pending.slipping).wantedSlip(q)
	case askLuck:
		return g.Unit(q.Model).wantedLuck(q)
	case askBlocks:
		return g.pending.wantedBlocks(q)
	}
	return g.Game.Script(brief, q)
}

func (u unit) laden() bool { return len(u.plots()) > 0 }

// advice is a character's next order. A card goes before an order that would end its activation.
func (u unit) advice(mind *tactics.Mind) gamecore.Advice {
	advice := u.nextOrder(mind)
	if advice.Verb == gamecore.Move || mind.Blunt {
		return advice
	}
	if a, ok := u.firstLegal(u.wantedCards(advice.Answer)...); ok {
		return skirmish.Advise(a, "The card helps now, and the next order would end the chance to play it.")
	}
	return advice
}

// nextOrder is by a rule of thumb of these rules, or else the shared player's.
func (u unit) nextOrder(mind *tactics.Mind) gamecore.Advice {
	if a, ok := u.firstLegal(u.wantedFight()...); ok {
		return skirmish.Advise(a, "In contact, fight with whichever skill is stronger.")
	}
	if a, ok := u.firstLegal(u.wantedRide(mind)...); ok {
		return skirmish.Advise(a, "What it holds is safest off the table.")
	}
	if a, ok := u.firstLegal(gamecore.Answer{Verb: searchPlot, Model: u.id, Item: mind.Errand(u.id).Item}); ok {
		return skirmish.Advise(a, "A plot point scores only for whoever holds it.")
	}
	if advice, ok := u.g.OrderFor(mind, u.id); ok {
		return advice
	}
	a, ok := u.firstLegal(gamecore.Answer{Verb: hold, Model: u.id})
	if !ok {
		a = gamecore.Answer{Verb: gamecore.Done}
	}
	return skirmish.Advise(a, "It is best off where it is.")
}
