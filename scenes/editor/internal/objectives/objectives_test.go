package objectives

import (
	"reflect"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
)

func bare(width, depth physics.Length) *maps.Episode {
	return &maps.Episode{Table: maps.Table{Width: width * physics.Inch, Depth: depth * physics.Inch, Ground: maps.Grounds()[0]}}
}

// checkValid fails unless the episode reads back from its file, and its rules accept it.
func checkValid(t *testing.T, rules gamecore.Ruleset, e *maps.Episode) {
	t.Helper()
	data, err := e.Encode()
	if err != nil {
		t.Fatal(err)
	}
	file, err := maps.Parse("draft", data)
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(file.Episode, e) {
		t.Errorf("it reads back as\n%+v, not\n%+v", file.Episode, e)
	}
	for _, p := range rules.For(e).Check(e) {
		if p.Key != "table" { // some rules need more room than the smallest tables have
			t.Error(p)
		}
	}
}

func TestEveryObjectiveSuitsEveryTable(t *testing.T) {
	tables := []*maps.Episode{bare(2, 2), bare(24, 72), bare(240, 240)}
	for _, entry := range maps.Builtin() {
		file, err := maps.Open(string(entry.ID))
		if err != nil {
			t.Fatal(err)
		}
		tables = append(tables, file.Episode)
	}
	for _, rules := range rulesets.All() {
		for _, o := range List(rules) {
			t.Run(o.Name, func(t *testing.T) {
				for _, table := range tables {
					if e := table.Clone(); e.IsMap() || e.Rules == rules.ID() {
						o.Apply(e)
						checkValid(t, rules, e)
					}
				}
			})
		}
	}
}

// play has the computer play an objective on a bare table.
func play(tb testing.TB, rules gamecore.Ruleset, o Objective, games int) ai.Tally {
	e := bare(48, 48)
	o.Apply(e)
	rules = rules.For(e)
	var levels []gamecore.Level
	for range rules.Sides() {
		levels = append(levels, gamecore.Scripted)
	}
	tally, err := ai.Simulate(tb.Context(), ai.Batch{Rules: rules, Setup: gamecore.Setup{Episode: e, Seats: gamecore.Seats(levels...), Seed: 1}, Games: games})
	if err != nil {
		tb.Fatal(err)
	}
	return tally
}

func TestEveryObjectivePlaysToItsEnd(t *testing.T) {
	slowtest.Skip(t)
	for _, rules := range rulesets.All() {
		for _, o := range List(rules) {
			if tally := play(t, rules, o, 2); tally.Unfinished > 0 {
				t.Errorf("%s stalled", o.Name)
			}
		}
	}
}

func BenchmarkObjectiveBalance(b *testing.B) {
	for _, rules := range rulesets.All() {
		for _, o := range List(rules) {
			b.Run(o.Name, func(b *testing.B) {
				tally := play(b, rules, o, b.N)
				for i, side := range rules.Sides() {
					b.ReportMetric(100*float64(tally.Wins[i])/float64(b.N), "%"+string(side.ID))
				}
			})
		}
	}
}

func TestAnObjectiveReplacesTheLastAndKeepsWhatTheAuthorHasPlaced(t *testing.T) {
	for _, rules := range rulesets.All() {
		e := bare(48, 48)
		w := NewWriter(e, rules)
		item := w.AddItem(maps.Carried, physics.Point{})
		zone := w.AddZone("yard", physics.Point{})
		for _, o := range List(rules) {
			o.Apply(e)
			w.AddPost(0, physics.Point{})
			want := []int{len(e.Items), len(e.Zones), len(e.Sides[0].Posts)}
			o.Apply(e)
			if got := []int{len(e.Items), len(e.Zones), len(e.Sides[0].Posts)}; !reflect.DeepEqual(got, want) || e.Items[0].ID != item || e.Zones[0].ID != zone {
				t.Errorf("%s, %s: there are %v items, zones and posts, want %v, in %+v", rules.ID(), o.Name, got, want, e)
			}
		}
	}
}
