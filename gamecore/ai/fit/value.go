package main

import (
	"log"
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/ai/value"
)

const valueHeading = `# How the planner judges a position under each ruleset. gamecore/ai/value explains the keys.
# Written by: go run ./gamecore/ai/fit value RULES

`

// history is one living side's game: its turns, and how it ended.
type history struct {
	turns   []turn
	outcome float64
}

// turn is the position as one began. It is usual if every side then kept to its usual plan.
type turn struct {
	inputs gamecore.Features
	usual  bool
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

// lessons pairs each position with a blend of the outcome and of what the net makes of the turns between, which
// is less noisy than the outcome alone. This is TD(λ). The value is that of usual play, so nothing is passed back over any other turn.
func lessons(net value.Net, histories []history) (all []lesson) {
	const lambda = 0.7
	for _, h := range histories {
		target := h.outcome
		for _, t := range slices.Backward(h.turns) {
			judged := fraction(net.Judge(t.inputs))
			if !t.usual {
				target = judged
				continue
			}
			all = append(all, lesson{net.Scale(t.inputs), target})
			target = lambda*target + (1-lambda)*judged
		}
	}
	return all
}

func rootMeanSquare(net value.Net, histories []history) float64 {
	var sum, count float64
	for _, h := range histories {
		for _, t := range h.turns {
			miss := fraction(net.Judge(t.inputs)) - h.outcome
			sum += miss * miss
			count++
		}
	}
	return math.Sqrt(sum / count)
}
