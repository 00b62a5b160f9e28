package zombietv

import (
	"deadair/gamecore"
	"deadair/physics"
)

// mind is a script at work on a game. Scripts read only what their player can
// see, keep no memory and use whole numbers, so a state always gets one answer.
type mind struct {
	*game
	// literal follows the printed solo rules, and nothing cleverer.
	literal bool
}

// tactic is a rule of thumb: an order for a model, if it has one to suggest.
type tactic func(mind, unit) (gamecore.Answer, bool)

// Script implements [gamecore.Referee].
func (g *game) Script(level gamecore.Level, q *gamecore.Question) gamecore.Answer {
	m := mind{g, level == gamecore.Book}
	switch q.ID {
	case askOrders:
		if g.commander() == zombies {
			return m.hordeOrder(q)
		}
		return m.survivorOrder(q)
	case askTokens:
		return m.allot(q)
	case askPlacement:
		return m.surface(q)
	case askReroll:
		return answerIf(q, m.worthRerolling(q))
	case askBlow:
		return m.chooseBlow(q)
	case askRecruit:
		return m.chooseRecruit(q)
	case askGoad:
		return m.goadToward(q)
	case askGetaway:
		return answerIf(q, m.timeToGo())
	case askLastMan:
		return answerIf(q, g.count(survivors, func(u unit) bool { return g.threats(u.Base) > 1 && !g.indoors(u) }) > 1)
	case askSurge:
		return answerIf(q, len(g.foes(g.unit(q.Model))) > 1)
	case askFollowUp:
		return answerIf(q, g.unit(q.Model).Side == zombies)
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

// worthRerolling keeps the last of the Luck for staying alive.
func (m mind) worthRerolling(q *gamecore.Question) bool {
	const reserve = 6
	switch q.Habit {
	case hitLuckHabit:
		return false // the roll to wound is the better one to contest
	case ownLuckHabit:
		return q.Roll.Rule == "stat-tests" || m.luck() > reserve && q.Roll.Need <= 4
	}
	return true
}

// try returns the first order that some tactics suggest.
func (m mind) try(u unit, tactics ...tactic) (gamecore.Answer, bool) {
	for _, suggest := range tactics {
		if a, ok := suggest(m, u); ok {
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

// buyToken spends Audience Appreciation on the model that most needs a token.
func (g *game) buyToken(side gamecore.Side, wanted func(unit) bool) (gamecore.Answer, bool) {
	if g.applause(side) < encoreCost || g.interrupted() {
		return gamecore.Answer{}, false
	}
	waiting := g.byUrgency(side, g.which(side, func(u unit) bool { return u.awaitsToken() && wanted(u) }))
	if len(waiting) == 0 {
		return gamecore.Answer{}, false
	}
	return gamecore.Answer{Verb: encore, Model: waiting[0]}, true
}

// allot places the zombies' tokens where they buy an attack or a second move.
// The book, and the survivors, take the suggestion.
func (m mind) allot(q *gamecore.Question) gamecore.Answer {
	if m.literal || m.Table.Acting == survivors {
		return answerIf(q, true)
	}
	among := append([]gamecore.ModelID(nil), q.Pick.Among...)
	m.sortBy(among, func(u unit) int {
		_, gap := m.nearest(survivors, u.Base)
		switch {
		case gap <= m.allowance(u):
			return int(gap - physics.Inch*physics.Length(u.Stats[strength]))
		case u.has(fast):
			return int(near + gap/8)
		}
		return int(4*near + gap)
	})
	return gamecore.Answer{Verb: gamecore.Choose, Models: among[:q.Pick.Max]}
}
