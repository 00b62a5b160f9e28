package ai_test

import (
	"context"
	"iter"
	"runtime"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
)

// quickThink is so small a budget that the choice hangs on the futures imagined.
const quickThink = 8

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func rulesOf(e *maps.Episode) gamecore.Ruleset { return must(rulesets.All().For(e)) }

func start(e *maps.Episode, seed gamecore.Seed) *gamecore.Game {
	seats := gamecore.Seats(slices.Repeat([]gamecore.Level{gamecore.Planner}, len(e.Sides))...)
	return must(gamecore.New(rulesOf(e), gamecore.Setup{Episode: e, Seats: seats, Seed: seed}))
}

// everywhere gives one player all the seats of a game.
func everywhere(g *gamecore.Game, player gamecore.Player) []gamecore.Player {
	return slices.Repeat([]gamecore.Player{player}, len(g.Setup().Seats))
}

func answer(t *testing.T, g *gamecore.Game, a gamecore.Answer) {
	t.Helper()
	if err := g.Answer(a); err != nil {
		t.Fatalf("%+v was refused: %v", a, err)
	}
}

// openings yields a scripted game at each point where a side could first plan its turn.
func openings(t *testing.T, e *maps.Episode, seed gamecore.Seed) iter.Seq[*gamecore.Game] {
	return func(yield func(*gamecore.Game) bool) {
		g, planned := start(e, seed), map[gamecore.SeatID]int{}
		for q := g.Question(); q != nil; q = g.Question() {
			if turn := g.Board().Turn; planned[q.Seat] != turn && len(g.Plans()) > 0 {
				planned[q.Seat] = turn
				if !yield(g) {
					return
				}
			}
			answer(t, g, g.Script(gamecore.Scripted))
		}
	}
}

func TestASeedGivesOnePlannedGameHoweverItIsPlayed(t *testing.T) {
	slowtest.Skip(t)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	planner := ai.Planner{Think: quickThink}.Player(t.Context())
	playOut := func(g *gamecore.Game, player gamecore.Player, cores int) gamecore.Digest {
		runtime.GOMAXPROCS(cores)
		if err := g.PlayOut(gamecore.Playout{Players: everywhere(g, player), Limit: 1e6}); err != nil || g.Question() != nil {
			t.Fatalf("the game did not finish: %v", err)
		}
		return g.Digest()
	}
	departed := false
	for _, entry := range maps.Builtin() {
		e := entry.Episode
		e.End.Turns = 3
		want := playOut(start(e, 1), planner, 1)
		departed = departed || playOut(start(e, 1), ai.New(gamecore.Scripted), 1) != want
		if playOut(start(e, 1), planner, 4) != want {
			t.Errorf("%s: four cores gave another game than one", entry.ID)
		}
		g := start(e, 1)
		for g.Question() != nil {
			answer(t, g, planner(g))
		}
		if g.Digest() != want {
			t.Errorf("%s: Answer gave another game than PlayOut", entry.ID)
		}
	}
	if !departed {
		t.Error("the planner only ever followed the script")
	}
}

func TestAPlannerKeepsToItsPlanAcrossSaves(t *testing.T) {
	slowtest.Skip(t)
	planner := ai.Planner{Think: quickThink}.Player(t.Context())
	e := maps.Builtin()[0].Episode
	e.End.Turns = 3
	for seed := range gamecore.Seed(20) {
		var digests []gamecore.Digest
		departed := false
		for g := start(e, seed); g.Question() != nil; digests = append(digests, g.Digest()) {
			a := planner(g)
			departed = departed || a.ChosenPlan.Plan != ""
			answer(t, g, a)
		}
		if !departed {
			continue // there would be nothing to forget
		}
		g := start(e, seed)
		for i, want := range digests {
			g = must(gamecore.Load(rulesets.All(), must(g.Save())))
			answer(t, g, planner(g))
			if g.Digest() != want {
				t.Fatalf("with seed %d, the games part at answer %d", seed, i+1)
			}
		}
		return
	}
	t.Error("no plan but the usual one was ever chosen")
}

func TestAHintIsLegalHasAReasonAndLeavesTheGameAlone(t *testing.T) {
	slowtest.Skip(t)
	planner, hints := ai.Planner{Think: quickThink}, 0
	for _, entry := range maps.Builtin() {
		entry.Episode.End.Turns = 2
		for opening := range openings(t, entry.Episode, 3) {
			g := opening.Clone()
			for g.Question() != nil && !g.Question().TakesOrders {
				answer(t, g, g.Script(gamecore.Scripted))
			}
			if g.Question() == nil || len(g.Plans()) == 0 {
				continue
			}
			before, events := g.Digest(), len(g.Events())
			for _, model := range []gamecore.ModelID{0, g.Question().Model} {
				hints++
				h := planner.Hint(t.Context(), g, model)
				if refusal := g.Check(h.Answer); refusal != "" || h.Why == "" || h.Plan.Summary == "" {
					t.Errorf("%s, turn %d: the hint %q for model %d has the reason %q, the plan %q and the refusal %q",
						entry.ID, g.Board().Turn, h.Verb, model, h.Why, h.Plan.Summary, refusal)
				}
			}
			planner.Answer(t.Context(), g)
			if g.Digest() != before || len(g.Events()) != events || g.ChosenPlan(g.Question().Seat) != (gamecore.ChosenPlan{}) {
				t.Errorf("%s: thinking changed the game", entry.ID)
			}
		}
	}
	if hints < 8 {
		t.Errorf("only %d hints were tried", hints)
	}
}

// endless is a budget that no test would live to see spent.
const endless = 1 << 40

func TestACancelledPlannerAnswersAtOnce(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	planner, asked := ai.Planner{Think: endless}, 0
	for g := range openings(t, maps.Builtin()[0].Episode, 1) {
		asked++
		for _, a := range []gamecore.Answer{planner.Answer(ctx, g), planner.Hint(ctx, g, 0).Answer} {
			if refusal := g.Check(a); refusal != "" {
				t.Errorf("%+v was refused: %s", a, refusal)
			}
		}
	}
	if asked == 0 {
		t.Error("there was nothing to plan")
	}
}

func TestAPlannerSometimesGivesAnOrderThatItsPlanWouldNot(t *testing.T) {
	slowtest.Skip(t)
	planner := ai.Planner{Think: 120}
	g := start(episode("testdata/frozen/the-high-road.toml"), 1)
	for g.Question() != nil {
		a := g.Script(gamecore.Scripted)
		if g.Question().Seat == 0 {
			a = planner.Answer(t.Context(), g)
			planned := g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: a.ChosenPlan.Plan})
			if !a.Same(planned.Answer) || a.At != planned.At {
				return
			}
		}
		answer(t, g, a)
	}
	t.Error("every order was its plan's own")
}
