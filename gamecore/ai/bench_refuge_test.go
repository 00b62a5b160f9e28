package ai_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/slowtest"
	"deadair/maps"
)

// BenchmarkRefuges gives the first side's wins when it only holds a roof, or only stands in a pen, and
// when it is scripted. Each roof and pen is tried on a few other seeds, and the best of each is measured.
// The target is that each is 15 points behind the script.
func BenchmarkRefuges(b *testing.B) {
	const trialSeed = 1_000_000
	for _, entry := range maps.Builtin() {
		b.Run(string(entry.ID), func(b *testing.B) {
			e := entry.Episode
			layout := must(gamecore.Prepare(rulesOf(e), e))
			games := slowtest.Size(200, 1)
			for b.Loop() {
				wins, _ := trial(b, e, layout, ai.New(gamecore.Scripted), 1, games)
				b.ReportMetric(percent(wins, games), "%scripted")
				for unit, refuges := range map[string][]refuge{"%roof": roofsOf(layout), "%pen": pensOf(layout)} {
					if len(refuges) == 0 {
						continue
					}
					leads := make([]int, len(refuges))
					for i, r := range refuges {
						_, leads[i] = trial(b, e, layout, r.hold, trialSeed, slowtest.Size(12, 1))
					}
					wins, _ = trial(b, e, layout, refuges[slices.Index(leads, slices.Max(leads))].hold, 1, games)
					b.ReportMetric(percent(wins, games), unit)
				}
			}
		})
	}
}

// trial has a player take the first seat against the script. It returns its wins, and the sum of its leads in points.
func trial(tb testing.TB, e *maps.Episode, layout *maps.Layout, player gamecore.Player, first gamecore.Seed, games int) (wins, lead int) {
	setup := scripted(e)
	players := ai.Players(setup.Seats)
	players[0] = player
	for setup.Seed = first; setup.Seed < first+gamecore.Seed(games); setup.Seed++ {
		g := must(gamecore.NewOn(rulesOf(e), setup, layout))
		if err := g.PlayOut(gamecore.Playout{Players: players, Limit: 20_000, Quiet: true}); err != nil || g.Question() != nil {
			tb.Fatalf("seed %d did not finish: %v", setup.Seed, err)
		}
		r := &g.Board().Result
		if r.WonBy(0) {
			wins++
		}
		lead += r.Points(0) - r.Points(gamecore.Side(len(e.Sides)-1))
	}
	return wins, lead
}
