package ai_test

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/maps"
)

func BenchmarkScriptedAgainstRandom(b *testing.B) {
	eachSide(b, func(b *testing.B, e *maps.Episode, side int) {
		for b.Loop() {
			tally, _ := run(b, versus(e, side, gamecore.Scripted, gamecore.Random), sized(400, 2), runtime.GOMAXPROCS(0))
			b.ReportMetric(percent(tally.Wins[side], tally.Games), "%won")
		}
	})
}

// BenchmarkBalance gives each episode's win rates against each of the horde's scripts.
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
					tally, _ := run(b, versus(entry.Episode, horde, level, gamecore.Scripted), sized(1000, 2), runtime.GOMAXPROCS(0))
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

// briskThink is the budget that takes about 0.2 s a phase.
const briskThink = 100

// contest is how a planner did, and how the script did on the same seeds.
type contest struct {
	games, planner, script int
	// phases has the time of all the planner's answers in each turn that it planned.
	phases []time.Duration
}

// plan plays one game at a time, so that the planner has every core to itself.
func (c *contest) plan(b *testing.B, e *maps.Episode, side, think, games int) {
	setup, rules := versus(e, side, gamecore.Planner, gamecore.Scripted), rulesOf(e)
	layout, planner := must(gamecore.Prepare(rules, e)), ai.Planner{Think: think}
	for range games {
		players, spent, planned := ai.Players(setup.Seats), map[int]time.Duration{}, map[int]bool{}
		players[side] = func(g *gamecore.Game) gamecore.Answer {
			began := time.Now()
			a := planner.Answer(b.Context(), g)
			spent[g.Board().Turn] += time.Since(began)
			planned[a.ChosenPlan.Turn] = true
			return a
		}
		g := must(gamecore.NewOn(rules, setup, layout))
		if err := g.PlayOut(gamecore.Playout{Players: players, Limit: 1e6, Quiet: true}); err != nil || g.Question() != nil {
			b.Fatalf("seed %d did not finish: %v", setup.Seed, err)
		}
		for turn := range planned {
			if turn > 0 {
				c.phases = append(c.phases, spent[turn])
			}
		}
		if r := g.Board().Result; !r.Draw && int(r.Winner) == side {
			c.planner++
		}
		c.games++
		setup.Seed++
	}
}

func (c *contest) meanPhase() float64 {
	var total time.Duration
	for _, d := range c.phases {
		total += d
	}
	return total.Seconds() / float64(len(c.phases))
}

func (c *contest) report(b *testing.B) {
	b.ReportMetric(percent(c.planner, c.games), "%planner")
	b.ReportMetric(percent(c.script, c.games), "%scripted")
	b.ReportMetric(percent(c.planner-c.script, c.games), "points-gained")
	b.ReportMetric(c.meanPhase(), "s/phase")
}

// BenchmarkPlannerAgainstScripted ends with the sum of the rows that were run.
func BenchmarkPlannerAgainstScripted(b *testing.B) {
	var all contest
	eachSide(b, func(b *testing.B, e *maps.Episode, side int) {
		var c contest
		for b.Loop() {
			c.plan(b, e, side, sized(briskThink, 1), sized(50, 1))
			tally, _ := run(b, scripted(e), sized(50, 1), runtime.GOMAXPROCS(0))
			c.script += tally.Wins[side]
		}
		c.report(b)
		all = contest{all.games + c.games, all.planner + c.planner, all.script + c.script, append(all.phases, c.phases...)}
	})
	b.Run("all", func(b *testing.B) {
		if all.games == 0 {
			b.Skip("no games were played")
		}
		all.report(b)
	})
}

// BenchmarkPlannerPhase times whole phases at the default budget, on two cores,
// for each side of each episode.
func BenchmarkPlannerPhase(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	var c contest
	for b.Loop() {
		for _, entry := range maps.Builtin() {
			for side, info := range rulesOf(entry.Episode).Sides() {
				if !info.Automatic {
					c.plan(b, entry.Episode, side, sized(ai.DefaultThink, 1), sized(2, 1))
				}
			}
		}
	}
	slices.Sort(c.phases)
	b.ReportMetric(c.phases[(95*len(c.phases)+99)/100-1].Seconds(), "s-p95")
	b.ReportMetric(slices.Max(c.phases).Seconds(), "s-max")
	b.ReportMetric(c.meanPhase(), "s-mean")
	b.ReportMetric(float64(len(c.phases)), "phases")
}

// BenchmarkFrozenSix plays the 7ombieTV episodes as they were before any was rebalanced, against the printed solo rules.
func BenchmarkFrozenSix(b *testing.B) {
	for level, games := range map[gamecore.Level]int{gamecore.Scripted: sized(200, 1), gamecore.Planner: sized(50, 1)} {
		b.Run(string(level), func(b *testing.B) {
			for b.Loop() {
				paths := must(filepath.Glob("testdata/frozen/*.toml"))
				wins := 0
				for _, path := range paths {
					tally, _ := run(b, versus(episode(path), 0, level, gamecore.Book), games, runtime.GOMAXPROCS(0))
					b.ReportMetric(percent(tally.Wins[0], games), "%"+strings.TrimSuffix(filepath.Base(path), ".toml"))
					wins += tally.Wins[0]
				}
				b.ReportMetric(percent(wins, games*len(paths)), "%mean")
			}
		})
	}
}

// BenchmarkCheapTricks gives the first side's wins at three levels, against the script.
func BenchmarkCheapTricks(b *testing.B) {
	for _, entry := range maps.Builtin() {
		b.Run(string(entry.ID), func(b *testing.B) {
			for b.Loop() {
				for _, level := range []gamecore.Level{gamecore.Scripted, gamecore.Beeline, gamecore.Idle} {
					tally, _ := run(b, versus(entry.Episode, 0, level, gamecore.Scripted), sized(200, 1), runtime.GOMAXPROCS(0))
					b.ReportMetric(percent(tally.Wins[0], tally.Games), "%"+string(level))
				}
			}
		})
	}
}
