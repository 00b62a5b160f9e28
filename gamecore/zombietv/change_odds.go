package zombietv

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
)

// These say what would come of each answer to a question in the middle of an attack or a test.

// with returns the throw's dice, with one of them replaced.
func (th *throw) with(i int, other die) []die {
	dice := slices.Clone(th.dice)
	dice[i] = other
	return dice
}

// bestFace is the face that is likeliest to make a test go a side's way.
func (t *test) bestFace(side gamecore.Side) gamecore.Face {
	if t.favours(side) {
		return gamecore.Face(t.Die)
	}
	return 1
}

// futile reports whether a test would pass and fail just as it does now, if die i were another.
func (th *throw) futile(side gamecore.Side, i int, other die) bool {
	if th.Need == 0 || th.means != nil {
		return false
	}
	now := th.read(th.dice)
	was := th.dice[i]
	th.dice[i] = other
	then := th.read(th.dice)
	th.dice[i] = was
	mended := th.mishap && side == th.side && then.ones < now.ones
	return then.passes == now.passes && !mended
}

// result words what some dice come to.
func (t *test) result(dice []die) string {
	o := t.read(dice)
	switch {
	case t.means != nil:
		return t.means(o.total)
	case t.kind == distanceRoll && !o.passed():
		return fmt.Sprintf(`only %d"`, o.total)
	case t.Need == 0:
		return "a " + strconv.Itoa(o.total)
	case t.mishap && o.ones > 0:
		return t.passOrFail(o) + ", with a mishap"
	}
	return t.passOrFail(o)
}

// foretellQuestion previews an answer to one of the questions that have no order behind them.
func (g *game) foretellQuestion(a gamecore.Answer, p *gamecore.Preview) {
	q := g.Asked()
	if !slices.ContainsFunc(q.Options, func(o gamecore.Option) bool { return o.Same(a) }) {
		return
	}
	accepted := a.Verb == gamecore.Accept
	switch {
	case q.ID == askChange:
		g.foretellChange(g.Seats[q.Seat].Side, a, p)
	case q.ID == askBlow && (a.Verb == wound || a.Verb == stun):
		g.foretellBlow(a.Verb == stun, p)
	case q.ID == askSignature:
		p.Odds = []gamecore.Chance{{Label: "passes", P: g.chanceThat(q.Other, func(trial *game) bool { return g.flourished(trial, accepted) })}}
	case q.ID == askDodge && accepted:
		*p = g.previewDodge(g.Unit(q.Model))
	case q.Habit == helmetHabit && accepted:
		*p = g.previewTest("Crash Helmet", "it holds", helmetTest(g.Unit(q.Model)))
	case q.ID == askItem && accepted:
		p.Odds = []gamecore.Chance{{Label: g.contested.pass, P: 1}}
	case q.ID == askItem:
		p.Odds = []gamecore.Chance{{Label: g.contested.result(g.contested.dice), P: 1}}
	}
}

func (g *game) foretellChange(side gamecore.Side, a gamecore.Answer, p *gamecore.Preview) {
	th := &throw{g.contested.test, slices.Clone(g.contested.dice), g.contested.shown}
	dice := th.dice
	switch a.Verb {
	case rerollDie:
		p.Rolls = []gamecore.Roll{th.forReroll()}
		p.Odds = g.rerollOdds(th, side)
		return
	case applaud:
		shifts := g.shifts(th, side)
		s := shifts[slices.IndexFunc(shifts, func(c change) bool { return c.Same(a) })].shift
		dice = th.with(s.die, s.moved(th))
	}
	p.Odds = []gamecore.Chance{{Label: th.result(dice), P: 1}}
}

// rerollOdds gives the chance of each other result, the best first. Worse ones are counted together.
func (g *game) rerollOdds(th *throw, side gamecore.Side) (odds []gamecore.Chance) {
	i := th.bestProspect(side).die
	id := g.affected(th.test, side)
	now := th.verdictFor(side, th.dice)
	worths := map[string]int{}
	var dice []die
	g.forecast(id, func(trial *game) {
		dice = th.with(i, trial.throwAgain(th, i, trial.Unit(id)))
	}, func(_ *game, chance float64) {
		c := gamecore.Chance{Label: th.result(dice), P: chance}
		worth := th.verdictFor(side, dice).worth
		if c.Label == th.result(th.dice) {
			return
		}
		if worth < now.worth {
			c.Label, c.Bad = "worse", true
		}
		worths[c.Label] = worth
		if j := slices.IndexFunc(odds, func(other gamecore.Chance) bool { return other.Label == c.Label }); j >= 0 {
			odds[j].P += chance
		} else {
			odds = append(odds, c)
		}
	})
	slices.SortStableFunc(odds, func(a, b gamecore.Chance) int { return cmp.Compare(worths[b.Label], worths[a.Label]) })
	return odds
}

// foretellBlow gives the chance that a hit which has landed does its harm.
func (g *game) foretellBlow(stuns bool, p *gamecore.Preview) {
	h := *g.landing
	h.stuns = stuns
	t := g.woundTest(&h)
	p.Rolls = []gamecore.Roll{t.Roll}
	p.Odds = []gamecore.Chance{{Label: t.pass, P: g.chanceThat(h.victim, func(trial *game) bool { return trial.wounds(&h) })}}
}
