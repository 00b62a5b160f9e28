package ai_test

import (
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

func TestStartAtPlaysUpToATurnOrSaysThatNoGameLasts(t *testing.T) {
	file, err := maps.Open("scavenge")
	if err != nil {
		t.Fatal(err)
	}
	e := file.Episode.Clone()
	rules, _ := rulesets.All().For(e)
	setup := gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, gamecore.Scripted), Seed: 1}
	for asked, want := range map[int]int{1: 0, 3: 3} {
		if g, err := ai.StartAt(rules, setup, asked); err != nil || g.Board().Turn != want || g.Question() == nil {
			t.Errorf("asked for turn %d, it does not wait in turn %d: %v", asked, want, err)
		}
	}
	e.Triggers = []maps.Trigger{{ID: "over", Do: []maps.Action{{Kind: maps.DoEnd, On: true}}}}
	if _, err := ai.StartAt(rules, setup, 3); err == nil || !strings.Contains(err.Error(), "over by turn 1") {
		t.Errorf("for a game that ends at once, the error is %v", err)
	}
}
