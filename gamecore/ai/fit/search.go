package main

import (
	"log"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"

	"golang.org/x/sync/errgroup"

	"deadair/gamecore"
)

// firstSeed keeps the games and the tables apart from those that the benchmarks report.
const firstSeed = 1_000_000

// nudge is how far the logarithm of a weight is moved, either way.
const nudge = 0.35

type fitter struct {
	seed          uint64
	rounds, pairs int
	rate          float64
	tables        []table
}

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

func (f *fitter) fit(start gamecore.Weights) (gamecore.Weights, error) {
	random := rand.New(rand.NewPCG(f.seed, 0))
	p := pointOf(start)
	for round := range f.rounds {
		pairs, err := f.playRound(p, random)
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

func (f *fitter) playRound(p point, random *rand.Rand) ([]pair, error) {
	pairs := make([]pair, f.pairs)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range pairs {
		g := &pairs[i]
		for range p {
			g.direction = append(g.direction, float64(2*random.IntN(2)-1))
		}
		t, seed := f.tables[i%len(f.tables)], gamecore.Seed(firstSeed+random.Uint64N(1<<30))
		group.Go(func() (err error) {
			if g.up, err = t.play(p.weights(g.direction, nudge), seed); err == nil {
				g.down, err = t.play(p.weights(g.direction, -nudge), seed)
			}
			return err
		})
	}
	return pairs, group.Wait()
}
