package innswich

import (
	"flag"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/internal/ruletest"
	"deadair/internal/slowtest"
	"deadair/maps"
)

var soakGames = flag.Int("soak", 24, "play this many games with random variants")

// The players follow each plan in turn, or play at random.
func TestGamesWithEveryVariantEndAndKeepTheTableSound(t *testing.T) {
	slowtest.Skip(t)
	known := underTest.Links(t)
	plans := []gamecore.PlanID{"", steady, loot, doubleBack, headOff, finishOff}
	for seed := range *soakGames {
		file, err := maps.Open("escape-from-innswich")
		if err != nil {
			t.Fatal(err)
		}
		e := file.Episode
		e.Specials, e.Sides = []maps.Special{variants[seed%len(variants)].ID}, append(e.Sides, Rules().Vocabulary().SpareDead[:seed%2]...)
		if e.Specials[0] == endlessHorde {
			e.End.Turns = 10
		}
		rules := Rules().For(e)
		g, err := gamecore.New(rules, gamecore.Setup{Episode: e, Seats: gamecore.Seats(slices.Repeat([]gamecore.Level{gamecore.Random}, len(e.Sides))...), Seed: gamecore.Seed(seed)})
		player := func(g *gamecore.Game) gamecore.Answer {
			now := g.Guide().(*game)
			for _, u := range append(now.which(living, nil), now.which(dead, nil)...) {
				if !now.Crowd(u.ID, nil).Fits(u.Base) {
					t.Fatalf("seed %d: %+v cannot be there", seed, u.Model)
				}
			}
			if plan := (seed + int(g.Question().Seat)) % (len(plans) + 2); plan < len(plans) {
				return g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: plans[plan]}).Answer
			}
			return ai.New(gamecore.Random)(g)
		}
		if err == nil {
			err = g.PlayOut(gamecore.Playout{Limit: 20_000, Players: slices.Repeat([]gamecore.Player{player}, len(e.Sides))})
		}
		if err != nil || g.Question() != nil {
			t.Fatalf("seed %d did not end: %v", seed, err)
		}
		ruletest.CheckLog(t, g, known)
	}
}
