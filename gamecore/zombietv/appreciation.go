package zombietv

import (
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
)

var appreciation = gamecore.Term{Rule: "audience-appreciation", Text: "Audience Appreciation"}

const (
	applaud gamecore.Verb = "applaud"
	encore  gamecore.Verb = "encore"
	// encoreCost buys one more activation.
	encoreCost = 2
)

// applause returns the tokens that a side can spend now: only in its own action phase.
func (g *game) applause(side gamecore.Side) int {
	if !g.inActionPhase() || g.Board.Acting != side {
		return 0
	}
	return g.Board.Count(side, appreciation.Rule)
}

func (g *game) spendApplause(side gamecore.Side, n int) {
	g.setCounter(side, appreciation, g.applause(side)-n)
}

// lapseApplause takes away what a side has not spent by the end of its phase.
func (g *game) lapseApplause(side gamecore.Side) {
	if n := g.applause(side); n > 0 {
		g.note(0, appreciation.Rule, fmt.Sprintf("The %s' %d %s goes unspent, and is lost.", sideIDs[side], n, appreciation.Text))
	}
	g.setCounter(side, appreciation, 0)
}

// lapseWarning says what ending the phase would do to a side's Audience Appreciation, if it has any.
func (g *game) lapseWarning(side gamecore.Side) string {
	n := g.applause(side)
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n) + " " + appreciation.Text + " is lost when the phase ends."
}

// canEncore reports whether a side could buy an activation token.
func (g *game) canEncore(side gamecore.Side) bool {
	return g.applause(side) >= encoreCost && g.count(side, unit.awaitsToken) > 0
}

// shift is Audience Appreciation spent on one die, and what would come of it.
type shift struct {
	die, by int
	verdict
}

func (s shift) cost() int { return max(s.by, -s.by) }

// moved returns the die as the shift would leave it.
func (s shift) moved(th *throw) die {
	d := th.dice[s.die]
	d.bonus += s.by
	return d
}

// shifts lists the cheapest way to each other result that the audience can give a side, the best first.
func (g *game) shifts(th *throw, side gamecore.Side) (changes []change) {
	// A side adjusts its own rolls, except that an Unlucky model's are the opponent's.
	owner := th.side
	if th.by != 0 && g.Unit(th.by).Has(unlucky) {
		owner = opponent(g.Unit(th.by).Side)
	}
	if side != owner || g.applause(side) == 0 {
		return nil
	}
	now := th.verdictFor(side, th.dice)
	var found []shift
	for n := 1; n <= g.applause(side); n++ {
		for i, d := range th.dice {
			for _, by := range [...]int{n, -n} {
				moved := d
				moved.bonus += by
				if d.shifted || th.Need == 0 && (moved.total() < 1 || moved.total() > int(th.Die)) {
					continue
				}
				s := shift{i, by, th.verdictWith(side, i, moved)}
				if s.preferableTo(now) && !slices.ContainsFunc(found, func(other shift) bool { return other.verdict == s.verdict }) {
					found = append(found, s)
				}
			}
		}
	}
	slices.SortStableFunc(found, func(a, b shift) int { return b.worth - a.worth })
	for _, s := range found {
		o := gamecore.Option{
			Answer: gamecore.Answer{Verb: applaud, Variant: strconv.Itoa(s.by)},
			Label:  fmt.Sprintf("Spend %d %s: %+d", s.cost(), appreciation.Text, s.by),
			Rule:   appreciation.Rule, Habit: appreciationHabit, Debatable: s.worth == now.worth, Futile: th.futile(side, s.die, s.moved(th)),
		}
		changes = append(changes, change{o, func() { g.applaud(th, side, s) }, s})
	}
	return changes
}

func (g *game) applaud(th *throw, side gamecore.Side, s shift) {
	g.spendApplause(side, s.cost())
	d := &th.dice[s.die]
	r := th.Roll
	if d.rerolled {
		r = th.forReroll()
	}
	r.Modifiers = append(slices.Clip(r.Modifiers), gamecore.Modifier{Term: appreciation, Value: s.by})
	r.Restated = true
	d.bonus += s.by
	d.shifted = true
	g.showChanged(th, s.die, r, "The audience cheers:")
}

// encoreOrder buys an activation token.
func encoreOrder() order {
	return order{
		verb: encore, kind: gamecore.SpecialOrder, rule: appreciation.Rule, outside: true,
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
