package gamecore_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/internal/scenario"
	"deadair/maps"
)

// tougher is what sets the lane's own profile apart, in each ruleset's words.
var tougher = map[maps.RulesID]string{
	"zombietv": "hits = 2", "pulp": `brawl = "4d6"`, "innswich": "wounds = 2", "mordheim": "w = 2", "sbg": "wounds = 2", "toy": "hits = 2",
}

// onTheLane returns the table that every ruleset shares, with the casts for one of them.
func onTheLane(t *testing.T, rules maps.RulesID) *maps.Episode {
	t.Helper()
	text, err := os.ReadFile("testdata/lane.toml")
	if err != nil {
		t.Fatal(err)
	}
	lane, err := maps.Parse("lane.toml", fmt.Appendf(text, "stats = { %s }\n", tougher[rules]))
	if err != nil {
		t.Fatal(err)
	}
	e := lane.Episode
	e.Rules = rules
	paths, err := filepath.Glob("testdata/casts/" + string(rules) + "*.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		file, err := maps.OpenCast(path)
		if err != nil {
			t.Fatal(err)
		}
		e = e.WithCasts(file.Cast)
	}
	return e
}

func eachRuleset(t *testing.T, test func(trial)) {
	t.Parallel()
	for _, rules := range allRules() {
		t.Run(string(rules.ID()), func(t *testing.T) { test(newTrial(t, onTheLane(t, rules.ID()))) })
	}
}

// downTheLane returns a player whose living search each place in turn for the locket, and then leave by the stile.
func (t trial) downTheLane() gamecore.Player {
	return func(g *gamecore.Game) gamecore.Answer {
		q := g.Question()
		if q.ID == scenario.AskLeave {
			return gamecore.Answer{Verb: gamecore.Accept}
		}
		if !q.TakesOrders || q.Aside || !asked(g, 0) || g.Board().Turn == 0 {
			return next(g)
		}
		for _, m := range g.Board().Models {
			if a, ok := t.errand(g, &m); ok {
				return a
			}
		}
		return ai.Idle(g)
	}
}

// firstEscape returns the first game down the lane that anyone survives. The walkers never fight, so the dead win some.
func (t trial) firstEscape() (g *gamecore.Game) {
	t.Helper()
	const lastSeed = 5
	for seed := gamecore.Seed(1); seed <= lastSeed; seed++ {
		g = t.start(gamecore.Scripted, seed)
		t.playOut(g, t.downTheLane())
		if slices.ContainsFunc(g.Board().Models, func(m gamecore.Model) bool { return m.Posture == gamecore.Escaped }) {
			break
		}
	}
	return g
}

// errand is a model's next order on its way down the lane.
func (t trial) errand(g *gamecore.Game, m *gamecore.Model) (gamecore.Answer, bool) {
	goal := t.layout.Zone("stile")
	if locket(g).Hidden {
		goal = t.layout.Zone("woodpile")
		if searched(g) {
			goal = t.layout.Zone("midden")
		}
	}
	for _, o := range g.Guide().Offers(m.ID) {
		if (o.Rule == scenario.SearchRule || o.Label == "Search") && locket(g).Hidden && g.Check(o.Answer) == "" {
			return o.Answer, true
		}
	}
	orders := []gamecore.Answer{{Verb: scenario.LeaveVerb, Model: m.ID}}
	if !goal.Holds(m.Base) {
		orders = append(orders, gamecore.Answer{Verb: gamecore.Move, Model: m.ID, At: goal.Centre()})
	}
	for _, a := range orders {
		if g.Check(a) == "" {
			return a, true
		}
	}
	return gamecore.Answer{}, false
}

func locket(g *gamecore.Game) *gamecore.Item { return &g.Board().Items[0] }

func searched(g *gamecore.Game) bool {
	return slices.ContainsFunc(g.Events(), func(e gamecore.Event) bool { return e.Rule == scenario.SearchRule })
}

func happened(g *gamecore.Game, kind gamecore.EventKind) bool {
	return slices.ContainsFunc(g.Events(), func(e gamecore.Event) bool { return e.Kind == kind })
}

