package rulesets_test

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"testing"

	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/maps/generate"
)

// Whether they are fit to play is tested in gamecore/checks.
func TestEveryEpisodeIsNewAndSurvivesItsFile(t *testing.T) {
	slowtest.Skip(t)
	seen, all := map[string]bool{}, sha256.New()
	for _, theme := range generate.Themes() {
		for seed := range generate.Seed(30) {
			e := rulesets.Generate(theme, seed)
			data, err := e.Encode()
			if err != nil {
				t.Fatal(err)
			}
			file, err := maps.Parse(fmt.Sprint(theme, seed), data)
			if err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(file.Episode, e) {
				t.Errorf("%s %d is changed by its file", theme, seed)
			}
			table := fmt.Sprint(e.Terrain)
			if seen[table] {
				t.Errorf("%s %d repeats a table", theme, seed)
			}
			seen[table] = true
			all.Write(data)
		}
	}
	// Players share seeds, so this changes only on purpose.
	if got, want := fmt.Sprintf("%.8x", all.Sum(nil)), "0c41a7c60788956b"; got != want {
		t.Errorf("the episodes' digest is %s, want %s", got, want)
	}
}

func TestAnUnknownThemeGivesNothing(t *testing.T) {
	if e := rulesets.Generate("moon", 1); e != nil {
		t.Errorf("got %q", e.Title)
	}
}
