package gamecore_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
)

// keptSaves lists the saves that releases have written. They are never written again.
func keptSaves(t testing.TB) []string {
	paths, _ := filepath.Glob("testdata/kept/*.json")
	if len(paths) < len(rulesets.All()) {
		t.Fatalf("the kept saves are %v", paths)
	}
	return paths
}

func TestEveryKeptSaveOpensAndIsPlayedToItsEnd(t *testing.T) {
	t.Parallel()
	for _, path := range keptSaves(t) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		g, err := gamecore.Load(rulesets.All(), data)
		if err != nil || g.Question() == nil {
			t.Fatalf("%s did not open in the middle of play: %v", path, err)
		}
		if q := g.Question(); strings.HasSuffix(path, "at-placement.json") && (q.ID != "placement" || len(g.Guide().Orders(q.Model)) == 0) {
			t.Errorf("%s has nobody to place: it asks %q", path, q.ID)
		}
		if saved, err := g.Save(); err != nil {
			t.Errorf("%s cannot be saved again: %v", path, err)
		} else if again, err := gamecore.Load(rulesets.All(), saved); err != nil || again.Digest() != g.Digest() {
			t.Errorf("%s is another game once it is saved again: %v", path, err)
		}
		limit := answerLimit
		if testing.Short() {
			limit = 50
		}
		if err := g.PlayOut(gamecore.Playout{Players: ai.Players(g.Setup().Seats), Limit: limit}); err != nil || !g.Board().Result.Over && !testing.Short() {
			t.Errorf("%s could not be finished: %v", path, err)
		}
	}
}
