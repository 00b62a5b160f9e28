package checks_test

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/checks"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps/generate"
)

func TestGeneratedEpisodesHaveNoFindings(t *testing.T) {
	slowtest.Skip(t)
	for _, theme := range generate.Themes() {
		for seed := range generate.Seed(40) {
			for _, f := range checks.Episode(rules(), rulesets.Generate(theme, seed)) {
				t.Errorf("%s %d: %v", theme, seed, f)
			}
		}
	}
}

func TestEitherSideCanWinGeneratedEpisodes(t *testing.T) {
	slowtest.Skip(t)
	const episodes = 20
	for _, theme := range generate.Themes() {
		var wins [2]int
		for seed := range generate.Seed(episodes) {
			setup := gamecore.Setup{Episode: rulesets.Generate(theme, seed), Seats: gamecore.Seats(gamecore.Scripted, gamecore.Scripted), Seed: gamecore.Seed(seed)}
			tally, err := ai.Simulate(t.Context(), ai.Batch{Rules: rules(), Setup: setup, Games: 1})
			if err != nil || tally.Unfinished > 0 {
				t.Fatalf("%s %d did not finish: %v", theme, seed, err)
			}
			wins[0], wins[1] = wins[0]+tally.Wins[0], wins[1]+tally.Wins[1]
		}
		if min(wins[0], wins[1]) < episodes/7 {
			t.Errorf("%s: the sides won %v of %d", theme, wins, episodes)
		}
	}
}
