package sbg

import (
	"deadair/gamecore"
	"deadair/internal/words"
)

func (g *game) pitsClosed() int {
	closed := pitCount - len(g.Pits) // one that had no room is no threat
	for _, p := range g.Pits {
		if p.Model != 0 && !g.Table.Model(p.Model).InPlay() {
			closed++
		}
	}
	return closed
}

func (g *game) losses() (n int) {
	for i := range g.Mustered {
		if !g.Table.Models[i].InPlay() {
			n++
		}
	}
	return n
}

// count keeps one of the living's counters up to date.
func (g *game) count(rule gamecore.RuleID, name string, value int) {
	if len(g.Table.Counters) < 2 || g.Table.Count(living, rule) != value {
		g.step.Emit(gamecore.Event{Kind: gamecore.Counted, Side: living, Rule: rule, Name: name, Value: value})
	}
}

func (g *game) checkVictory() {
	g.count("victory", "Pits closed", g.pitsClosed())
	g.count("broken", "Lost", g.losses())
	switch {
	case g.pitsClosed() == pitCount:
		g.finish(gamecore.Result{Winner: living, Level: "The Plague Is Ended", Reason: "The last pit is closed."})
	case 4*(g.Mustered-g.losses()) <= g.Mustered:
		g.finish(gamecore.Result{Winner: dead, Level: "The Company Is Destroyed", Reason: "No more than a quarter of the company is left."})
	}
}

// callTime judges a game that has run its length.
func (g *game) callTime() {
	r := gamecore.Result{Winner: living, Level: "The Plague Is Checked", Reason: "Time is up, with " + words.Count(g.pitsClosed(), "pit") + " closed."}
	switch g.pitsClosed() {
	case 0:
		r.Winner, r.Level = dead, "The Plague Spreads"
	case 1:
		r.Draw, r.Level = true, "The Plague Lingers"
	}
	g.finish(r)
}

// finish gives points that agree with the result: 2 for a closed pit against 1 for an open one, and more than all of those for a rout.
func (g *game) finish(r gamecore.Result) {
	const rout = 2 * pitCount
	closed := g.pitsClosed()
	r.Over = true
	if closed > 0 {
		r.Awards = append(r.Awards, gamecore.Award{Side: living, Points: 2 * closed, For: words.CountAs(closed, "pit closed", "pits closed")})
	}
	if open := pitCount - closed; open > 0 {
		r.Awards = append(r.Awards, gamecore.Award{Side: dead, Points: open, For: words.CountAs(open, "pit still open", "pits still open")})
	}
	if r.Winner == dead && 4*(g.Mustered-g.losses()) <= g.Mustered {
		r.Awards = append(r.Awards, gamecore.Award{Side: dead, Points: rout, For: "The company is destroyed"})
	}
	g.step.Emit(gamecore.Event{Kind: gamecore.Ended, Result: &r, Rule: "victory", Text: r.Reason})
}
