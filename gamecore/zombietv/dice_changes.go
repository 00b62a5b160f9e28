package zombietv

import (
	"slices"

	"deadair/gamecore"
)

const askChange gamecore.QuestionID = "reroll"

// change is one way for a side to alter a throw.
type change struct {
	gamecore.Option
	make func()
	// shift is the audience's, and zero for a re-roll.
	shift shift
}

// contest offers each side every way that it has to change a throw, in one
// question, until neither wants to. The side that threw is asked first.
func (g *game) contest(th *throw) {
	g.contested = th
	side := th.side
	for passes := 0; passes < 2; {
		if g.offerChanges(th, side) {
			passes = 0
			continue
		}
		passes++
		side = opponent(side)
	}
}

// offerChanges reports whether the side changed anything.
func (g *game) offerChanges(th *throw, side gamecore.Side) bool {
	rerolls, prompt := g.rerolls(th, side)
	shifts := g.shifts(th, side)
	if len(rerolls)+len(shifts) == 0 {
		return false
	}
	if len(rerolls) == 0 {
		prompt = "The audience can change this roll."
	}
	// What costs least comes first: free re-rolls, then tokens that will not keep, then Luck.
	free := 0
	for free < len(rerolls) && rerolls[free].Habit == freeRerollHabit {
		free++
	}
	changes := slices.Insert(rerolls, free, shifts...)
	q := gamecore.Question{ID: askChange, Model: g.affected(th.test, side), Roll: th.shown, Prompt: prompt}
	q.Other = th.against
	if q.Model == th.against {
		q.Other = th.by
	}
	for _, c := range changes {
		c.Debatable = c.Debatable || th.deliberate
		q.Options = append(q.Options, c.Option)
	}
	q.Options = append(q.Options, option(gamecore.Decline, "Keep it"))
	a := g.Ask(side, q)
	i := slices.IndexFunc(changes, func(c change) bool { return c.Same(a) })
	if i >= 0 {
		changes[i].make()
	}
	return i >= 0
}
