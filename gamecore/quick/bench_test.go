package quick

import (
	"flag"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
)

var firstSeed = flag.Uint64("first-seed", 500_000, "the first of the benchmarks' seeds")

// benchSeed steps through both the tasks and the places.
func benchSeed(i int) Seed { return Seed(*firstSeed) + Seed(i*(len(tasks)+1)) }

func BenchmarkMake(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		if _, err := Make(b.Context(), benchSeed(i)); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkFairness plays each table 100 times more, on dice that its check did not use.
func BenchmarkFairness(b *testing.B) {
	const games = 100
	var shares []int
	for i := 0; b.Loop(); i++ {
		table, err := Make(b.Context(), benchSeed(i))
		if err != nil {
			b.Fatal(err)
		}
		rules, _ := rulesets.All().For(table.Episode)
		setup := gamecore.Setup{Episode: table.Episode, Seats: gamecore.Seats(gamecore.Scripted, gamecore.Scripted)}
		tally, err := ai.Simulate(b.Context(), ai.Batch{Rules: rules, Setup: setup, Games: games, Jobs: 1})
		if err != nil {
			b.Fatal(err)
		}
		shares = append(shares, 100*tally.Wins[0]/games)
	}
	slices.Sort(shares)
	b.Logf("the living's shares: %v", shares)
	b.ReportMetric(float64(shares[len(shares)/2]), "%median")
	b.ReportMetric(0, "ns/op")
}
