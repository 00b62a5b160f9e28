package zombietv

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// reasons are the rules of thumb behind the small questions, whichever way they are answered.
var reasons = map[gamecore.QuestionID]string{
	askChange:           "Audience Appreciation is lost if it is not spent. Luck is best kept for a wound, or a likely roll while there is plenty.",
	askAside:            "Nothing is worth playing just now.",
	askObeyMe:           "An extra action costs nothing to take.",
	askLastMan:          "It is for a turn when two or more are exposed to a crowd.",
	askBlow:             "Wound if that is likely. One who is tough is better knocked down first.",
	askFollowUp:         "The dead gain by staying in contact, and the living by keeping clear.",
	scenario.AskRecruit: "Buy legs for a chase, and numbers for a siege.",
	askGoad:             "Draw it to where most zombies can get at it.",
}

// explain gives the reason for the answer.
func (g *game) explain(why string) { g.why = why }

// advise gives an answer with its reason.
func (g *game) advise(q *gamecore.Question, answer func() gamecore.Answer) gamecore.Advice {
	g.why = ""
	a := answer()
	return gamecore.Advice{Answer: a, Why: cmp.Or(g.why, reasons[q.ID], "This is the usual choice here, and nothing speaks against it.")}
}

// orSkip is the order that was found for a model, or else that it does nothing.
func (g *game) orSkip(u unit, suggest func(unit) (gamecore.Answer, bool)) gamecore.Answer {
	if a, ok := suggest(u); ok {
		return a
	}
	g.explain("It is best off where it is.")
	return gamecore.Answer{Verb: skip, Model: u.ID}
}

// finished ends the giving of orders.
func (g *game) finished() gamecore.Answer {
	g.explain("There is nothing more worth doing.")
	return gamecore.Answer{Verb: gamecore.Done}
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

// firstLegal returns the first of some orders that the rules allow.
func (g *game) firstLegal(candidates ...gamecore.Answer) (gamecore.Answer, bool) {
	for _, a := range candidates {
		if g.Check(a) == "" {
			return a, true
		}
	}
	return gamecore.Answer{}, false
}

// briefedModel returns the model that a brief asks an order for, if it can take one.
func (g *game) briefedModel(brief gamecore.Brief, q *gamecore.Question) (unit, bool) {
	if q.ID != skirmish.AskOrders || !g.Board.Has(brief.Model) || g.actionsLeft(g.Unit(brief.Model)) == 0 {
		return unit{}, false
	}
	return g.Unit(brief.Model), true
}

// isQuarry reports whether the survivors score for eliminating a zombie.
func (g *game) isQuarry(z unit) bool {
	return slices.ContainsFunc(g.Episode.Scores, func(s maps.Score) bool {
		return s.For == maps.Eliminated && s.Points > 0 && s.Side == sideIDs[survivors] && z.g.Scenario.Counts(&s, z.ID)
	})
}

// chooseChange picks a re-roll or a bonus, or declines.
func (g *game) chooseChange(q *gamecore.Question) gamecore.Answer {
	return prefer(q, func(o *gamecore.Option) bool {
		return o.Verb == gamecore.Decline || g.worthChanging(q, o)
	})
}

// worthChanging keeps the last of the Luck for staying alive, and a scream that a friend can use.
func (g *game) worthChanging(q *gamecore.Question, o *gamecore.Option) bool {
	const reserve = 6
	switch {
	case q.Roll.Rule == catalogue.RuleOf(screamer):
		return q.Model != 0 && len(g.hearers(g.Unit(q.Model))) == 0 && o.Habit == freeRerollHabit
	case o.Debatable:
		return false
	case g.contested.against != 0 && g.Unit(g.contested.against).Side == zombies && g.isQuarry(g.Unit(g.contested.against)):
		return true
	}
	switch o.Habit {
	case hitLuckHabit:
		return false // the roll to wound is the better one to contest
	case ownLuckHabit, idleLuckHabit:
		return q.Roll.Rule == "stat-tests" || g.luck() > reserve && q.Roll.Need > 0 && q.Roll.Need <= 4
	}
	return true
}

// buyToken spends Audience Appreciation on the model that most needs a token.
func (g *game) buyToken(side gamecore.Side) (gamecore.Answer, bool) {
	if g.applause(side) < encoreCost || g.interrupted() {
		return gamecore.Answer{}, false
	}
	waiting := g.byUrgency(side, g.which(side, func(u unit) bool { return u.awaitsToken() && (side == zombies || u.able()) }))
	if len(waiting) == 0 {
		return gamecore.Answer{}, false
	}
	g.explain("Audience Appreciation is lost if it is not spent this turn.")
	return gamecore.Answer{Verb: encore, Model: waiting[0]}, true
}
