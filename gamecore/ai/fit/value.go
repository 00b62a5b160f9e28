package main

import (
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/ai/value"
)

const valueHeading = `# How the planner judges a position under each ruleset. gamecore/ai/value explains the keys.
# Written by: go run ./gamecore/ai/fit value RULES

`

// history is one living side's game: its position as each turn began, and how it ended.
type history struct {
	inputs  []gamecore.Features
	outcome float64
}

// fitValue learns from scratch. A tenth of the games are kept back, to show how it does on others.
func (f *fitter) fitValue(value.Net) (value.Net, error) {
	games := make([][]history, f.games)
	err := f.eachGame(f.games, func(i int, t table, seed gamecore.Seed) (err error) {
		games[i], err = t.explore(seed)
		return err
	})
	if err != nil {
		return value.Net{}, err
	}
	keptBack := slices.Concat(games[:f.games/10]...)
	studied := slices.Concat(games[f.games/10:]...)
	learner := newLearner(studied, f.random)
	for round := range f.rounds {
		learner.study(lessons(learner.net(), studied), f.rate*(1-float64(round)/float64(f.rounds)), f.random)
	}
	net := learner.net()
	log.Printf("root mean square error on the games kept back: %.3f; of the ruleset's own estimate: %.3f", rootMeanSquare(net, keptBack), rootMeanSquare(value.Net{}, keptBack))
	return net, nil
}

// explore plays a game in which the sides often follow a plan at random, as the planner's futures do.
func (t table) explore(seed gamecore.Seed) ([]history, error) {
	g, err := t.start(seed)
	if err != nil {
		return nil, err
	}
	players := ai.Players(g.Setup().Seats)
	var living []gamecore.Side
	for i, seat := range g.Setup().Seats {
		if seat.Level == gamecore.Scripted {
			players[i] = wanderer(rand.New(rand.NewPCG(uint64(seed), uint64(i))))
		}
		if !t.rules.Sides()[seat.Side].Undead {
			living = append(living, seat.Side)
		}
	}
	histories := make([]history, len(living))
	for g.Question() != nil && g.Answered() < answerLimit {
		if err := g.PlayOut(gamecore.Playout{Players: players, Limit: answerLimit, Turns: g.Board().Turn + 1, Quiet: true}); err != nil {
			return nil, err
		}
		for i, side := range living {
			if h := &histories[i]; g.Question() != nil {
				h.inputs = append(h.inputs, value.Inputs(g, side))
			} else {
				h.outcome = fraction(value.Outcome(g, side))
			}
		}
	}
	return histories, nil
}

// wanderer changes its plan in about every other turn, and as often as not to the usual one.
func wanderer(random *rand.Rand) gamecore.Player {
	var plan gamecore.PlanID
	turn := -1
	return func(g *gamecore.Game) gamecore.Answer {
		if turn != g.Board().Turn {
			if plans := g.Plans(); len(plans) > 0 {
				turn = g.Board().Turn
				switch random.IntN(4) {
				case 0:
					plan = plans[0].ID
				case 1:
					plan = plans[random.IntN(len(plans))].ID
				}
			}
		}
		return g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: plan}).Answer
	}
}

// lessons pairs each position with a blend of the outcome and of what the net makes of
// the turns between, which is less noisy than the outcome alone. This is TD(λ).
func lessons(net value.Net, histories []history) (all []lesson) {
	const lambda = 0.6
	for _, h := range histories {
		target := h.outcome
		for _, inputs := range slices.Backward(h.inputs) {
			all = append(all, lesson{net.Scale(inputs), target})
			target = lambda*target + (1-lambda)*fraction(net.Judge(inputs))
		}
	}
	return all
}

func rootMeanSquare(net value.Net, histories []history) float64 {
	var sum, count float64
	for _, h := range histories {
		for _, inputs := range h.inputs {
			miss := fraction(net.Judge(inputs)) - h.outcome
			sum += miss * miss
			count++
		}
	}
	return math.Sqrt(sum / count)
}
