package pulp

import (
	"fmt"
	"slices"

	"deadair/gamecore"
)

// held lists the plot points that a league's members have. Those who fall have dropped theirs.
func (g *game) held(side gamecore.Side) []gamecore.Item {
	return slices.DeleteFunc(slices.Clone(g.Table.Items), func(it gamecore.Item) bool { return it.Carrier == 0 || g.unit(it.Carrier).side() != side })
}

func (g *game) score(side gamecore.Side) (points int) {
	for _, it := range g.held(side) {
		points += g.Plots[it.ID-1].points()
	}
	return points
}

func (g *game) showScores() {
	for _, side := range g.leagues {
		g.step.Emit(gamecore.Event{Kind: gamecore.Counted, Side: side, Rule: "victory", Name: "Points", Value: g.score(side)})
	}
}

func (g *game) finish(reason string) {
	r := gamecore.Result{Over: true, Reason: reason, Winner: g.leagues[0]}
	for _, side := range g.leagues {
		r.Awards = append(r.Awards, g.awards(side)...)
		if lead := g.score(side) - g.score(r.Winner); lead > 0 || lead == 0 && side != r.Winner {
			r.Winner, r.Draw = side, lead == 0
		}
	}
	switch best := g.score(r.Winner); {
	case len(g.leagues) == 1:
		r.Level = [...]string{"Defeat", "Defeat", "Bare survival", "Bare survival", "A win", "A win", "A win", "A triumph"}[min(best, 7)]
		if best < 2 {
			r.Winner = zombies
		}
	case !slices.ContainsFunc(g.Table.Models, func(m gamecore.Model) bool { return m.Side != zombies && m.Posture != gamecore.Removed }):
		r.Winner, r.Draw, r.Level = zombies, false, "Nobody is left"
	case r.Draw:
		r.Level = "The honours are shared"
	default:
		r.Level = "The richest haul"
	}
	g.step.Emit(gamecore.Event{Kind: gamecore.Ended, Result: &r, Rule: "victory", Text: reason})
}

// awards are a league's plot points, and its tallies, which score nothing.
func (g *game) awards(side gamecore.Side) (awards []gamecore.Award) {
	tally := func(text string) { awards = append(awards, gamecore.Award{Side: side, For: text}) }
	cures := 0
	for _, it := range g.held(side) {
		p := &g.Plots[it.ID-1]
		text := it.Name
		if p.Reward != "" {
			text = fmt.Sprintf("%s (+1 %s)", text, p.Reward)
		}
		awards = append(awards, gamecore.Award{Side: side, Points: p.points(), For: text})
		if p.Extra == supplies {
			cures++
		}
	}
	for u := range g.all() {
		switch m := u.model(); {
		case m.Side != side:
		case m.Posture == gamecore.Removed && cures > 0:
			cures--
			tally("Medical supplies: " + m.Name + " recovers")
		case m.Posture != gamecore.Removed && u.record().Character.Level == leaderLevel:
			tally(m.Name + " survives: +1 Experience, +1 Reputation")
		}
	}
	return awards
}
