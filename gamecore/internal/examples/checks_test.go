package examples

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/checks"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
)

func TestEveryExamplePassesTheChecksAndIsPlayedToItsEndByTheComputer(t *testing.T) {
	slowtest.Skip(t)
	for _, example := range maps.Examples() {
		rules, err := rulesets.All().For(example.Episode)
		if err != nil {
			t.Fatal(err)
		}
		if findings := checks.Episode(rules, example.Episode); len(findings) > 0 {
			t.Fatalf("%s: %+v", example.ID, findings)
		}
		setup := gamecore.Setup{Episode: example.Episode, Seats: gamecore.Seats(gamecore.Scripted, gamecore.Scripted), Seed: 1}
		tally, err := ai.Simulate(t.Context(), ai.Batch{Rules: rules, Setup: setup, Games: 3})
		if err != nil || tally.Unfinished > 0 {
			t.Errorf("%s: %d games did not end: %v", example.ID, tally.Unfinished, err)
		}
	}
}
