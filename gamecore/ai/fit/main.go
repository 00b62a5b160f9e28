// Fit tunes one ruleset's weights by self-play, and writes them to assets/tactics/weights.toml.
//
//	go run ./gamecore/ai/fit [flags] RULES [EPISODE_FILE...]
//
// Each game of a round is played with the weights nudged at random, and again on the same
// dice with the opposite nudge. The weights then move toward whichever did better.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/pelletier/go-toml/v2"

	"deadair/gamecore"
	"deadair/internal/disk"
	"deadair/maps"
)

const (
	weightsFile = "assets/tactics/weights.toml"
	heading     = "# What the computer values under each ruleset. gamecore/weights.go explains the keys.\n# Written by: go run ./gamecore/ai/fit RULES\n\n"
)

func main() {
	var f fitter
	flag.Uint64Var(&f.seed, "seed", 1, "decides the tables, the dice and the nudges")
	flag.IntVar(&f.rounds, "rounds", 40, "times to move the weights")
	flag.IntVar(&f.pairs, "pairs", 200, "pairs of games in a round")
	flag.Float64Var(&f.rate, "rate", 1, "how far the first rounds move the weights")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: go run ./gamecore/ai/fit [flags] RULES [EPISODE_FILE...]")
	}
	if err := f.run(maps.RulesID(flag.Arg(0)), flag.Args()[1:]); err != nil {
		log.Fatal(err)
	}
}

func (f *fitter) run(rules maps.RulesID, files []string) error {
	data, err := os.ReadFile(weightsFile)
	if err != nil {
		return err
	}
	var all map[maps.RulesID]gamecore.Weights
	if err := toml.Unmarshal(data, &all); err != nil {
		return err
	}
	start, ok := all[rules]
	if !ok {
		return fmt.Errorf("%s has no table for %q", weightsFile, rules)
	}
	if f.tables, err = tablesFor(rules, files, f.seed); err != nil {
		return err
	}
	if all[rules], err = f.fit(start); err != nil {
		return err
	}
	if data, err = toml.Marshal(all); err != nil {
		return err
	}
	return disk.Write(weightsFile, append([]byte(heading), data...))
}
