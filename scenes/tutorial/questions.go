package tutorial

import (
	"slices"
	"strings"

	"deadair/gamecore"
)

// advice is an answer to suggest, with the words for it and the lesson that it serves, if any.
type advice struct {
	lesson        lesson
	order, reason string
	answer        *gamecore.Answer
}

// advise finds a legal answer to whatever the player is being asked.
func advise(g *gamecore.Game, done progress) advice {
	switch q := g.Question(); {
	case q.ID == askOrders:
		return adviseOrder(g, done)
	case q.ID == askTokens:
		return adviseTokens(g, done)
	case q.Pick != nil:
		return advice{order: "Confirm the choice.", reason: q.Prompt, answer: &gamecore.Answer{Verb: gamecore.Choose, Models: q.Pick.Suggested}}
	case q.TakesOrders:
		return advice{order: "Leave everyone where they stand.", reason: q.Prompt, answer: &gamecore.Answer{Verb: gamecore.Done}}
	default:
		return advisePrompt(q, done)
	}
}

// advisePrompt suggests a prompt's likeliest answer, and says what the prompt is about.
func advisePrompt(q *gamecore.Question, done progress) advice {
	i := slices.IndexFunc(q.Options, func(o gamecore.Option) bool { return o.Refusal == "" && !o.NeedsSpot })
	if i < 0 {
		return advice{order: "Click a shaded spot.", reason: q.Prompt}
	}
	o := q.Options[i]
	next := advice{order: "Choose “" + o.Label + "”.", reason: q.Prompt, answer: &o.Answer}
	switch {
	case q.ID == askReroll && o.Rule == luckRule && !done[luck]:
		next.lesson = luck
		next.order = "Bad roll! Spend Luck to throw it again."
		next.reason = "The cast shares a pool of Luck, counted at the top right. A point re-rolls any die that goes against you."
	case q.ID == askReroll && o.Rule == luckRule:
		next.order = "Spend Luck again, if you like."
		next.reason = "Each survivor can spend one point a turn, and the pool refills only slowly."
	case q.ID == askReroll && o.Rule == appreciationRule:
		next.order = "Let the audience help."
		next.reason = "Audience Appreciation nudges a die by one for each point. What you don't spend this turn is lost."
	case q.ID == askFreeAttack:
		next.lesson = melee
		next.order = "Make the free attack."
		next.reason = "A charge earns an attack with a bonus. Each button shows its odds."
	case q.ID == askBlow:
		next.lesson = melee
		next.order = "A hit! Choose “" + o.Label + "”."
		next.reason = "A blow can do harm, if a second roll allows. Knocking down or pushing back needs no roll."
	}
	return next
}

// adviseTokens gives the tokens to the survivors that the remaining lessons need.
func adviseTokens(g *gamecore.Game, done progress) advice {
	pick := g.Question().Pick
	var wanted []gamecore.ModelID
	for _, l := range done.missing() {
		wanted = append(wanted, survivorFor(l))
	}
	var chosen []gamecore.ModelID
	var names []string
	for _, id := range slices.Concat(wanted, []gamecore.ModelID{mack}, pick.Among) {
		if len(chosen) < pick.Max && slices.Contains(pick.Among, id) && !slices.Contains(chosen, id) {
			chosen = append(chosen, id)
			names = append(names, g.Board().Model(id).Name)
		}
	}
	order := "Give the token to " + names[0] + "."
	if len(names) > 1 {
		order = "Give the tokens to " + strings.Join(names, " and ") + "."
	}
	return advice{
		tokens, order, "Only half of the cast can act in a turn. You choose who: an activation token is worth two actions.",
		&gamecore.Answer{Verb: gamecore.Choose, Models: chosen},
	}
}

// survivorFor returns the survivor best placed for a lesson, or zero.
func survivorFor(l lesson) gamecore.ModelID {
	return map[lesson]gamecore.ModelID{moving: mack, shooting: mack, barricades: rosa, melee: biscuit}[l]
}