func TestTheLanesExitSpawnScoreAndStoryWorkUnderEveryRuleset(t *testing.T) {
	eachRuleset(t, func(t trial) {
		stile, ditch := t.layout.Zone("stile"), t.layout.Zone("ditch")
		g := t.firstEscape()

		var board gamecore.Board
		var escaped, spawned int
		for _, e := range g.Events() {
			waiting := e.Kind == gamecore.Placed && board.Model(e.Model).Posture == gamecore.Waiting
			board.Apply(&e)
			switch {
			case waiting && board.Turn > 0 && ditch.Holds(board.Model(e.Model).Base):
				spawned++
			case e.Kind == gamecore.Posed && e.Posture == gamecore.Escaped && stile.Holds(board.Model(e.Model).Base):
				escaped++
			}
		}
		// The trigger brings on one, and the spawn the rest. The two objectives are worth 110.
		if result := board.Result; escaped == 0 || spawned < 2 || result.Points(0) != 110+2*escaped {
			t.Errorf("%d left by the stile, %d came from the ditch, and the result is %+v", escaped, spawned, result)
		}
		butcher := slices.IndexFunc(board.Models, func(m gamecore.Model) bool { return m.Profile == "butcher" })
		zombie := slices.IndexFunc(board.Models, func(m gamecore.Model) bool { return m.Profile == "zombie" })
		stats := func(i int) []gamecore.Stat { return g.Guide().Sheet(board.Models[i].ID).Stats }
		if butcher < 0 || zombie < 0 || slices.Equal(stats(butcher), stats(zombie)) {
			t.Error("no Butcher came, or it is a zombie like any other")
		}
		if !board.Night || !happened(g, gamecore.Said) {
			t.Error("dusk did not fall, or nobody remarked on it")
		}
	})
}

func TestASecretObjectiveShowsInNothingUntilItIsOut(t *testing.T) {
	eachRuleset(t, func(t trial) {
		other := t.episode.Clone()
		secret := &other.Objectives[1]
		secret.Text = "Lose somebody"
		secret.Points = 7
		secret.When = []maps.Condition{{Kind: maps.IfTurn, Number: 99}}
		g, twin := t.start(gamecore.Scripted, 2), newTrial(t.T, other).start(gamecore.Scripted, 2)
		for !happened(g, gamecore.Shown) && !t.Failed() {
			for side := range gamecore.Side(2) {
				t.checkAlike("with a secret objective", g, twin, side, 0)
			}
			if g.Answered()%8 == 0 && len(g.Plans()) > 0 && t.prospect(g) != t.prospect(twin) {
				t.Errorf("answer %d: the planner's future depends on the secret", g.Answered())
			}
			a := t.downTheLane()(g)
			t.give(g, a)
			t.give(twin, a)
		}
		if g.CanUndo() == "" || len(g.Guide().Goal(0).Objectives) != 2 {
			t.Errorf("once it is out, undo says %q and the objectives are %+v", g.CanUndo(), g.Guide().Goal(0).Objectives)
		}
	})
}

// prospect is what the living stand to gain in one future that a planner might imagine.
func (t trial) prospect(g *gamecore.Game) int {
	future := g.Imagine(1)
	t.playOut(future, next)
	return future.Evaluate(0)
}

func TestAHiddenItemShowsInNothingUntilItIsFound(t *testing.T) {
	eachRuleset(t, func(t trial) {
		player := t.downTheLane()
		g := t.start(gamecore.Scripted, 3)
		for ahead := g.Clone(); ; t.give(g, player(g)) {
			t.give(ahead, player(ahead))
			if searched(ahead) || !locket(ahead).Hidden {
				break
			}
		}
		// The next answer is the first search. Each twin has the locket where its own dice will put it.
		finds := map[bool]int{}
		for seed := range gamecore.Seed(16) {
			twin := g.WithDice(seed)
			for side := range gamecore.Side(2) {
				t.checkAlike("with a hidden item", g, twin, side, 0)
			}
			t.give(twin, player(twin))
			finds[!locket(twin).Hidden]++
			if twin.CanUndo() == "" {
				t.Error("a search can be undone")
			}
		}
		if finds[true] == 0 || finds[false] == 0 {
			t.Errorf("the first search finds it in %d games, and misses it in %d", finds[true], finds[false])
		}
	})
}
