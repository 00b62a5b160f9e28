package ai_test

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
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

var waysOut = []string{"over-the-roof", "truck-or-boat"}

func TestSurvivorsCrossARoofAndChooseTheNearerExit(t *testing.T) {
	t.Parallel()
	games := slowtest.Size(40, 5)
	for _, name := range waysOut {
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

// stories lists the examples, and more that have traps, timing and things to defend.
func stories() []string {
	return append(must(filepath.Glob("../../maps/examples/*.toml")), must(filepath.Glob("testdata/stories/*.toml"))...)
}

func TestSurvivorsPlayEveryStory(t *testing.T) {
	t.Parallel()
	games := slowtest.Size(20, 4)
	for _, path := range stories() {
		least := games / 2
		if strings.Contains(path, "examples") {
			least = games * 3 / 4
		}
		if wins := survivorsWins(t, withSmallHorde(episode(path)), gamecore.Scripted, gamecore.Scripted, games); wins < least {
			t.Errorf("%s: they win %d games of %d", filepath.Base(path), wins, games)
		}
	}
}

// BenchmarkStories has a target of 90% for each example, against a small horde.
func BenchmarkStories(b *testing.B) {
	for _, path := range stories() {
		b.Run(strings.TrimSuffix(filepath.Base(path), ".toml"), func(b *testing.B) {
			for b.Loop() {
				reportWins(b, withSmallHorde(episode(path)), "%small-horde")
				reportWins(b, episode(path), "%own-horde")
			}
		})
	}
}

// BenchmarkWaysOut has a target of 90% for each.
func BenchmarkWaysOut(b *testing.B) {
	for b.Loop() {
		for _, name := range waysOut {
			reportWins(b, episode("testdata/"+name+".toml"), "%"+name)
		}
	}
}

func reportWins(b *testing.B, e *maps.Episode, unit string) {
	tally, _ := run(b, scripted(e), slowtest.Size(200, 1), runtime.GOMAXPROCS(0))
	b.ReportMetric(percent(tally.Wins[0], tally.Games), unit)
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

func TestDeadFaintIsNotTakenOnTheOnlyOneWhoScores(t *testing.T) {
	t.Parallel()
	e := episode("testdata/only-the-kid-scores.toml")
	asked := 0
	for seed := range gamecore.Seed(slowtest.Size(20, 6)) {
		setup := scripted(e)
		setup.Seed = seed
		g := must(gamecore.New(rulesOf(e), setup))
		players := ai.Players(setup.Seats)
		players[0] = func(g *gamecore.Game) gamecore.Answer {
			a := g.Script(gamecore.Scripted)
			if q := g.Question(); q.Pick != nil && len(q.Pick.Among) > 1 && strings.HasPrefix(q.Prompt, "Dead Faint") {
				asked++
				if g.Board().Model(a.Models[0]).Profile == "kid" {
					t.Errorf("seed %d: the Kid faints", seed)
				}
			}
			return a
		}
		if err := g.PlayOut(gamecore.Playout{Players: players, Limit: 100_000, Quiet: true}); err != nil {
			t.Fatal(err)
		}
	}
	if asked == 0 {
		t.Error("the card was never played")
	}
}

func TestZombiesClimbToThoseWhoStayOnARoof(t *testing.T) {
	t.Parallel()
	e := episode("testdata/high-roof.toml")
	games, hurt := slowtest.Size(20, 3), 0
	for seed := range gamecore.Seed(games) {
		setup := scripted(e)
		setup.Seed = seed
		g := must(gamecore.New(rulesOf(e), setup))
		if err := g.PlayOut(gamecore.Playout{Players: []gamecore.Player{upTheLadder, ai.New(gamecore.Scripted)}, Limit: 100_000}); err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(g.Board().Models, func(m gamecore.Model) bool { return m.Side == 0 && m.Base.Level > 0 && m.Hits < m.MaxHits }) {
			hurt++
		}
	}
	if 10*hurt < 8*games {
		t.Errorf("someone on the roof is hurt in %d games of %d", hurt, games)
	}
}

// upTheLadder takes everyone to the middle of high-roof.toml's roof, and then stands still.
func upTheLadder(g *gamecore.Game) gamecore.Answer {
	const ladder = 2
	middle := physics.Point{X: 15 * physics.Inch, Y: 16 * physics.Inch}
	q := g.Question()
	if !q.TakesOrders || q.Aside {
		return ai.Idle(g)
	}
	for _, m := range g.Board().Models {
		wishes := []gamecore.Answer{{Verb: "climb", Variant: "0", Model: m.ID}, {Verb: gamecore.Move, Model: m.ID, Piece: ladder}}
		if m.Base.Level > 0 {
			wishes = []gamecore.Answer{{Verb: gamecore.Move, Model: m.ID, At: middle}}
		}
		for _, a := range wishes {
			if m.Side == 0 && m.Base.At.Dist(middle) > 2*physics.Inch && g.Check(a) == "" {
				return a
			}
		}
	}
	return ai.Idle(g)
}
