package sbg_test

import (
	"fmt"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/sbg"
	"deadair/maps"
	"deadair/physics"
)

// BenchmarkThirtyAgainstNinety times what the window waits for, while 85 zombies or more
// are on the table: an answer, with its copy and re-run, and the listing of a model's orders.
func BenchmarkThirtyAgainstNinety(b *testing.B) {
	file, err := maps.Open("plague-pits")
	if err != nil {
		b.Fatal(err)
	}
	// This variant fills the table soonest.
	file.Episode.Specials = []maps.Special{"noise-dice"}
	company := file.Episode.Side("survivors")
	company.Budget, company.Models = 2000, []maps.Member{{Profile: "captain", Count: 3}, {Profile: "swordsman", Count: 27}}
	var total, worst time.Duration
	answers, most := 0, 0
	for seed := gamecore.Seed(1); b.Loop(); seed++ {
		g, err := gamecore.New(sbg.Rules(), gamecore.Setup{Episode: file.Episode, Seats: gamecore.Seats(gamecore.Scripted, gamecore.Scripted), Seed: seed})
		if err != nil {
			b.Fatal(err)
		}
		for g.Question() != nil {
			began, horde := time.Now(), zombiesOn(g.Board())
			if q := g.Question(); q.TakesOrders {
				g.Guide().Orders(q.Model)
			}
			if err := g.Answer(g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: "loud"}).Answer); err != nil {
				b.Fatal(err)
			}
			if took := time.Since(began); horde >= 85 {
				total, worst, answers, most = total+took, max(worst, took), answers+1, max(most, horde)
			}
		}
	}
	if answers == 0 {
		b.Fatal("the horde never grew to 85")
	}
	b.ReportMetric(total.Seconds()*1000/float64(answers), "ms/answer")
	b.ReportMetric(worst.Seconds()*1000, "ms-at-worst")
	b.ReportMetric(float64(most), "zombies")
}

func zombiesOn(b *gamecore.Board) (n int) {
	for i := range b.Models {
		if m := &b.Models[i]; m.Profile == "zombie" && m.InPlay() {
			n++
		}
	}
	return n
}

// BenchmarkTables plays Plague Pits on its own table, and on bare ones of growing size.
func BenchmarkTables(b *testing.B) {
	for _, inches := range []physics.Length{0, 48, 96, 152, 240} {
		e, name := ruletest.Builtin(b, "plague-pits"), "its-own"
		if inches > 0 {
			e.Terrain = nil
			e.Table.Width = inches * physics.Inch
			e.Table.Depth = e.Table.Width
			name = fmt.Sprintf("%d-inches", inches)
		}
		b.Run(name, func(b *testing.B) {
			const games = 10
			setup := gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Scripted, gamecore.Scripted)}
			for b.Loop() {
				if _, err := ai.Simulate(b.Context(), ai.Batch{Rules: sbg.Rules(), Setup: setup, Games: games, Jobs: 1}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(games*b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
