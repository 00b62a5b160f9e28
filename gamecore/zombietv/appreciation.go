package zombietv

import (
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
)

var appreciation = gamecore.Term{Rule: "audience-appreciation", Text: "Audience Appreciation"}

const (
	askAppreciation gamecore.QuestionID = "appreciation"
	applaud         gamecore.Verb       = "applaud"
	encore          gamecore.Verb       = "encore"
	// encoreCost buys one more activation.
	encoreCost = 2
)

// applause returns the tokens that a side can spend now: only in its own action phase.
func (g *game) applause(side gamecore.Side) int {
	if g.Stage != actionStage || g.Table.Acting != side {
		return 0
	}
	return g.Table.Count(side, appreciation.Rule)
}

func (g *game) spendApplause(side gamecore.Side, n int) {
	g.setCounter(side, appreciation, g.applause(side)-n)
}

// offerAppreciation lets the acting side shift a die, if that would change its result.
func (g *game) offerAppreciation(t *test, dice []die, i int, shown **gamecore.Roll) {
	side := g.Table.Acting
	purse := g.applause(side)
	// A side adjusts its own rolls, except that an Unlucky model's are the opponent's.
	owner := t.side
	if t.by != 0 && g.unit(t.by).has(unlucky) {
		owner = opponent(g.unit(t.by).Side)
	}
	if purse == 0 || side != owner || !t.wants(side, dice, i) || t.kind == hitRoll && dice[i].face == 1 {
		return
	}
	cost, sign := int(t.Need)-dice[i].total(), 1
	if !t.favours(side) {
		cost, sign = dice[i].total()-int(t.Need)+1, -1
	}
	q := gamecore.Question{
		ID: askAppreciation, Model: t.by, Roll: *shown, Habit: appreciationHabit,
		Prompt: fmt.Sprintf("The audience can change this roll. You have %d Audience Appreciation.", purse),
	}
	for n := min(cost, purse); n == cost || t.graded && n > 0; n-- {
		q.Options = append(q.Options, gamecore.Option{
			Answer: gamecore.Answer{Verb: applaud, Variant: strconv.Itoa(n)},
			Label:  fmt.Sprintf("Spend %d for %+d", n, sign*n), Rule: appreciation.Rule,
		})
	}
	q.Options = append(q.Options, option(decline, "Keep it"))
	n, err := strconv.Atoi(g.choose(side, q).Variant)
	if err != nil {
		return // declined
	}
	g.spendApplause(side, n)
	r := t.Roll
	if dice[i].bonus != r.Bonus() {
		r = t.forReroll()
	}
	r.Modifiers = append(slices.Clip(r.Modifiers), gamecore.Modifier{Term: appreciation, Value: sign * n})
	dice[i].bonus += sign * n
	r.Restated = true
	*shown = g.show(t, r, "The audience cheers:", dice[i])
}

// encoreOrder buys an activation token.
func encoreOrder() order {
	return order{
		verb: encore, rule: appreciation.Rule, outside: true,
		help: "Spend 2 Audience Appreciation to give this model an activation token.",
		offer: func(g *game, u unit, o *offers) {
			if g.applause(u.Side) > 0 && u.awaitsToken() {
				o.add("Buy a token", gamecore.Answer{})
			}
		},
		check: func(g *game, u unit, _ gamecore.Answer) gamecore.Refusal {
			switch {
			case !u.awaitsToken():
				return "It has acted, or has a token already."
			case g.applause(u.Side) < encoreCost:
				return "Another activation costs 2 Audience Appreciation."
			}
			return ""
		},
		do: func(g *game, u unit, _ gamecore.Answer) {
			g.spendApplause(u.Side, encoreCost)
			g.note(u.ID, appreciation.Rule, "The audience calls for {model}.")
			g.mark(u, gamecore.Ready, 0)
		},
	}
}
