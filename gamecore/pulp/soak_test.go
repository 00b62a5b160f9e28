package pulp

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

var soakGames = flag.Int("soak", 24, "play this many games with random leagues")

func scavenge(t *testing.T) *maps.Episode {
	t.Helper()
	file, err := maps.Open("scavenge")
	if err != nil {
		t.Fatal(err)
	}
	return file.Episode
}

// The conformance suite has one league. This has one to four, half at random and half by script.
func TestGamesOfRandomLeaguesEndAndKeepTheTableSound(t *testing.T) {
	slowtest.Skip(t)
	known := underTest.Links(t)
	for seed := range gamecore.Seed(*soakGames) {
		e := gamecore.WithPlayers(Rules(), scavenge(t), 1+int(seed%4))
		for i := range e.Sides {
			e.Sides[i].Budget = mostSlots
			e.Sides[i].Models = Rules().Casting().RandomCast(e, gamecore.Side(i), maps.Ratings(seed%11), seed)
		}
		level := []gamecore.Level{gamecore.Random, gamecore.Scripted}[seed/4%2]
		g, err := gamecore.New(Rules().For(e), gamecore.Setup{Episode: e, Seats: gamecore.Seats(slices.Repeat([]gamecore.Level{level}, len(e.Sides))...), Seed: seed})
		if err == nil {
			err = g.PlayOut(gamecore.Playout{Limit: 10_000, Players: slices.Repeat([]gamecore.Player{func(g *gamecore.Game) gamecore.Answer {
				checkTable(t, seed, g.Guide().(*game))
				return ai.New(level)(g)
			}}, len(e.Sides))})
		}
		if err != nil || g.Question() != nil {
			t.Fatalf("seed %d did not end: %v", seed, err)
		}
		ruletest.CheckLog(t, g, known)
	}
}

func checkTable(t *testing.T, seed gamecore.Seed, g *game) {
	t.Helper()
	for _, u := range g.which(unit.standing) {
		if !u.scene().Fits(u.base()) || u.model().Hits < 1 {
			t.Fatalf("seed %d: %+v cannot be standing there", seed, u.model())
		}
	}
	held := 0
	for i, c := range g.Board.Cards {
		if c.Place == gamecore.InHand && g.Deck[g.Dealt[i]] == inHand {
			held++
		}
	}
	if out := len(slices.DeleteFunc(slices.Clone(g.Deck[:]), func(p pile) bool { return p != inHand })); out != held {
		t.Fatalf("seed %d: %d cards are out of the deck, and %d in hands", seed, out, held)
	}
}
