package ai_test

import (
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/maps"
)

// Each benchmark of a target has a fixed size, and reports the target's own
// figure. Run them with -benchtime=1x; -short makes them tiny.

const cabin = "the-cabin-in-the-woods"

func episode(id string) *maps.Episode { return must(maps.Open(id)).Episode }

// versus seats one side at a level, and the other at another.
func versus(e *maps.Episode, side int, level, against gamecore.Level) gamecore.Setup {
	levels := slices.Repeat([]gamecore.Level{against}, len(rulesOf(e).Sides()))
	levels[side] = level
	return gamecore.Setup{Episode: e, Seats: gamecore.Seats(levels...), Seed: 1}
}

func scripted(e *maps.Episode) gamecore.Setup {
	return versus(e, 0, gamecore.Scripted, gamecore.Scripted)
}

// run plays games that must all finish, as the simulate command does, and times them.
func run(b *testing.B, setup gamecore.Setup, games, jobs int) (ai.Tally, time.Duration) {
	return runBatch(b, ai.Batch{Rules: rulesOf(setup.Episode), Setup: setup, Games: games, Jobs: jobs})
}

func runBatch(b *testing.B, batch ai.Batch) (ai.Tally, time.Duration) {
	defer debug.SetGCPercent(debug.SetGCPercent(ai.BatchGCPercent))
	began := time.Now()
	tally, err := ai.Simulate(b.Context(), batch)
	if err != nil || tally.Unfinished > 0 {
		b.Fatalf("%d games did not finish: %v", tally.Unfinished, err)
	}
	return tally, time.Since(began)
}

func percent(count, of int) float64 { return 100 * float64(count) / float64(of) }

// eachSide runs a sub-benchmark for each side that is played in each built-in episode.
func eachSide(b *testing.B, measure func(b *testing.B, e *maps.Episode, side int)) {
	for _, entry := range maps.Builtin() {
		for side, info := range rulesOf(entry.Episode).Sides() {
			if !info.Automatic {
				b.Run(string(entry.ID)+"/"+string(info.ID), func(b *testing.B) { measure(b, entry.Episode, side) })
			}
		}
	}
}

// BenchmarkGames is for profiling: an operation is one whole game, in one job.
func BenchmarkGames(b *testing.B) {
	for _, level := range []gamecore.Level{gamecore.Scripted, gamecore.Random} {
		for _, entry := range maps.Builtin() {
			b.Run(string(level)+"/"+string(entry.ID), func(b *testing.B) {
				b.ReportAllocs()
				_, took := run(b, versus(entry.Episode, 0, level, level), b.N, 1)
				b.ReportMetric(float64(b.N)/took.Seconds(), "games/s")
			})
		}
	}
}
