package mordheim

import (
	"flag"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/internal/ruletest"
	"deadair/internal/slowtest"
)

var soakGames = flag.Int("soak", 18, "play this many games with random parties")

// The living play at random or by each plan in turn.
func TestGamesOfRandomPartiesEndAndKeepTheTableSound(t *testing.T) {
	slowtest.Skip(t)
	known := underTest.Links(t)
	plans := []gamecore.PlanID{"", holdTheHouse, runNorth, giveGround, closeIn, barTheWay}
	for seed := range gamecore.Seed(*soakGames) {
		e := ruletest.Builtin(t, "until-daybreak")
		e.Sides[0].Models = Rules().Casting().RandomCast(e, living, 300, seed)
		g, err := gamecore.New(Rules(), gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Random, gamecore.Random), Seed: seed})
		player := func(g *gamecore.Game) gamecore.Answer {
			for _, side := range []gamecore.Side{living, undead} {
				for _, u := range g.Guide().(*game).Which(side, func(u unit) bool { return !u.scene(0, 0).Fits(u.Base) }) {
					t.Fatalf("seed %d: %+v cannot be there", seed, u.Model)
				}
			}
			if plan := int(seed) % (len(plans) + 1); plan < len(plans) {
				return g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: plans[plan]}).Answer
			}
			return ai.New(gamecore.Random)(g)
		}
		if err == nil {
			err = g.PlayOut(gamecore.Playout{Limit: 10_000, Players: []gamecore.Player{player, player}})
		}
		if err != nil || g.Question() != nil {
			t.Fatalf("seed %d did not end: %v", seed, err)
		}
		ruletest.CheckLog(t, g, known)
	}
}
