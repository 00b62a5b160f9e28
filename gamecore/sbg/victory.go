package sbg

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/internal/words"
)

func (g *game) pitsClosed() int {
	closed := pitCount - len(g.Pits) // one that had no room is no threat
	for _, p := range g.Pits {
		if p.Model != 0 && !g.Board.Model(p.Model).InPlay() {
			closed++
		}
	}
	return closed
}

// losses counts those of the company who are slain or have fled.
func (g *game) losses() (n int) {
	for m := range g.Everyone(living) {
		if g.Lost(m.ID) {
			n++
		}
	}
	return n
}

// count keeps one of the living's counters up to date.
func (g *game) count(rule gamecore.RuleID, name string, value int) {
	if len(g.Board.Counters) < 2 || g.Board.Count(living, rule) != value {
		g.Emit(gamecore.Event{Kind: gamecore.Counted, Side: living, Rule: rule, Name: name, Value: value})
	}
}

// The causes of the endings that come at once.
const (
	lastPit scenario.Cause = "last-pit"
	rout    scenario.Cause = "rout"
)

// Judge implements [skirmish.Rules].
func (g *game) Judge() {
	losses := g.losses()
	g.count("victory", "Pits closed", g.pitsClosed())
	g.count("broken", "Lost", losses)
	switch mustered := g.mustered(); {
	case g.pitsClosed() == pitCount:
		g.Scenario.Propose(scenario.Ending{Cause: lastPit, Reason: "The last pit is closed."})
	case 4*(mustered-losses) <= mustered:
		g.Scenario.Propose(scenario.Ending{Cause: rout, Reason: "No more than a quarter of the company is left."})
	default:
		g.Game.Judge()
	}
}

// Verdict implements [scenario.Host]. Its points agree with the result: 2 for a closed pit
// against 1 for an open one, and more than all of those for a rout.
func (g *game) Verdict(e scenario.Ending) scenario.Verdict {
	closed := g.pitsClosed()
	if g.Board.Turn == 0 { // the pits have yet to be hidden
		closed = 0
	}
	r := [...]gamecore.Result{
		{Winner: dead, Level: "The Plague Spreads"}, {Draw: true, Level: "The Plague Lingers"},
		{Winner: living, Level: "The Plague Is Checked"}, {Winner: living, Level: "The Plague Is Ended"},
	}[closed]
	if e.Cause == rout {
		r = gamecore.Result{Winner: dead, Level: "The Company Is Destroyed"}
	}
	if closed > 0 {
		r.Awards = append(r.Awards, gamecore.Award{Side: living, Points: 2 * closed, For: words.CountAs(closed, "pit closed", "pits closed")})
	}
	if open := pitCount - closed; open > 0 {
		r.Awards = append(r.Awards, gamecore.Award{Side: dead, Points: open, For: words.CountAs(open, "pit still open", "pits still open")})
	}
	if e.Cause == rout {
		r.Awards = append(r.Awards, gamecore.Award{Side: dead, Points: 2 * pitCount, For: "The company is destroyed"})
	}
	return scenario.Verdict{Result: r}
}
