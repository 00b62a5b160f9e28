package recipe_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/checks"
	"deadair/gamecore/design"
	"deadair/gamecore/recipe"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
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
	slowtest.Skip(t)
	noRoom := map[string][]maps.ID{}
	defer func() {
		for name, tables := range noRoom {
			if len(tables) > 1 {
				t.Errorf("%s finds no room on %v", name, tables)
			}
		}
	}()
	for _, entry := range maps.Builtin() {
		known := checks.Episode(rulesOf(t, entry.Episode), entry.Episode)
		for _, r := range recipe.All() {
			t.Run(string(entry.ID)+"/"+r.Name, func(t *testing.T) {
				e := entry.Episode.Clone()
				rules := rulesOf(t, e)
				_, err := r.AddTo(e, rules, middle(e))
				if err != nil { // a town's middle may be built over
					e = entry.Episode.Clone()
					_, err = r.AddTo(e, rules, physics.Point{X: e.Table.Width / 6, Y: e.Table.Depth - 3*physics.Inch})
				}
				if errors.Is(err, recipe.ErrNoRoom) { // a table may be all indoors
					noRoom[r.Name] = append(noRoom[r.Name], entry.ID)
					return
				}
				if err != nil {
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

// Under every ruleset, the computer plays an episode that has all the recipes at once.
func TestTheRecipesPlayUnderEveryRuleset(t *testing.T) {
	slowtest.Skip(t)
	for _, rules := range rulesets.All() {
		t.Run(string(rules.ID()), func(t *testing.T) {
			e := field(rules)
			for i, r := range recipe.All() {
				at := physics.Point{X: physics.Length(9+10*(i%4)) * physics.Inch, Y: physics.Length(9+10*(i/4)) * physics.Inch}
				if _, err := r.AddTo(e, rules, at); err != nil {
					t.Fatalf("%s: %v", r.Name, err)
				}
			}
			e = reopened(t, e)
			g := played(t, e, 1)
			for i, beat := range g.Guide().Story().Triggers {
				trigger := e.Triggers[i]
				timed := len(trigger.When) == 1 && trigger.When[0].Kind == maps.IfTurn && !trigger.AtTurnsEnd()
				if timed && trigger.When[0].Number <= g.Board().Turn && beat.Turn != trigger.When[0].Number {
					t.Errorf("%q fired in turn %d", trigger.Name, beat.Turn)
				}
			}
		})
	}
}

func TestAMonsterAndAWeaponAreBetterThanWhatTheyAreLike(t *testing.T) {
	for _, rules := range rulesets.All() {
		e := field(rules)
		for _, name := range []string{"A monster of your own", "A weapon of your own"} {
			if _, err := named(t, name).AddTo(e, rules, middle(e)); err != nil {
				t.Fatal(err)
			}
		}
		book := rulesOf(t, e).Designs()
		for _, d := range []*design.Design{book.Profile(e.Book.Profiles[0].ID), book.Weapon(e.Book.Weapons[0].ID)} {
			if !slices.ContainsFunc(d.Stats, func(s design.Stat) bool { return s.Value.Number > d.Like.Stat(s.ID).Value.Number }) {
				t.Errorf("under %s, %s is no better than %s", rules.ID(), d.Name, d.Like.Name)
			}
		}
	}
}
