package gamecore_test

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
)

func TestAnEpisodeCanBeMadeForEveryNumberOfPlayersThatItsRulesAllow(t *testing.T) {
	eachEpisode(t, func(t trial) {
		_, least, most := gamecore.Players(t.rules)
		e := t.episode
		for _, n := range []int{most, least, (least + most + 1) / 2} {
			e = gamecore.WithPlayers(t.rules, e, n)
			with := newTrial(t.T, e).lasting(2)
			if now, _, _ := gamecore.Players(with.rules); now != n {
				t.Fatalf("%d sides are played, want %d", now, n)
			}
			g := with.start(gamecore.Scripted, 1)
			if with.playOut(g, medley); with.load(with.save(g)).Digest() != g.Digest() {
				t.Errorf("a game for %d does not come back from its save", n)
			}
		}
	})
}

func TestTheJoinedReferenceKeepsEachRulesetsArticlesApart(t *testing.T) {
	articles, known := rulesets.All().Reference(), map[gamecore.RuleID]bool{}
	for _, a := range articles {
		if known[a.ID] {
			t.Errorf("%q is repeated", a.ID)
		}
		known[a.ID] = true
	}
	for _, a := range articles {
		for _, id := range a.See {
			if !known[id] {
				t.Errorf("%q leads nowhere from %q", id, a.ID)
			}
		}
	}
}
