package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
)

// mind is a script at work on a game. Scripts read only what their player can
// see, keep no memory and use whole numbers, so a state always gets one answer.
type mind struct {
	*game
	*doctrine
	shared *tactics.Mind
}

// tactic is a rule of thumb, and the reason behind it.
type tactic struct {
	// suggest returns an order for a model, if the rule has one.
	suggest func(mind, unit) (gamecore.Answer, bool)
	why     string
}

// Script implements [gamecore.Strategist].
func (g *game) Script(brief gamecore.Brief, q *gamecore.Question) gamecore.Advice {
	side := survivors
	if g.Seats[q.Seat].Side == zombies {
		side = zombies
	}
	if side == zombies && (brief.Level == gamecore.Book || brief.Level == gamecore.Beeline) {
		return g.byTheBook().advice(brief, q)
	}
	if q.ID == scenario.AskGetaway || q.ID == scenario.AskLeave {
		return g.Game.Script(brief, q)
	}
	if side == zombies && q.ID == skirmish.AskOrders && brief.Model == 0 && g.commander() == zombies {
		return g.advise(q, horde{g, doctrineOf(side, brief.Plan)}.nextOrder) // most answers, and they need no shared player
	}
	m := mind{g, doctrineOf(side, brief.Plan), g.Mind(side, brief)}
	return g.advise(q, func() gamecore.Answer {
		if u, ok := g.briefedModel(brief, q); ok {
			return m.orderFor(u)
		}
		return m.answer(q)
	})
}

// orderFor is the next order for a model that can act.
func (m mind) orderFor(u unit) gamecore.Answer {
	if u.Side == zombies {
		return m.orSkip(u, m.horde().hunt)
	}
	return m.orSkip(u, m.scheme)
}

func (m mind) horde() horde { return horde{m.game, m.doctrine} }

func (m mind) answer(q *gamecore.Question) gamecore.Answer {
	switch q.ID {
	case skirmish.AskOrders:
		if m.commander() == zombies {
			return m.horde().nextOrder()
		}
		return m.survivorOrder(q)
	case askTokens, askLeader, askReactions:
		return m.allot(q)
	case scenario.AskPlacement:
		if m.Stage == deploymentStage {
			return m.deploy(q)
		}
		if m.shared.Side == zombies {
			return m.horde().arrive(q)
		}
		return m.surface(q)
	}
	if m.shared.Side == survivors {
		return m.survivorsAnswer(q)
	}
	switch q.ID {
	case askBlow:
		if m.Unit(q.Model).Undead {
			return m.horde().chooseBite(q)
		}
	case scenario.AskRecruit:
		return m.horde().chooseRecruit(q)
	case askRedraw:
		return m.chooseRedraw(q)
	}
	return m.byTheBook().answer(q)
}

// try returns the first order that some tactics suggest.
func (m mind) try(u unit, tactics ...tactic) (gamecore.Answer, bool) {
	for _, t := range tactics {
		if a, ok := t.suggest(m, u); ok {
			m.explain(t.why)
			return a, true
		}
	}
	return gamecore.Answer{}, false
}
