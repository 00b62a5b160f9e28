package recipe_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/checks"
	"deadair/gamecore/recipe"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
)

func rulesOf(t *testing.T, e *maps.Episode) gamecore.Ruleset {
	t.Helper()
	rules, err := rulesets.All().For(e)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func middle(e *maps.Episode) physics.Point {
	return physics.Point{X: e.Table.Width / 2, Y: e.Table.Depth / 2}
}

// reopened returns an episode as its file has it.
func reopened(t *testing.T, e *maps.Episode) *maps.Episode {
	t.Helper()
	data, err := e.Encode()
	if err != nil {
		t.Fatal(err)
	}
	file, err := maps.Parse("recipe", data)
	if err != nil {
		t.Fatal(err)
	}
	return file.Episode
}

func TestEveryRecipeLeavesEveryBuiltInEpisodeSound(t *testing.T) {
	if testing.Short() {
		t.Skip("it checks a hundred episodes")
	}
	for _, entry := range maps.Builtin() {
		known := checks.Episode(rulesOf(t, entry.Episode), entry.Episode)
		for _, r := range recipe.All() {
			t.Run(string(entry.ID)+"/"+r.Name, func(t *testing.T) {
				e := entry.Episode.Clone()
				rules := rulesOf(t, e)
				if _, err := r.AddTo(e, rules, middle(e)); err != nil {
					t.Fatal(err)
				}
				for _, finding := range checks.Episode(rulesOf(t, e), reopened(t, e)) {
					if !slices.ContainsFunc(known, func(old checks.Finding) bool { return old.Problem == finding.Problem }) {
						t.Errorf("%s: %s", finding.Key, finding.Cause)
					}
				}
			})
		}
	}
}

// field returns an empty table with a ruleset's usual sides.
func field(rules gamecore.Ruleset) *maps.Episode {
	const side = 48 * physics.Inch
	e := &maps.Episode{Rules: rules.ID(), Table: maps.Table{Width: side, Depth: side, Ground: "grass"}, End: maps.End{Turns: 6}}
	e.Sides = rules.Vocabulary().Usual.Sides
	e.Items = []maps.Item{{ID: "cache", Name: "Cache", Style: "crate", At: physics.Point{X: side / 8, Y: side / 2}}}
	return e.Clone()
}

func TestARecipeCanBeAddedTwice(t *testing.T) {
	rules := rulesets.All()[0]
	for _, r := range recipe.All() {
		e := field(rules)
		first, err := r.AddTo(e, rules, middle(e))
		second, again := r.AddTo(e, rules, middle(e))
		if err != nil || again != nil || first.Key == second.Key {
			t.Fatalf("%s: %v and %v, at %q and %q", r.Name, err, again, first.Key, second.Key)
		}
		if problems := rulesOf(t, e).Check(reopened(t, e)); len(problems) > 0 {
			t.Errorf("%s: %v", r.Name, problems)
		}
	}
}

func TestARecipeThatCannotBeAddedChangesNothing(t *testing.T) {
	rules := rulesets.All()[0]
	tiny := field(rules)
	tiny.Table.Width = 3 * physics.Inch
	bare := field(rules)
	bare.Sides = nil
	full := field(rules)
	full.Triggers = make([]maps.Trigger, maps.MaxTriggers)
	gate := named(t, "A switch and a gate")
	for name, e := range map[string]*maps.Episode{"tiny": tiny, "bare": bare, "full": full} {
		before := e.Clone()
		_, err := gate.AddTo(e, rules, middle(e))
		if err == nil || errors.Is(err, recipe.ErrNoRoom) != (e == tiny) || !reflect.DeepEqual(e, before) {
			t.Errorf("on the %s table it should be refused, and change nothing: %v", name, err)
		}
	}
}

func named(t *testing.T, name string) recipe.Recipe {
	t.Helper()
	for _, r := range recipe.All() {
		if r.Name == name {
			return r
		}
	}
	t.Fatalf("there is no recipe %q", name)
	return recipe.Recipe{}
}
