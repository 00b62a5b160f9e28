package gamecore_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deadair/gamecore"
	"deadair/gamecore/recap"
)

func TestAScreenThatLagsIsShownNoStandingBeforeTheEventsThatLedToIt(t *testing.T) {
	eachEpisode(t, func(t trial) {
		const lag = 3 // answers
		g := t.lasting(3).start(gamecore.Scripted, 31)
		var screen recap.ShownStanding
		// then has the latest standing after each number of events.
		then := map[int]recap.Standing{}
		var counts []int
		for revision := 0; g.Question() != nil && !t.Failed(); revision++ {
			then[len(g.Events())] = recap.StandingOf(g)
			counts = append(counts, len(g.Events()))
			shown := counts[max(revision-lag, 0)]
			screen.Follow(g, revision, shown)
			if diff := cmp.Diff(then[shown], screen.Standing); diff != "" {
				t.Errorf("after %d of %d events, -then +shown:\n%s", shown, len(g.Events()), diff)
			}
			t.give(g, medley(g))
		}
	})
}

func TestAPitsTagKeepsUpWithTheFightsAsTheyAreShown(t *testing.T) {
	tr := newTrial(t, openEpisode(t, "plague-pits"))
	g := tr.start(gamecore.Scripted, 2)
	var screen recap.ShownStanding
	tags := func(s *recap.Standing) string { return fmt.Sprint(s.Goal(0).Marks) }
	for revision := 0; g.Question() != nil; revision++ {
		screen.Follow(g, 2*revision, len(g.Events()))
		before, shown := tags(&screen.Standing), len(g.Events())
		tr.give(g, next(g))
		events := g.Events()
		hit := shown + slices.IndexFunc(events[shown:], func(e gamecore.Event) bool {
			return e.Kind == gamecore.Wounded && g.Board().Model(e.Model).Profile == "plague-pit"
		})
		const laterFights = 30 // events
		if hit < shown || len(events) < hit+laterFights {
			continue
		}
		screen.Follow(g, 2*revision+1, hit)
		if got := tags(&screen.Standing); got != before {
			t.Errorf("before the blow is shown, the tags go from %s to %s", before, got)
		}
		screen.Follow(g, 2*revision+1, hit+laterFights-1)
		if tags(&screen.Standing) == before {
			t.Errorf("well after the blow, the tags are still %s", before)
		}
		return
	}
	t.Fatal("no pit was hit with more to come")
}

func TestEveryRulesetSaysHowItStandsBetweenItsQuestions(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g := t.lasting(4).start(gamecore.Scripted, 32)
		var screen recap.ShownStanding
		for revision, shown := 0, 0; g.Question() != nil; revision++ {
			t.give(g, next(g))
			for ; shown < len(g.Events()); shown++ {
				screen.Follow(g, revision, shown)
			}
			screen.Follow(g, revision, shown)
			if diff := cmp.Diff(recap.StandingOf(g), screen.Standing); diff != "" {
				t.Fatalf("once all is shown, -now +shown:\n%s", diff)
			}
		}
	})
}
