package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// forecast plays a piece of the rules on a copy of the game, once for each way
// the dice can fall, with one model in focus. Nothing is spent but what
// comes back next turn, and every blow is struck to harm.
func (g *game) forecast(focus gamecore.ModelID, play func(trial *game), tally func(trial *game, chance float64)) {
	gamecore.Forecast(thrifty, func(f *gamecore.Future) {
		trial := g.clone()
		trial.Step, trial.focus = f.Begin(&trial.Board), focus
		play(trial)
		tally(trial, f.Chance())
	})
}

// thrifty answers the questions that come up in a forecast.
func thrifty(q *gamecore.Question) gamecore.Answer {
	policy := func(habit gamecore.HabitID) gamecore.Policy {
		switch habit {
		case ownLuckHabit, idleLuckHabit, hitLuckHabit, harmLuckHabit, hordeLuckHabit, appreciationHabit, helmetHabit, textbookHabit:
			return gamecore.Never
		}
		return gamecore.Always
	}
	if a, ok := q.Standing(policy); ok {
		return a
	}
	return answerIf(q, q.ID != askChange && q.ID != askObeyMe)
}

// chanceThat is the probability that play returns true.
func (g *game) chanceThat(focus gamecore.ModelID, play func(trial *game) bool) (p float64) {
	var happened bool
	g.forecast(focus, func(trial *game) { happened = play(trial) }, func(_ *game, chance float64) {
		if happened {
			p += chance
		}
	})
	return p
}

// ownWound is the worth of a wound to one's own side, where to fell an enemy is worth 1.
const ownWound = -4

// riskTo is the chance that play takes a Hit from a model, as one side sees it.
func (g *game) riskTo(id gamecore.ModelID, viewer gamecore.Side, play func(trial *game)) gamecore.Chance {
	u := g.Unit(id)
	worth := 0.0
	if u.Side == viewer {
		worth = ownWound
	}
	return gamecore.Chance{Label: u.Name + " is wounded", Bad: u.Side == viewer, Worth: worth, P: g.chanceThat(id, func(trial *game) bool {
		play(trial)
		return trial.Unit(id).Hits < u.Hits
	})}
}

// attackOdds are the chances of what an attack does to its target and its maker.
type attackOdds struct {
	hit, stunned, wounded, down, removed, stalled, backfire float64
}

// oddsOf forecasts an attack, which returns its number of hits.
func (g *game) oddsOf(u, target unit, attack func(trial *game) int) (o attackOdds) {
	var hits int
	g.forecast(target.ID, func(trial *game) { hits = attack(trial) }, func(trial *game, chance float64) {
		add := func(total *float64, happened bool) {
			if happened {
				*total += chance
			}
		}
		by, at := trial.Unit(u.ID), trial.Unit(target.ID)
		add(&o.hit, hits > 0)
		add(&o.stunned, at.stunned() && !target.stunned())
		add(&o.wounded, at.Hits < target.Hits)
		add(&o.down, at.Hits == 0)
		add(&o.removed, at.Posture == gamecore.Removed)
		add(&o.stalled, by.Stalled != u.Stalled)
		add(&o.backfire, by.Hits < u.Hits)
	})
	return o
}

// chances words the odds that are worth showing.
func (o attackOdds) chances(u, target unit, at *catalogue.Attack) []gamecore.Chance {
	list := []gamecore.Chance{{Label: "Hit", P: o.hit}}
	add := func(show bool, label string, p, worth float64) {
		if show && p > 0 {
			list = append(list, gamecore.Chance{Label: label, P: p, Worth: worth, Bad: worth < 0})
		}
	}
	add(true, "Stunned", o.stunned, 0.35)
	add(target.Hits > 1, "Wounded", o.wounded, 0.6)
	add(true, "Goes down", o.down, 1)
	add(target.Has(hardToKill), "Destroyed for good", o.removed, 0.5)
	add(at.Is(catalogue.CutsOut), "Cuts out", o.stalled, -0.2)
	add(!at.Is(catalogue.CutsOut), "Jams", o.stalled, -0.2)
	add(at.Blast == 0 && !target.Has(unstableInnards), u.Name+" is wounded", o.backfire, ownWound)
	return list
}
