package tutorial

import (
	"slices"
	"strings"

	"deadair/gamecore"
)

// direction is an answer to suggest, with the words for it and the lesson that it serves, if any.
type direction struct {
	lesson        lesson
	order, reason string
	answer        *gamecore.Answer
}

// direct finds a legal answer to whatever the player is being asked.
func direct(g *gamecore.Game, done progress) direction {
	switch q := g.Question(); {
	case q.ID == askOrders:
		return directOrders(g, done)
	case q.ID == askTokens:
		return directTokens(g, done)
	case q.Pick != nil:
		return direction{order: "Confirm the choice.", reason: q.Prompt, answer: &gamecore.Answer{Verb: gamecore.Choose, Models: q.Pick.Suggested}}
	case q.TakesOrders:
		return direction{order: "Leave everyone where they stand.", reason: q.Prompt, answer: &gamecore.Answer{Verb: gamecore.Done}}
	default:
		return directPrompt(q, done)
	}
}

// directPrompt suggests a prompt's likeliest answer, and says what the prompt is about.
func directPrompt(q *gamecore.Question, done progress) direction {
	i := slices.IndexFunc(q.Options, func(o gamecore.Option) bool { return o.Refusal == "" && !o.NeedsSpot })
	if i < 0 {
		return direction{order: "Click a shaded spot.", reason: q.Prompt}
	}
	o := q.Options[i]
	d := direction{order: "Choose “" + o.Label + "”.", reason: q.Prompt, answer: &o.Answer}
	switch {
	case q.ID == askReroll && o.Rule == luckRule && !done[luck]:
		d.lesson = luck
		d.order = "Bad roll! Spend Luck to throw it again."
		d.reason = "The cast shares a pool of Luck, counted at the top right. A point re-rolls any die that goes against you."
	case q.ID == askReroll && o.Rule == luckRule:
		d.order = "Spend Luck again, if you like."
		d.reason = "Each survivor can spend one point a turn, and the pool refills only slowly."
	case q.ID == askReroll && o.Rule == appreciationRule:
		d.order = "Let the audience help."
		d.reason = "Audience Appreciation nudges a die by one for each point. What you don't spend this turn is lost."
	case q.ID == askFreeAttack:
		d.lesson = melee
		d.order = "Make the free attack."
		d.reason = "A charge earns an attack with a bonus. Each button shows its odds."
	case q.ID == askBlow:
		d.lesson = melee
		d.order = "A hit! Choose “" + o.Label + "”."
		d.reason = "A blow can do harm, if a second roll allows. Knocking down or pushing back needs no roll."
	}
	return d
}

// directTokens gives the tokens to those whom the lessons still need.
func directTokens(g *gamecore.Game, done progress) direction {
	pick := g.Question().Pick
	var wanted []gamecore.ModelID
	for _, l := range done.missing() {
		wanted = append(wanted, leadOf(l))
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
	return direction{
		tokens, order, "Only half of the cast can act in a turn. You choose who: an activation token is worth two actions.",
		&gamecore.Answer{Verb: gamecore.Choose, Models: chosen},
	}
}

// leadOf returns the survivor best placed to play a lesson, or zero.
func leadOf(l lesson) gamecore.ModelID {
	return map[lesson]gamecore.ModelID{moving: mack, shooting: mack, barricades: rosa, melee: biscuit}[l]
}
