package objectives

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
)

func TestAStorySurvivesEveryChangeOfRules(t *testing.T) {
	file, err := maps.Open("../../testdata/story.toml")
	if err != nil {
		t.Fatal(err)
	}
	file.Episode.Triggers[2].Do[2].Profile = "zombie"
	all := rulesets.All()
	for _, first := range all {
		for _, second := range all {
			e := file.Episode.Clone()
			NewWriter(e, first).SwitchRules(all[0])
			NewWriter(e, second).SwitchRules(first.For(e))
			if problems := append(e.Check(), second.Check(e)...); len(problems) > 0 {
				t.Errorf("from %s to %s: %v", first.ID(), second.ID(), problems)
			}
			if len(e.StoryReferences()) != len(file.Episode.StoryReferences()) || len(e.Exits[0].Needs) != 2 || e.End != file.Episode.End {
				t.Errorf("from %s to %s, some of the story has gone", first.ID(), second.ID())
			}
		}
	}
}

func TestAChangeOfRulesSaysWhichTriggerNamesAProfileThatIsGone(t *testing.T) {
	file, err := maps.Open("../../testdata/story.toml")
	if err != nil {
		t.Fatal(err)
	}
	all := rulesets.All()
	notes := NewWriter(file.Episode, all[1]).SwitchRules(all[0])
	if !slices.ContainsFunc(notes, func(note string) bool { return strings.Contains(note, "“The yard goes up” needs a new choice") }) {
		t.Errorf("the author is told %q", notes)
	}
}

func TestTheExampleStoriesCanBePlayedUnderEveryRuleset(t *testing.T) {
	all := rulesets.All()
	for _, example := range maps.Examples() {
		for _, rules := range all[1:] {
			e := example.Episode.Clone()
			e.Table.Width, e.Table.Depth = 36*physics.Inch, 36*physics.Inch // the least that every ruleset allows
			notes := NewWriter(e, rules).SwitchRules(all[0].For(e))
			unfinished := slices.ContainsFunc(notes, func(note string) bool { return strings.Contains(note, "needs a new choice") })
			if problems := append(e.Check(), rules.Check(e)...); len(problems) > 0 && !unfinished {
				t.Errorf("%s under %s: %v", example.ID, rules.ID(), problems)
			}
		}
	}
}
