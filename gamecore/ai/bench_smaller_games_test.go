package ai_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/slowtest"
	"deadair/maps"
)

// These measure the balance of the four episodes that are not 7ombieTV's.

// policy is a way to play every living side.
type policy struct {
	name   string
	player gamecore.Player
}

func atLevel(level gamecore.Level) policy { return policy{string(level), ai.New(level)} }

// byPlan keeps to one of the script's plans for a whole game.
func byPlan(plan gamecore.PlanID) policy {
	return policy{string(plan), func(g *gamecore.Game) gamecore.Answer {
		return g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: plan}).Answer
	}}
}

// figure is something that may be true of a finished game.
type figure struct {
	unit  string
	holds func(*gamecore.Game) bool
}

var (
	livingWin = figure{"%living", func(g *gamecore.Game) bool {
		r := g.Board().Result
		return !r.Draw && !g.Rules().Sides()[r.Winner].Undead
	}}
	drawn = figure{"%drawn", func(g *gamecore.Game) bool { return g.Board().Result.Draw }}
)

// seatWins has a figure for each of an episode's living sides.
func seatWins(e *maps.Episode) (figures []figure) {
	for side, info := range rulesOf(e).Sides() {
		if !info.Undead {
			figures = append(figures, figure{"%" + string(info.ID), func(g *gamecore.Game) bool {
				return !g.Board().Result.Draw && g.Board().Result.Winner == gamecore.Side(side)
			}})
		}
	}
	return figures
}

// comparePolicies runs a sub-benchmark for the three levels and for some more policies, against the scripted dead.
func comparePolicies(b *testing.B, e *maps.Episode, more []policy, figures ...figure) {
	for _, p := range append([]policy{atLevel(gamecore.Scripted), atLevel(gamecore.Beeline), atLevel(gamecore.Idle)}, more...) {
		b.Run(p.name, func(b *testing.B) {
			for b.Loop() {
				p.measure(b, e, append([]figure{livingWin, drawn}, figures...))
			}
		})
	}
}

func (p policy) measure(b *testing.B, e *maps.Episode, figures []figure) {
	rules, setup, games := rulesOf(e), scripted(e), slowtest.Size(200, 1)
	layout, players := must(gamecore.Prepare(rules, e)), ai.Players(setup.Seats)
	for i, seat := range setup.Seats {
		if !rules.Sides()[seat.Side].Undead {
			players[i] = p.player
		}
	}
	counts, turns := make([]int, len(figures)), 0
	for range games {
		g := must(gamecore.NewOn(rules, setup, layout))
		if err := g.PlayOut(gamecore.Playout{Players: players, Limit: 1e6}); err != nil || g.Question() != nil {
			b.Fatalf("seed %d did not finish: %v", setup.Seed, err)
		}
		for i, f := range figures {
			if f.holds(g) {
				counts[i]++
			}
		}
		turns += g.Board().Turn
		setup.Seed++
	}
	for i, f := range figures {
		b.ReportMetric(percent(counts[i], games), f.unit)
	}
	b.ReportMetric(float64(turns)/float64(games), "turns")
}

// BenchmarkUntilDaybreak sets the house, the far edge and giving ground beside standing still.
// The target is that the first two beat standing still.
func BenchmarkUntilDaybreak(b *testing.B) {
	escape := figure{"%with-an-escape", func(g *gamecore.Game) bool {
		return slices.ContainsFunc(g.Board().Models, func(m gamecore.Model) bool { return m.Posture == gamecore.Escaped })
	}}
	comparePolicies(b, episode("until-daybreak"), []policy{byPlan("house"), byPlan("north"), byPlan("give-ground")}, escape)
}

// BenchmarkScavenge gives each seat's wins, and how often the first league to take the pantry goes on to win.
// The target for each seat is 18% to 32%.
func BenchmarkScavenge(b *testing.B) {
	firstToThePantry := func(g *gamecore.Game) (gamecore.Side, bool) {
		for _, e := range g.Events() {
			if e.Kind == gamecore.ItemChanged && e.Item.Name == "Pantry" && e.Item.Carrier != 0 {
				return g.Board().Model(e.Item.Carrier).Side, true
			}
		}
		return 0, false
	}
	taken := figure{"%pantry-taken", func(g *gamecore.Game) bool {
		_, ok := firstToThePantry(g)
		return ok
	}}
	decisive := figure{"%won-by-its-first-taker", func(g *gamecore.Game) bool {
		side, ok := firstToThePantry(g)
		return ok && livingWin.holds(g) && g.Board().Result.Winner == side
	}}
	solo := episode("scavenge")
	four := gamecore.WithPlayers(rulesOf(solo), solo, 4)
	b.Run("one-league", func(b *testing.B) { comparePolicies(b, solo, []policy{byPlan("richest-first")}, taken, decisive) })
	b.Run("four-leagues", func(b *testing.B) { comparePolicies(b, four, nil, append(seatWins(four), taken, decisive)...) })
}

// BenchmarkInnswich plays all four deserters in one way. The living win if any escapes.
func BenchmarkInnswich(b *testing.B) {
	e := episode("escape-from-innswich")
	comparePolicies(b, e, nil, seatWins(e)...)
}

// BenchmarkPlaguePits gives how often all three are closed.
// The target is 25%.
func BenchmarkPlaguePits(b *testing.B) {
	allClosed := figure{"%all-closed", func(g *gamecore.Game) bool { return g.Board().Result.Points(1) == 0 }}
	comparePolicies(b, episode("plague-pits"), nil, allClosed)
}
