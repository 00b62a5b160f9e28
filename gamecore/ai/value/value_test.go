package value_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/ai/value"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
)

func TestANetScalesWeighsAndSquashes(t *testing.T) {
	// One unit has the first input less the second. The third input never varied.
	net := value.Net{Centre: []int{10_000, 0, 0}, Spread: []int{2000, 1000, 0}, Hidden: [][]int{{1000, -1000, 1000, 0}}, Output: []int{1000, 0}}
	for _, c := range []struct {
		name   string
		inputs gamecore.Features
		want   value.Chance
	}{
		{"at the centre", gamecore.Features{10, 0, 0}, 5000},
		{"one spread up", gamecore.Features{12, 0, 0}, 7500},
		{"a unit below zero is off", gamecore.Features{10, 3, 0}, 5000},
		{"an input counts for at most four spreads", gamecore.Features{1000, 0, 0}, 9000},
		{"one that never varied counts for nothing", gamecore.Features{12, 0, 50}, 7500},
	} {
		if got := net.Judge(c.inputs); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
}

// playTo returns a scripted game as a turn begins, or at its end if that is sooner.
func playTo(t *testing.T, e *maps.Episode, seed gamecore.Seed, turn int) *gamecore.Game {
	t.Helper()
	rules, err := rulesets.All().For(e)
	if err != nil {
		t.Fatal(err)
	}
	seats := gamecore.Seats(slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(e.Sides))...)
	g, err := gamecore.New(rules, gamecore.Setup{Episode: e, Seats: seats, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	playOn(t, g, turn)
	return g
}

func playOn(t *testing.T, g *gamecore.Game, turn int) {
	t.Helper()
	if err := g.PlayOut(gamecore.Playout{Players: ai.Players(g.Setup().Seats), Limit: 1e6, Turns: turn, Quiet: true}); err != nil {
		t.Fatal(err)
	}
}

func TestEveryRulesetHasANetForTodaysFeatures(t *testing.T) {
	for _, entry := range maps.Builtin() {
		inputs := value.Inputs(playTo(t, entry.Episode, 1, 1), 0)
		if net := value.NetFor(entry.Episode.Rules); len(net.Centre) != len(inputs) {
			t.Errorf("%s: the net has %d inputs, and the game %d", entry.ID, len(net.Centre), len(inputs))
		}
	}
}

func TestEachNetForetellsGamesBetterThanTheRulesetsOwnEstimate(t *testing.T) {
	slowtest.Skip(t)
	const positions = 600 // of each episode
	fitted, own := map[maps.RulesID]int{}, map[maps.RulesID]int{}
	for _, entry := range maps.Builtin() {
		rules := entry.Episode.Rules
		for seed, judged := gamecore.Seed(1), 0; judged < positions; seed++ {
			var byNet, byEstimate []value.Chance
			g := playTo(t, entry.Episode, seed, 1)
			for ; g.Question() != nil; playOn(t, g, g.Board().Turn+1) {
				byNet = append(byNet, value.NetFor(rules).Of(g, 0))
				byEstimate = append(byEstimate, value.Net{}.Of(g, 0))
			}
			judged += len(byNet)
			fitted[rules] += squaredError(byNet, value.Outcome(g, 0))
			own[rules] += squaredError(byEstimate, value.Outcome(g, 0))
		}
	}
	for rules := range own {
		if fitted[rules] >= own[rules] {
			t.Errorf("%s: the net's squared error is %d, and the estimate's %d", rules, fitted[rules], own[rules])
		}
	}
}

func squaredError(guesses []value.Chance, outcome value.Chance) (sum int) {
	for _, guess := range guesses {
		sum += int(guess-outcome) * int(guess-outcome)
	}
	return sum
}
