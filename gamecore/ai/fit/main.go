// Fit tunes what the computer knows of one ruleset by self-play, and writes it to assets/tactics.
//
//	go run ./gamecore/ai/fit [flags] weights|value RULES [EPISODE_FILE...]
//
// The weights choose the scripted level's orders. The value judges the planner's futures.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"github.com/pelletier/go-toml/v2"

	"deadair/internal/disk"
	"deadair/maps"
)

// firstSeed keeps the games and the tables apart from those that the benchmarks report.
const firstSeed = 1_000_000

type fitter struct {
	games, rounds int
	rate          float64
	random        *rand.Rand
	tables        []table
}

func main() {
	const usage = "usage: go run ./gamecore/ai/fit [flags] weights|value RULES [EPISODE_FILE...]"
	var f fitter
	seed := flag.Uint64("seed", 1, "decides the tables, the dice and every other choice")
	flag.IntVar(&f.games, "games", 16_000, "games to play in all")
	flag.IntVar(&f.rounds, "rounds", 24, "times to move the weights, or to go through the value's games")
	flag.Float64Var(&f.rate, "rate", 1, "how far the first rounds move them")
	flag.Parse()
	if flag.NArg() < 2 {
		log.Fatal(usage)
	}
	rules := maps.RulesID(flag.Arg(1))
	f.random = rand.New(rand.NewPCG(*seed, 0))
	var err error
	if f.tables, err = tablesFor(rules, flag.Args()[2:], *seed); err != nil {
		log.Fatal(err)
	}
	switch flag.Arg(0) {
	case "weights":
		err = rewrite("assets/tactics/weights.toml", weightsHeading, rules, f.fitWeights)
	case "value":
		err = rewrite("assets/tactics/value.toml", valueHeading, rules, f.fitValue)
	default:
		log.Fatal(usage)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// rewrite replaces one ruleset's table in a file with what fit makes of it.
func rewrite[T any](path, heading string, rules maps.RulesID, fit func(T) (T, error)) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	all := map[maps.RulesID]T{}
	if err := toml.Unmarshal(data, &all); err != nil {
		return err
	}
	if all[rules], err = fit(all[rules]); err != nil {
		return err
	}
	if data, err = toml.Marshal(all); err != nil {
		return err
	}
	return disk.Write(path, append([]byte(heading), data...))
}
