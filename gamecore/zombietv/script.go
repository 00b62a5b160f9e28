package zombietv

import "deadair/gamecore"

// Script implements [gamecore.Referee]. The scripts read only what a player can
// see, keep no memory and use whole numbers, so a state always gets one answer.
func (g *game) Script(level gamecore.Level, q *gamecore.Question) gamecore.Answer {
	switch q.ID {
	case askOrders:
		if g.commander() == zombies {
			return g.hordeOrder(level)
		}
		return g.survivorOrder()
	case askReroll:
		return answerIf(q, g.worthRerolling(q))
	case askGetaway:
		return answerIf(q, g.timeToGo())
	case askLastMan:
		return answerIf(q, g.count(survivors, func(u unit) bool { return g.threats(u.Base) > 1 }) > 0)
	case askSurge:
		return answerIf(q, len(g.foes(g.unit(q.Model))) > 1)
	case askGoad:
		return answerIf(q, false)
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

// worthRerolling keeps the last of the Luck for staying alive.
func (g *game) worthRerolling(q *gamecore.Question) bool {
	const reserve = 5
	switch q.Habit {
	case hitLuckHabit:
		return false // the roll to wound is the better one to contest
	case ownLuckHabit:
		return q.Roll.Rule == "stat-tests" || g.luck() > reserve && q.Roll.Rule != ruleOf(hardToKill)
	}
	return true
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
