package ai_test

import (
	"flag"
	"runtime"
	"slices"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/slowtest"
	"deadair/maps"
)

var think = flag.Int("think", ai.DefaultThink, "the planner's budget in the benchmarks of strength")

// winRate is a side's, in 200 games, or in 50 if it is the planner.
func winRate(b *testing.B, setup gamecore.Setup, side int) float64 {
	batch := ai.Batch{Rules: rulesOf(setup.Episode), Setup: setup, Games: slowtest.Size(200, 1), Jobs: runtime.GOMAXPROCS(0)}
	if setup.Seats[side].Level == gamecore.Planner {
		batch.Games = slowtest.Size(50, 1)
		batch.Planner.Think = slowtest.Size(*think, 1)
	}
	tally, _ := runBatch(b, batch)
	return percent(tally.Wins[side], tally.Games)
}

// BenchmarkPlannerAgainstScripted puts the planner in the script's place, as the first of the living and then as the dead.
// The targets are a mean gain of 15 points as the living, and of 10 as the dead.
func BenchmarkPlannerAgainstScripted(b *testing.B) {
	b.Run("living", func(b *testing.B) { plannerGains(b, func(s gamecore.SideInfo) bool { return !s.Undead }) })
	b.Run("dead", func(b *testing.B) {
		plannerGains(b, func(s gamecore.SideInfo) bool { return s.Undead && !s.Automatic })
	})
}

// plannerGains measures the first side that suits in each episode, and ends with the mean of the rows that were run.
func plannerGains(b *testing.B, suits func(gamecore.SideInfo) bool) {
	var sum, rows float64
	for _, entry := range maps.Builtin() {
		side := slices.IndexFunc(rulesOf(entry.Episode).Sides(), suits)
		if side < 0 {
			continue
		}
		b.Run(string(entry.ID), func(b *testing.B) {
			for b.Loop() {
				planner := winRate(b, versus(entry.Episode, side, gamecore.Planner, gamecore.Scripted), side)
				script := winRate(b, scripted(entry.Episode), side)
				b.ReportMetric(planner, "%planner")
				b.ReportMetric(script, "%scripted")
				sum += planner - script
				rows++
			}
		})
	}
	b.Run("mean", func(b *testing.B) {
		if rows == 0 {
			b.Skip("no games were played")
		}
		b.ReportMetric(sum/rows, "points-gained")
	})
}

// BenchmarkPlannerPhase times whole phases at the default budget, on two cores, for each side of each episode.
// The target is 1.5 s for 95% of phases.
func BenchmarkPlannerPhase(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	eachSide(b, func(b *testing.B, e *maps.Episode, side int) {
		var phases []time.Duration
		setup := versus(e, side, gamecore.Planner, gamecore.Scripted)
		for b.Loop() {
			for ; len(phases) < slowtest.Size(20, 1); setup.Seed++ {
				phases = append(phases, timePhases(b, setup, side)...)
			}
		}
		slices.Sort(phases)
		b.ReportMetric(phases[len(phases)/2].Seconds(), "s-median")
		b.ReportMetric(phases[(95*len(phases)+99)/100-1].Seconds(), "s-p95")
		b.ReportMetric(slices.Max(phases).Seconds(), "s-max")
	})
}

// timePhases plays one game, and returns the time of all the planner's answers in each turn that it planned.
func timePhases(b *testing.B, setup gamecore.Setup, side int) (phases []time.Duration) {
	planner := ai.Planner{Think: slowtest.Size(ai.DefaultThink, 1)}
	spent, planned := map[int]time.Duration{}, map[int]bool{}
	players := ai.Players(setup.Seats)
	players[side] = func(g *gamecore.Game) gamecore.Answer {
		began := time.Now()
		a := planner.Answer(b.Context(), g)
		spent[g.Board().Turn] += time.Since(began)
		planned[a.ChosenPlan.Turn] = true
		return a
	}
	g := must(gamecore.New(rulesOf(setup.Episode), setup))
	if err := g.PlayOut(gamecore.Playout{Players: players, Limit: 1e6, Quiet: true}); err != nil || g.Question() != nil {
		b.Fatalf("seed %d did not finish: %v", setup.Seed, err)
	}
	for turn := range planned {
		phases = append(phases, spent[turn])
	}
	return phases
}
