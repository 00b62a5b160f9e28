package zombietv

import (
	"cmp"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
)

// mind is a script at work on a game. Scripts read only what their player can
// see, keep no memory and use whole numbers, so a state always gets one answer.
type mind struct {
	*game
	// literal follows the printed solo rules, and nothing cleverer.
	literal bool
	*doctrine
}

// tactic is a rule of thumb, and the reason behind it.
type tactic struct {
	// suggest returns an order for a model, if the rule has one.
	suggest func(mind, unit) (gamecore.Answer, bool)
	why     string
}

// byTheBook is the mind of the solo rules.
func (g *game) byTheBook() mind {
	return mind{game: g, literal: true, doctrine: doctrineOf(zombies, "")}
}

// Script implements [gamecore.Strategist].
func (g *game) Script(brief gamecore.Brief, q *gamecore.Question) (advice gamecore.Advice) {
	side := survivors
	if g.Seats[q.Seat].Side == zombies {
		side = zombies
	}
	m := mind{g, brief.Level == gamecore.Book, doctrineOf(side, brief.Plan)}
	g.why = ""
	if q.ID == skirmish.AskOrders && g.Board.Has(brief.Model) && g.actionsLeft(g.Unit(brief.Model)) > 0 {
		advice.Answer = m.orderFor(g.Unit(brief.Model))
	} else {
		advice.Answer = m.answer(q)
	}
	advice.Why = g.why
	if advice.Why == "" {
		advice.Why = cmp.Or(reasons[q.ID], "This is the usual choice here, and nothing speaks against it.")
	}
	return advice
}

// reasons are the rules of thumb behind the small questions, whichever way they are answered.
var reasons = map[gamecore.QuestionID]string{
	askChange:           "Audience Appreciation is lost if it is not spent. Luck is best kept for a wound, or a likely roll while there is plenty.",
	askAside:            "Nothing is worth playing just now.",
	askObeyMe:           "An extra action costs nothing to take.",
	scenario.AskGetaway: "Wait only for those who can still get here, and only while it is safe to.",
	askLastMan:          "It is for a turn when two or more are exposed to a crowd.",
	askBlow:             "Wound if that is likely. One who is tough is better knocked down first.",
	askFollowUp:         "The dead gain by staying in contact, and the living by keeping clear.",
	scenario.AskRecruit: "Buy legs for a chase, and numbers for a siege.",
	askGoad:             "Draw it to where most zombies can get at it.",
}

// explain gives the reason for the answer.
func (m mind) explain(why string) { m.why = why }

// orderFor is the next order for a model that can act.
func (m mind) orderFor(u unit) gamecore.Answer {
	suggest := m.scheme
	if u.Side == zombies {
		suggest = m.hunt
	}
	if a, ok := suggest(u); ok {
		return a
	}
	m.explain("It is best off where it is.")
	return gamecore.Answer{Verb: skip, Model: u.ID}
}

// finished ends the giving of orders.
func (m mind) finished() gamecore.Answer {
	m.explain("There is nothing more worth doing.")
	return gamecore.Answer{Verb: gamecore.Done}
}

func (m mind) answer(q *gamecore.Question) gamecore.Answer {
	g := m.game
	switch q.ID {
	case skirmish.AskOrders:
		if g.commander() == zombies {
			return m.hordeOrder(true)
		}
		return m.survivorOrder(q)
	case askTokens, askLeader:
		return m.allot(q)
	case scenario.AskPlacement:
		if m.Stage == deploymentStage {
			return m.deploy(q)
		}
		return m.surface(q)
	case askEvent:
		return m.chooseFor(q)
	case askChange:
		return prefer(q, func(o *gamecore.Option) bool { return o.Verb == gamecore.Decline || m.worthChanging(q, o) })
	case askBlow:
		return m.chooseBlow(q)
	case scenario.AskRecruit:
		return m.chooseRecruit(q)
	case askGoad:
		return m.goadToward(q)
	case scenario.AskGetaway:
		return answerIf(q, m.timeToGo())
	case askLastMan:
		return answerIf(q, g.count(survivors, func(u unit) bool { return g.threats(u.Base) > 1 && !g.indoors(u) }) > 1)
	case askAside:
		return m.interject()
	case askFollowUp:
		return answerIf(q, g.Unit(q.Model).Side == zombies)
	}
	return answerIf(q, true)
}

// answerIf gives a question's likeliest answer, or the one that does least.
func answerIf(q *gamecore.Question, yes bool) gamecore.Answer {
	policy := gamecore.Never
	if yes {
		policy = gamecore.Always
	}
	a, _ := q.ByPolicy(policy)
	return a
}

// prefer returns the question's option that matches, or else its first.
func prefer(q *gamecore.Question, match func(*gamecore.Option) bool) gamecore.Answer {
	for i := range q.Options {
		if o := &q.Options[i]; o.Refusal == "" && match(o) {
			return o.Answer
		}
	}
	return q.Options[0].Answer
}

// worthChanging keeps the last of the Luck for staying alive, and a scream that a friend can use.
func (m mind) worthChanging(q *gamecore.Question, o *gamecore.Option) bool {
	const reserve = 6
	switch {
	case q.Roll.Rule == ruleOf(screamer):
		return q.Model != 0 && len(m.hearers(m.Unit(q.Model))) == 0 && o.Habit == freeRerollHabit
	case o.Debatable:
		return false
	case m.contested != 0 && m.Unit(m.contested).Side == zombies && m.isQuarry(m.Unit(m.contested)):
		return true
	}
	switch o.Habit {
	case hitLuckHabit:
		return false // the roll to wound is the better one to contest
	case ownLuckHabit, idleLuckHabit:
		return q.Roll.Rule == "stat-tests" || !m.digsIn && m.luck() > reserve && q.Roll.Need > 0 && q.Roll.Need <= 4
	}
	return true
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

// firstLegal returns the first of some orders that the rules allow.
func (g *game) firstLegal(candidates ...gamecore.Answer) (gamecore.Answer, bool) {
	for _, a := range candidates {
		if g.Check(a) == "" {
			return a, true
		}
	}
	return gamecore.Answer{}, false
}
