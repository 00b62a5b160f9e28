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

// reasons are those for the small questions that always get the same kind of answer.
var reasons = map[gamecore.QuestionID]string{
	askAside:               "Nothing is worth playing just now.",
	askBlow:                "Nothing else that the blow could do is worth as much.",
	askDeserters:           "Lose the least valuable survivors if they are yours, and the best if they are not.",
	askDodge:               "A dodge costs nothing, and comes back next turn.",
	askEvent:               "Any zombie that comes back is one more for the living to get past.",
	askFollowUp:            "The dead gain by staying in contact, and the living by keeping clear.",
	askFreeAttack:          "The attack is free, and this is its best weapon.",
	askChargeTarget:        "Any of those in contact will do.",
	askBurst:               "It may take every hit to bring this one down.",
	askGoad:                "It should end up where most zombies can get at it.",
	askItem:                "This is the moment that the card is for.",
	askRetreat:             "One who ends its run in the open with the dead still near is lost.",
	askSignature:           "The extra die costs nothing, and comes back next turn.",
	scenario.AskRecruit:    "Fast zombies suit a chase, and cheap ones a siege.",
	scenario.AskSpawnPoint: "This one's spawning point is nearest to the living.",
}

// chores are the orders that have one reason, whichever tactic gives them.
var chores = map[gamecore.Verb]string{
	stand:     "On the ground it is slower, and easier to hit.",
	barricade: "Each barricade keeps the dead out for longer.",
	clearJam:  "The weapon is of no use until this is done.",
	mend:      "It has both actions to spare, and may earn a Scavenge card.",
}

const (
	useItOrLoseIt = "Audience Appreciation is lost if it is not spent this turn."
	timeToSearch  = "It has an action to spare, and a search may turn up something useful."
)

// explain gives the reason for the answer.
func (g *game) explain(why string) { g.why = why }

// advise gives an answer with its reason.
func (g *game) advise(q *gamecore.Question, answer func() gamecore.Answer) gamecore.Advice {
	g.why = ""
	a := answer()
	return gamecore.Advice{Answer: a, Why: cmp.Or(chores[a.Verb], g.why, reasons[q.ID], "This is the usual choice here, and nothing speaks against it.")}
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
	a := prefer(q, func(o *gamecore.Option) bool {
		return o.Verb == gamecore.Decline || g.worthChanging(q, o)
	})
	switch a.Verb {
	case applaud:
		g.explain(useItOrLoseIt)
	case rerollDie:
		g.explain("Another roll could go better, and this one matters.")
	default:
		g.explain("Too little rides on this roll to spend anything on it.")
	}
	return a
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
	g.explain(useItOrLoseIt)
	return gamecore.Answer{Verb: encore, Model: waiting[0]}, true
}
