package ai_test

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

// BenchmarkGames plays whole games of each episode on one core.
func BenchmarkGames(b *testing.B) {
	for _, level := range []gamecore.Level{gamecore.Scripted, gamecore.Random} {
		for _, entry := range maps.Builtin() {
			b.Run(string(level)+"/"+string(entry.ID), func(b *testing.B) {
				measure(b, entry.Episode, level, 1)
			})
		}
	}
}

func measure(b *testing.B, e *maps.Episode, level gamecore.Level, jobs int) ai.Tally {
	rules, err := rulesets.All().Find(e.Rules)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	tally, err := ai.Simulate(b.Context(), ai.Batch{
		Rules: rules, Games: b.N, Jobs: jobs, Setup: gamecore.Setup{Episode: e, Seats: gamecore.Seats(level, level), Seed: 1},
	})
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
	return tally
}
