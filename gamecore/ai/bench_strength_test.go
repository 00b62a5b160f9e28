package ai_test

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/maps"
)

// BenchmarkScriptedAgainstRandom has a target of 90% for each episode and side.
func BenchmarkScriptedAgainstRandom(b *testing.B) {
	eachSide(b, func(b *testing.B, e *maps.Episode, side int) {
		for b.Loop() {
			tally, _ := run(b, versus(e, side, gamecore.Scripted, gamecore.Random), slowtest.Size(400, 2), runtime.GOMAXPROCS(0))
			b.ReportMetric(percent(tally.Wins[side], tally.Games), "%won")
		}
	})
}

// BenchmarkBalance gives each episode's win rates against each of the horde's scripts.
// Between scripted players the target is that the living win 35% to 65%, with at most 15% drawn.
func BenchmarkBalance(b *testing.B) {
	for _, entry := range maps.Builtin() {
		sides := rulesOf(entry.Episode).Sides()
		for _, level := range []gamecore.Level{gamecore.Scripted, gamecore.Book} {
			horde := slices.IndexFunc(sides, func(s gamecore.SideInfo) bool { return s.Undead && slices.Contains(s.Levels, level) })
			if horde < 0 {
				continue
			}
			b.Run(string(entry.ID)+"/"+string(level), func(b *testing.B) {
				for b.Loop() {
					tally, _ := run(b, versus(entry.Episode, horde, level, gamecore.Scripted), slowtest.Size(1000, 2), runtime.GOMAXPROCS(0))
					for i, side := range sides {
						b.ReportMetric(percent(tally.Wins[i], tally.Games), "%"+string(side.ID))
					}
					b.ReportMetric(percent(tally.Draws, tally.Games), "%drawn")
					b.ReportMetric(tally.Length.Mean(), "turns")
				}
			})
		}
	}
}

// BenchmarkFrozenSix plays the 7ombieTV episodes as they were before any was rebalanced, against the printed solo rules.
// The targets for the mean are 66.3% for the script and 76.3% for the planner.
func BenchmarkFrozenSix(b *testing.B) {
	for _, level := range []gamecore.Level{gamecore.Scripted, gamecore.Planner} {
		b.Run(string(level), func(b *testing.B) {
			for b.Loop() {
				paths := must(filepath.Glob("testdata/frozen/*.toml"))
				var mean float64
				for _, path := range paths {
					won := winRate(b, versus(episode(path), 0, level, gamecore.Book), 0)
					b.ReportMetric(won, "%"+strings.TrimSuffix(filepath.Base(path), ".toml"))
					mean += won / float64(len(paths))
				}
				b.ReportMetric(mean, "%mean")
			}
		})
	}
}

// BenchmarkCheapTricks gives the first side's wins at three levels, against the script.
// The target is that idle and beeline are each 15 points behind the script.
func BenchmarkCheapTricks(b *testing.B) {
	for _, entry := range maps.Builtin() {
		b.Run(string(entry.ID), func(b *testing.B) {
			for b.Loop() {
				for _, level := range []gamecore.Level{gamecore.Scripted, gamecore.Beeline, gamecore.Idle} {
					tally, _ := run(b, versus(entry.Episode, 0, level, gamecore.Scripted), slowtest.Size(200, 1), runtime.GOMAXPROCS(0))
					b.ReportMetric(percent(tally.Wins[0], tally.Games), "%"+string(level))
				}
			}
		})
	}
}
