package main

import (
	"log"
	"math"
	"reflect"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/ai/value"
)

const weightsHeading = `# What the computer values under each ruleset. gamecore/weights.go explains the keys.
# Written by: go run ./gamecore/ai/fit weights RULES

`

// nudge is how far the logarithm of a weight is moved, either way.
const nudge = 0.35

// point is the logarithms of the weights, in the order of their fields.
type point []float64

func pointOf(w gamecore.Weights) (p point) {
	for _, field := range reflect.ValueOf(w).Fields() {
		p = append(p, math.Log(max(float64(field.Int()), 1)))
	}
	return p
}

// weights returns those that lie some way along a direction from a point.
func (p point) weights(direction point, by float64) *gamecore.Weights {
	var w gamecore.Weights
	for i := range p {
		reflect.ValueOf(&w).Elem().Field(i).SetInt(int64(math.Round(math.Exp(p[i] + by*direction[i]))))
	}
	return &w
}

// pair is two games on the same dice, with opposite nudges.
type pair struct {
	direction point
	up, down  float64
}

// fitWeights plays each game with the weights nudged at random, and again on the same dice
// with the opposite nudge. After each round they move toward whichever did better.
func (f *fitter) fitWeights(start gamecore.Weights) (gamecore.Weights, error) {
	p := pointOf(start)
	for round := range f.rounds {
		pairs, err := f.playPairs(p)
		if err != nil {
			return start, err
		}
		// The step is the slope in units of its own noise, and shrinks toward the end.
		var mean, spread float64
		for _, g := range pairs {
			mean += (g.up + g.down) / float64(2*len(pairs))
			spread += (g.up - g.down) * (g.up - g.down)
		}
		step := f.rate * nudge / 4 * (1 - 0.7*float64(round)/float64(f.rounds)) / max(math.Sqrt(spread), 1e-9)
		for _, g := range pairs {
			for i := range p {
				p[i] += step * (g.up - g.down) * g.direction[i]
			}
		}
		log.Printf("round %d: %.3f", round+1, mean)
	}
	return *p.weights(p, 0), nil
}

func (f *fitter) playPairs(p point) ([]pair, error) {
	pairs := make([]pair, f.games/f.rounds/2)
	for i := range pairs {
		for range p {
			pairs[i].direction = append(pairs[i].direction, float64(2*f.random.IntN(2)-1))
		}
	}
	return pairs, f.eachGame(len(pairs), func(i int, t table, seed gamecore.Seed) (err error) {
		g := &pairs[i]
		if g.up, err = t.playWith(p.weights(g.direction, nudge), seed); err == nil {
			g.down, err = t.playWith(p.weights(g.direction, -nudge), seed)
		}
		return err
	})
}

// playWith returns how well the first side does with some weights, from 0 to 1.
func (t table) playWith(w *gamecore.Weights, seed gamecore.Seed) (float64, error) {
	g, err := t.start(seed)
	if err != nil {
		return 0, err
	}
	players := ai.Players(g.Setup().Seats)
	players[0] = func(g *gamecore.Game) gamecore.Answer {
		return g.Advise(gamecore.Brief{Level: gamecore.Scripted, Weights: w}).Answer
	}
	err = g.PlayOut(gamecore.Playout{Players: players, Limit: answerLimit, Quiet: true})
	return fraction(value.Outcome(g, 0)), err
}

func fraction(c value.Chance) float64 { return float64(c) / float64(value.Certain) }
