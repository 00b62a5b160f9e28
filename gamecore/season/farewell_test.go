package season

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

func TestACharacterIsMournedOnce(t *testing.T) {
	const farewell = "Her hat stays on its peg."
	s := beginForks(t)
	s.Script.Characters[0].Farewell = farewell
	s.Cast[0].Condition = gamecore.Walking
	s.Cast[0].Died = 1
	s = ends(t, ends(t, s, 1), 1)
	if got, want := said(s, s.Played[0].After), []string{farewell, "Bob: She told us."}; !slices.Equal(got, want) {
		t.Errorf("after her death: %q", got)
	}
	if got := s.Played[1].After; len(got) > 0 || s.Script.Characters[0].Farewell != farewell {
		t.Errorf("an episode later: %+v, and the script has %+v", got, s.Script.Characters)
	}
}

func TestEveryBuiltInCharacterHasAFarewellAndEveryCounterAText(t *testing.T) {
	for _, entry := range maps.BuiltinSeasons() {
		for _, who := range entry.Season.Characters {
			if who.Farewell == "" {
				t.Errorf("%s: nobody mourns %s", entry.ID, who.ID)
			}
		}
		for _, counter := range entry.Season.Counters {
			if counter.Name != "" && counter.Text == "" {
				t.Errorf("%s: nothing explains %s", entry.ID, counter.ID)
			}
		}
	}
}

func TestNoStandInSpeaksTwoLinesRunning(t *testing.T) {
	plan := forks(t)
	plan.Script = maps.BuiltinSeasons()[0].Season
	s, err := New(rulesets.All(), plan)
	if err != nil {
		t.Fatal(err)
	}
	var cues []maps.Cue
	for _, r := range s.Cast {
		cues = append(cues, maps.Cue{Kind: maps.DoSay, Text: "Mine.", By: r.Character, Otherwise: "Not mine."})
	}
	for dead := range 1 << len(s.Cast) {
		for i := range s.Cast {
			s.Cast[i].Condition = gamecore.Alive
			if dead>>i&1 == 1 {
				s.Cast[i].Condition = gamecore.Walking
			}
		}
		lines := s.perform(cues)
		for i := 1; i < len(lines) && len(s.Who(gamecore.Alive)) > 2; i++ {
			if lines[i].Speaker == lines[i-1].Speaker {
				t.Fatalf("the lines are %q", said(s, lines))
			}
		}
	}
}

func TestAnEpisodeKnowsWhetherAnotherIsSureToFollow(t *testing.T) {
	plan := forks(t)
	e := plan.Script.Chapters[0].Episode
	plan.Script = LineUp(e, e)
	s, err := New(rulesets.All(), plan)
	if err != nil {
		t.Fatal(err)
	}
	if !next(t, s).Setup().Season.Continues || next(t, ends(t, s, 0)).Setup().Season.Continues {
		t.Error("only the first of two episodes is continued")
	}
}
