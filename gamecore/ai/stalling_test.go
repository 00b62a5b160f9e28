package ai_test

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
)

// idleWins counts the games, of some, that the zombies fail to win against idlers.
func idleWins(t *testing.T, e *maps.Episode, zombies gamecore.Level, games int) (wins int) {
	t.Helper()
	for seed := range gamecore.Seed(games) {
		g := must(gamecore.New(rulesOf(e), gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Scripted, zombies), Seed: seed}))
		if err := g.PlayOut(gamecore.Playout{Players: []gamecore.Player{ai.Idle, ai.New(zombies)}, Limit: 100_000, Quiet: true}); err != nil {
			t.Fatal(err)
		}
		if r := g.Board().Result; r.Draw || r.Winner == 0 {
			wins++
		}
	}
	return wins
}

func TestZombiesGetAtThoseWhoHideInAPen(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	for _, level := range []gamecore.Level{gamecore.Scripted, gamecore.Book} {
		if wins := idleWins(t, episode("testdata/pen.toml"), level, 40); wins > 2 {
			t.Errorf("idlers outlast %s zombies in %d games of 40", level, wins)
		}
	}
}

func TestZombiesBreakThroughAnyArrangementOfDoors(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	line := func(kind physics.Kind, x, from, to float64) maps.Terrain {
		return maps.NewTerrain(kind, "", physics.Point{X: physics.Inches(x), Y: physics.Inches(from)}, physics.Point{X: physics.Inches(x), Y: physics.Inches(to)})
	}
	door := func(from, to float64) maps.Terrain { return line(physics.Door, 10, from, to) }
	for name, terrain := range map[string][]maps.Terrain{
		"one door":         {door(9, 11)},
		"two leaves":       {door(9.1, 10), door(10, 10.9)},
		"unequal leaves":   {door(9.4, 9.7), door(9.7, 10.6)},
		"drawn twice":      {door(9, 11), door(9, 11)},
		"one behind other": {door(9, 11), line(physics.Wall, 11.2, 0, 20), line(physics.Door, 11.2, 9, 11)},
		"side by side":     {door(7.4, 9.4), door(10.6, 12.6)},
	} {
		e := episode("testdata/two-leaf-door.toml")
		e.Terrain = append(e.Terrain[:1], terrain...)
		for _, level := range []gamecore.Level{gamecore.Scripted, gamecore.Book} {
			if wins := idleWins(t, e, level, 20); wins > 1 {
				t.Errorf("%s: idlers outlast %s zombies in %d games of 20", name, level, wins)
			}
		}
	}
}
