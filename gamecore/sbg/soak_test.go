package sbg

import (
	"flag"
	"fmt"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/internal/ruletest"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
)

var soakGames = flag.Int("soak", 14, "play this many games, with each variant in turn")

// company has one of everything.
var company = []maps.Member{
	{Profile: captain, Count: 1}, {Profile: priest, Count: 1}, {Profile: swordsman, Count: 2}, {Profile: halberdier, Count: 2}, {Profile: pikeman, Count: 2},
	{Profile: drummer, Count: 1}, {Profile: musketeer, Count: 1}, {Profile: archer, Count: 1}, {Profile: cannon, Count: 1},
}

func hamlet() *maps.Episode {
	return episodeOf(company,
		ruletest.Area(physics.Building, 12, 28, 18, 33), ruletest.Area(physics.Rock, 30, 34, 34, 37), ruletest.Area(physics.Wood, 28, 14, 35, 20),
		maps.NewTerrain(physics.Obstacle, "", ruletest.XY(20, 31), ruletest.XY(32, 31)), maps.NewTerrain(physics.Wall, "", ruletest.XY(14, 14), ruletest.XY(20, 14)),
	)
}

func begin(t *testing.T, e *maps.Episode, seed gamecore.Seed) *gamecore.Game {
	t.Helper()
	g, err := gamecore.New(Rules(), gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Scripted, gamecore.Scripted), Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func give(t *testing.T, g *gamecore.Game, a gamecore.Answer) {
	t.Helper()
	if err := g.Answer(a); err != nil {
		t.Fatalf("%+v is refused: %v", a, err)
	}
}

// unsound says what is wrong with a table, if anything.
func (g *game) unsound() string {
	for _, u := range append(g.company(nil), g.zombies()...) {
		if !g.Crowd(u.ID, nil).Fits(u.Base) {
			return fmt.Sprintf("%+v cannot be there", u.Model)
		}
		if min(u.Might, u.Will, u.Fate) < 0 || u.Hits < 1 {
			return fmt.Sprintf("%+v has %+v", u.Model, u.stores)
		}
	}
	if g.room() < 0 {
		return "there are too many zombies"
	}
	return ""
}

// Each variant, and the plain game, is played by the scripts and then with random answers among theirs.
func TestGamesWithEveryVariantEndAndKeepTheTableSound(t *testing.T) {
	slowtest.Skip(t)
	known := underTest.Links(t)
	for seed := range *soakGames {
		e, round := hamlet(), seed/(len(variants)+1)
		if i := seed % (len(variants) + 1); i < len(variants) {
			e.Specials = []maps.Special{variants[i].ID}
		}
		g := begin(t, e, gamecore.Seed(seed))
		player := func(g *gamecore.Game) gamecore.Answer {
			if fault := g.Guide().(*game).unsound(); fault != "" {
				t.Fatalf("seed %d, turn %d: %s", seed, g.Board().Turn, fault)
			}
			if round%2 == 1 && (g.Board().Turn+seed)%3 != 0 {
				return ai.New(gamecore.Random)(g)
			}
			if plans := g.Plans(); len(plans) > 0 {
				return g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: plans[seed%len(plans)].ID}).Answer
			}
			return g.Script(gamecore.Scripted)
		}
		if err := g.PlayOut(gamecore.Playout{Limit: 20_000, Players: []gamecore.Player{player, player}}); err != nil || g.Question() != nil {
			t.Fatalf("seed %d did not end: %v", seed, err)
		}
		ruletest.CheckLog(t, g, known)
	}
}
