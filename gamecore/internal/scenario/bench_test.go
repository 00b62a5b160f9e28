package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

// withTriggers returns an episode with triggers of every sort that wait, and change no game.
func withTriggers(b *testing.B, e *maps.Episode, n int) *maps.Episode {
	text, err := e.Encode()
	if err != nil {
		b.Fatal(err)
	}
	for i := range n {
		x, y := 2+i%10*3, 2+i/10%10*3
		text = fmt.Appendf(text, "[[zone]]\nid = \"spot-%d\"\nat = [%d, %d]\nwithin = 1\n", i, x, y)
		when := []string{
			fmt.Sprintf(`{ who = "survivors", in = "spot-%d" }`, i),
			fmt.Sprintf(`{ who = "zombies", in = "spot-%d", count = 2 }`, i),
			fmt.Sprintf(`{ turn = %d }`, 2+i/8),
			fmt.Sprintf(`{ lost = "zombies", count = %d }`, 1+i/2),
			fmt.Sprintf(`{ who = "survivors", near = "zombies", within = 1, count = %d }`, 1+i/24),
			fmt.Sprintf(`{ fired = "t%d", ago = 1 }`, max(i-5, 0)),
			fmt.Sprintf(`{ counter = "n", at_least = %d }`, i),
			fmt.Sprintf(`{ wounded = "survivors", count = %d }, { who = "survivors", sees = "zombies", within = 6 }`, 1+i/16),
		}[i%8]
		text = append(text, trigger(fmt.Sprintf("t%d", i), when, `{ say = "Did you hear that?" }, { add = 1, counter = "n" }`)...)
	}
	file, err := maps.Parse("bench.toml", text)
	if err != nil {
		b.Fatal(err)
	}
	return file.Episode
}

// BenchmarkTriggers plays the same games with 100 triggers and with none. The target for the ratio is 1.2.
func BenchmarkTriggers(b *testing.B) {
	for _, entry := range maps.Builtin() {
		b.Run(string(entry.ID), func(b *testing.B) {
			plain := ruletest.Builtin(b, entry.ID)
			rules, err := rulesets.All().For(plain)
			if err != nil {
				b.Fatal(err)
			}
			var levels []gamecore.Level
			for _, side := range rules.Sides() {
				levels = append(levels, map[bool]gamecore.Level{false: gamecore.Scripted, true: side.Levels[0]}[side.Automatic])
			}
			episodes := []*maps.Episode{plain, withTriggers(b, plain, 100)}
			layouts := []*maps.Layout{episodes[0].Layout(), episodes[1].Layout()}
			var took [2]time.Duration
			for seed := gamecore.Seed(1); b.Loop(); seed++ {
				for i, e := range episodes {
					start := time.Now()
					g, err := gamecore.NewOn(rules, gamecore.Setup{Episode: e, Seats: gamecore.Seats(levels...), Seed: seed}, layouts[i])
					if err == nil {
						err = g.PlayOut(gamecore.Playout{Players: ai.Players(g.Setup().Seats), Limit: 100_000, Quiet: true})
					}
					if err != nil {
						b.Fatal(err)
					}
					took[i] += time.Since(start)
				}
			}
			b.ReportMetric(took[1].Seconds()/took[0].Seconds(), "ratio")
		})
	}
}
