package gamecore_test

import (
	"encoding/json"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/gamecore/toy"
	"deadair/maps"
)

// The tests of this package are a conformance suite. Each runs on one small table
// under every ruleset and, but for -short, on one crowded table and every built-in episode.

// allRules returns the rulesets that players are offered, and the toy.
func allRules() gamecore.Rulesets { return append(rulesets.All(), toy.Rules()) }

// trial is an episode, ready to be played.
type trial struct {
	*testing.T
	rules   gamecore.Ruleset
	episode *maps.Episode
	layout  *maps.Layout
}

func openEpisode(t *testing.T, path string) *maps.Episode {
	t.Helper()
	file, err := maps.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return file.Episode
}

func eachEpisode(t *testing.T, test func(trial)) {
	t.Parallel()
	var entries []maps.Entry
	for _, rules := range allRules() {
		entries = append(entries, maps.Entry{ID: "lane-" + maps.ID(rules.ID()), Episode: onTheLane(t, rules.ID())})
	}
	if !testing.Short() {
		entries = append(entries, maps.Entry{ID: "close-quarters", Episode: openEpisode(t, "testdata/close-quarters.toml")})
		entries = append(entries, maps.Builtin()...)
	}
	for _, entry := range entries {
		t.Run(string(entry.ID), func(t *testing.T) {
			t.Parallel()
			test(newTrial(t, entry.Episode))
		})
	}
}

func newTrial(t *testing.T, episode *maps.Episode) trial {
	t.Helper()
	rules, err := allRules().For(episode)
	if err != nil {
		t.Fatal(err)
	}
	layout, err := gamecore.Prepare(rules, episode)
	if err != nil {
		t.Fatal(err)
	}
	return trial{t, rules, episode, layout}
}

// lasting cuts the episode short, for tests that do much work at each question.
func (t trial) lasting(turns int) trial {
	t.episode = t.episode.Clone()
	t.episode.End.Turns = min(t.episode.End.Turns, turns)
	return t
}

// start seats the same level on every side that has it, and a script on any other.
func (t trial) start(level gamecore.Level, seed gamecore.Seed) *gamecore.Game {
	t.Helper()
	var levels []gamecore.Level
	for _, side := range t.rules.Sides() {
		if level == gamecore.Random || slices.Contains(side.Levels, level) {
			levels = append(levels, level)
		} else {
			levels = append(levels, side.Levels[0])
		}
	}
	g, err := gamecore.NewOn(t.rules, gamecore.Setup{Episode: t.episode, Seats: gamecore.Seats(levels...), Seed: seed}, t.layout)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// next is the answer of the seat's own level.
func next(g *gamecore.Game) gamecore.Answer {
	return ai.New(g.Setup().Seats[g.Question().Seat].Level)(g)
}

// medley is a script that plays at random now and then. Scripts alone never give
// odd orders, and random players alone seldom meet.
func medley(g *gamecore.Game) gamecore.Answer {
	if g.Answered()%5 == 4 {
		return ai.New(gamecore.Random)(g)
	}
	return next(g)
}

func (t trial) give(g *gamecore.Game, a gamecore.Answer) {
	t.Helper()
	if err := g.Answer(a); err != nil {
		t.Fatalf("answer %d, %+v: %v", g.Answered(), a, err)
	}
}

// answerLimit is far more than any game needs.
const answerLimit = 100_000

func (t trial) playOut(g *gamecore.Game, player gamecore.Player) {
	t.Helper()
	players := slices.Repeat([]gamecore.Player{player}, len(g.Setup().Seats))
	if err := g.PlayOut(gamecore.Playout{Players: players, Limit: answerLimit}); err != nil {
		t.Fatal(err)
	}
}

// walk plays the first turns of a medley, and visits every nth question.
func (t trial) walk(seed gamecore.Seed, nth int, visit func(*gamecore.Game)) {
	t.Helper()
	g := t.lasting(6).start(gamecore.Scripted, seed)
	for g.Question() != nil && !t.Failed() {
		// Questions other than orders are rare, and each kind has its own code.
		if g.Answered()%nth == 0 || !g.Question().TakesOrders {
			visit(g)
		}
		t.give(g, medley(g))
	}
}

// onOffer lists the question's options, and the orders of the model that is up.
func onOffer(g *gamecore.Game) []gamecore.Option {
	q := g.Question()
	options := slices.Clone(q.Options)
	if q.TakesOrders && q.Model != 0 {
		options = append(options, g.Guide().Orders(q.Model)...)
	}
	return options
}

func (t trial) encode(v *gamecore.Board) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryRulesetHasABuiltInEpisode(t *testing.T) {
	for _, rules := range rulesets.All() {
		if !slices.ContainsFunc(maps.Builtin(), func(e maps.Entry) bool { return e.Episode.Rules == rules.ID() }) {
			t.Errorf("nothing tests the %s rules", rules.ID())
		}
	}
}
