// Package value judges a position: how well a side is likely to do from there. Each ruleset
// has a small neural network for it in assets/tactics, which `go run ./gamecore/ai/fit value` writes.
package value

import (
	"sync"

	"deadair/assets"
	"deadair/gamecore"
	"deadair/maps"
)

// Chance is in ten-thousandths. It is mostly that of winning, and partly the margin.
type Chance int

// Certain is a win by the widest margin.
const Certain Chance = 10_000

// One is 1 in the network's fixed point.
const One = 1000

// farthest is how many spreads from its centre an input can count as. A table unlike
// any that was fitted on is then judged as the most like it.
const farthest = 4

// Net has one hidden layer. The zero value goes by the ruleset's own estimate alone.
type Net struct {
	// Centre and Spread are each input's mean and standard deviation, times One.
	Centre []int `toml:"centre"`
	Spread []int `toml:"spread"`
	// Hidden has a row for each unit: a weight for each input, and a bias.
	Hidden [][]int `toml:"hidden"`
	// Output has a weight for each unit, and a bias.
	Output []int `toml:"output"`
}

var nets = sync.OnceValue(func() map[maps.RulesID]Net {
	return *assets.Decode[map[maps.RulesID]Net]("tactics", "value.toml")
})

// NetFor returns a ruleset's network.
func NetFor(rules maps.RulesID) Net { return nets()[rules] }

// Of judges a game for a side. The dead have what the best placed of the living have not.
func (n Net) Of(g *gamecore.Game, side gamecore.Side) Chance {
	sides := g.Rules().Sides()
	switch {
	case g.Board().Result.Over:
		return Outcome(g, side)
	case !sides[side].Undead:
		return n.Judge(Inputs(g, side))
	}
	var best Chance
	for _, seat := range g.Setup().Seats {
		if !sides[seat.Side].Undead {
			best = max(best, n.Of(g, seat.Side))
		}
	}
	return Certain - best
}

// Outcome is the value of a game that is over. The margin gives a slope where nearly every game is won, or lost.
func Outcome(g *gamecore.Game, side gamecore.Side) Chance {
	const forResult = 85
	var result Chance
	switch r := &g.Board().Result; {
	case r.Draw || !r.Over:
		result = Certain / 3
	case r.Winner == side:
		result = Certain
	}
	return (result*forResult + squash(prior(g.Evaluate(side)))*(100-forResult)) / 100
}

// Inputs are a living side's features, after the ruleset's own estimate of its lead.
func Inputs(g *gamecore.Game, side gamecore.Side) gamecore.Features {
	return append(gamecore.Features{g.Evaluate(side)}, g.Features(side)...)
}

// Judge runs the network.
func (n Net) Judge(inputs gamecore.Features) Chance {
	if len(n.Hidden) == 0 {
		return squash(prior(inputs[0]))
	}
	scaled := n.Scale(inputs)
	sum := n.Output[len(n.Hidden)] * One
	for i, row := range n.Hidden {
		unit := row[len(scaled)] * One
		for j, x := range scaled {
			unit += row[j] * x
		}
		sum += n.Output[i] * max(unit/One, 0)
	}
	return squash(sum / One)
}

// Scale returns each input as spreads from its centre, times One. One that never varied counts for nothing.
func (n Net) Scale(inputs gamecore.Features) []int {
	scaled := make([]int, len(inputs))
	for i, x := range inputs {
		if n.Spread[i] > 0 {
			scaled[i] = min(max((x*One-n.Centre[i])*One/n.Spread[i], -farthest*One), farthest*One)
		}
	}
	return scaled
}

// prior takes a lead of four points for odds of three to one.
func prior(lead int) int { return lead / 4 }

// squash is an S curve, through a quarter at -One and three quarters at One.
func squash(x int) Chance {
	return Certain/2 + Certain/2*Chance(x)/Chance(One+max(x, -x))
}
