package gamecore_test

import (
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
