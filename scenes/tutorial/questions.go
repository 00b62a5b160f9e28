package tutorial

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/offer"
)

// advice is an answer to suggest, with the words for it and the lesson that it serves, if any.
type advice struct {
	lesson        lesson
	order, reason string
	// answer is to the question, or else way is to the offer.
	answer *gamecore.Answer
	way    *offer.Way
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
		return advisePrompt(q)
	}
}

// advisePrompt suggests a prompt's likeliest answer, and says what the prompt is about.
func advisePrompt(q *gamecore.Question) advice {
	i := slices.IndexFunc(q.Options, func(o gamecore.Option) bool { return o.Refusal == "" && !o.NeedsSpot })
	if i < 0 {
		return advice{order: "Click a shaded spot.", reason: q.Prompt}
	}
	next := advice{order: "Choose “" + q.Options[i].Label + "”.", reason: q.Prompt, answer: &q.Options[i].Answer}
	if q.ID == askFreeAttack {
		next.lesson = melee
		next.order = "Make the free attack."
		next.reason = "A charge earns an attack with a bonus."
	}
	return next
}

// adviseOffer suggests a way to change a roll, if that teaches something or play is waiting. Otherwise it has no way.
func adviseOffer(o *offer.Offer, ahead bool, done progress) advice {
	by := func(rule gamecore.RuleID) *offer.Way {
		i := slices.IndexFunc(o.Ways, func(w offer.Way) bool { return w.Rule == rule && len(w.Answers) == 1 && !w.Futile && !w.Debatable })
		if i < 0 || i == o.Usual {
			return nil
		}
		return &o.Ways[i]
	}
	switch {
	case !done[luck] && by(luckRule) != nil:
		return advice{
			lesson: luck, order: "Bad roll! Spend Luck to throw it again.", way: by(luckRule),
			reason: "The cast shares a pool of Luck, counted above their faces. When you would rather keep it, just give your next order.",
		}
	case !done[appreciation] && done[luck] && by(appreciationRule) != nil:
		return advice{
			lesson: appreciation, order: "So close! Let the audience help.", way: by(appreciationRule),
			reason: "The roll for who goes first also earns Audience Appreciation. A point nudges a die by one, and does not keep till next turn.",
		}
	case ahead || o.Lapses():
		return advice{}
	}
	best := &o.Ways[o.Best]
	return advice{order: "Choose “" + best.Label + "”.", reason: "The bright button is the one to recommend. Each says what it would change.", way: best}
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
	for _, id := range slices.Concat(wanted, []gamecore.ModelID{mack, biscuit}, pick.Among) {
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
		lesson: tokens, order: order, answer: &gamecore.Answer{Verb: gamecore.Choose, Models: chosen},
		reason: "Only half of the cast can act in a turn. You choose who: an activation token is worth two actions.",
	}
}

// survivorFor returns the survivor best placed for a lesson, or zero.
func survivorFor(l lesson) gamecore.ModelID {
	return map[lesson]gamecore.ModelID{moving: mack, shooting: mack, barricades: rosa, melee: biscuit, facing: mack}[l]
}
