package gamecore_test

import (
	"reflect"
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
			if _, most := gamecore.Hordes(t.rules); n == least {
				with = newTrial(t.T, gamecore.WithHordes(t.rules, e, most)).lasting(2)
				if now, _ := gamecore.Hordes(with.rules); now != most {
					t.Fatalf("there are %d hordes, want %d", now, most)
				}
			}
			if now, _, _ := gamecore.Players(with.rules); now != n {
				t.Fatalf("%d sides are played, want %d", now, n)
			}
			g := with.start(gamecore.Scripted, 1)
			with.playOut(g, medley)
			if with.load(with.save(g)).Digest() != g.Digest() {
				t.Errorf("a game for %d does not come back from its save", n)
			}
		}
	})
}

func TestADealtCastComesBackAsItWas(t *testing.T) {
	eachEpisode(t, func(t trial) {
		if !t.rules.Vocabulary().Dealt {
			return
		}
		now, least, most := gamecore.Players(t.rules)
		for n := least; n <= most; n++ {
			back := gamecore.WithPlayers(t.rules, gamecore.WithPlayers(t.rules, t.episode, n), now)
			for _, side := range t.episode.Sides {
				if got := back.Side(side.ID).Models; !reflect.DeepEqual(got, side.Models) {
					t.Errorf("by way of %d players, the %s have %v, want %v", n, side.ID, got, side.Models)
				}
			}
		}
	})
}

func TestEveryVariantCanBeSwitchedOnAndTwoOfAGroupAreRefused(t *testing.T) {
	eachEpisode(t, func(t trial) {
		words, e := t.rules.Vocabulary(), t.episode.Clone()
		if !words.Variants {
			return
		}
		for i, w := range words.Specials {
			e.Specials = words.Switch(e.Specials, w)
			if problems := t.rules.Check(e); len(problems) > 0 {
				t.Errorf("%v: %v", e.Specials, problems)
			}
			if i > 0 && w.Group != "" && w.Group == words.Specials[i-1].Group {
				both := e.Clone()
				both.Specials = append(both.Specials, words.Specials[i-1].ID)
				if len(t.rules.Check(both)) == 0 {
					t.Errorf("%v is accepted", both.Specials)
				}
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
