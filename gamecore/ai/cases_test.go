package ai_test

import (
	"path/filepath"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/maps"
)

// survivorsWins plays some games between two levels, and counts those that the first side wins.
func survivorsWins(t *testing.T, e *maps.Episode, survivors, zombies gamecore.Level, games int) int {
	t.Helper()
	tally, err := ai.Simulate(t.Context(), ai.Batch{Rules: rulesOf(e), Setup: versus(e, 0, survivors, zombies), Games: games, Jobs: 1})
	if err != nil || tally.Unfinished > 0 {
		t.Fatalf("%d games did not finish: %v", tally.Unfinished, err)
	}
	return tally.Wins[0]
}

func TestSurvivorsCrossARoofAndChooseTheNearerExit(t *testing.T) {
	t.Parallel()
	games := sized(40, 5)
	for _, name := range []string{"over-the-roof", "truck-or-boat"} {
		if wins := survivorsWins(t, episode("testdata/"+name+".toml"), gamecore.Scripted, gamecore.Scripted, games); 10*wins < 9*games {
			t.Errorf("%s: they win %d games of %d", name, wins, games)
		}
	}
}

// withSmallHorde leaves an episode two plain zombies, besides its posts and its triggers' own.
func withSmallHorde(e *maps.Episode) *maps.Episode {
	e = e.Clone()
	horde := e.Side("zombies")
	horde.Share, horde.Budget, horde.Fill, horde.Models = 0, 0, "", []maps.Member{{Profile: "zombie", Count: 2}}
	e.Spawns = nil
	return e
}

func TestSurvivorsPlayEveryExampleStory(t *testing.T) {
	t.Parallel()
	games := sized(20, 2)
	for _, path := range must(filepath.Glob("../../maps/examples/*.toml")) {
		if wins := survivorsWins(t, withSmallHorde(episode(path)), gamecore.Scripted, gamecore.Scripted, games); 2*wins < games {
			t.Errorf("%s: they win %d games of %d", filepath.Base(path), wins, games)
		}
	}
}

func TestAnIdlerGivesNoOrderAndABeelineNoBlow(t *testing.T) {
	t.Parallel()
	e := episode("the-high-road")
	for level, moves := range map[gamecore.Level]bool{gamecore.Idle: false, gamecore.Beeline: true} {
		g := must(gamecore.New(rulesOf(e), versus(e, 0, level, gamecore.Scripted)))
		player := ai.New(level)
		moved := false
		watched := func(g *gamecore.Game) gamecore.Answer {
			a := player(g)
			moved = moved || a.Verb == gamecore.Move
			if g.Question().TakesOrders && a.Target != 0 {
				t.Errorf("%s says %+v", level, a)
			}
			return a
		}
		if err := g.PlayOut(gamecore.Playout{Players: []gamecore.Player{watched, ai.New(gamecore.Scripted)}, Limit: 100_000}); err != nil || moved != moves {
			t.Errorf("%s moved: %v, %v", level, moved, err)
		}
	}
}
