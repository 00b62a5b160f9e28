package pulp

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/maps"
)

// held lists the plot points that a league's members have. Those who fall have dropped theirs.
func (g *game) held(side gamecore.Side) []gamecore.Item {
	return g.plotsOf(func(u unit) bool { return u.side() == side })
}

func (g *game) points(side gamecore.Side) int { return g.pointsOf(g.held(side)) }

func (g *game) pointsOf(plots []gamecore.Item) (points int) {
	for _, it := range plots {
		points += g.Plots[it.ID-1].points()
	}
	return points
}

// allPoints is what the episode's plot points come to, wherever they are.
func (g *game) allPoints() int {
	return g.pointsOf(slices.DeleteFunc(slices.Clone(g.Scenario.Items()), func(it gamecore.Item) bool { return !g.Scenario.Is(&it, maps.PlotPoint) }))
}

func (g *game) showPoints() {
	for _, side := range g.leagues {
		g.Emit(gamecore.Event{Kind: gamecore.Counted, Side: side, Rule: "victory", Name: "Points", Value: g.points(side)})
	}
}

// Judge implements [skirmish.Rules].
func (g *game) Judge() {
	if !g.anyoneLeft() {
		g.Scenario.Propose(scenario.Ending{Cause: scenario.NobodyLeft, Reason: "No league has anyone left on the table."})
	}
}

func (g *game) anyoneLeft() bool { return g.AnyLiving((*gamecore.Model).OnTable) }

// Verdict implements [scenario.Host].
func (g *game) Verdict(scenario.Ending) scenario.Verdict {
	r := gamecore.Result{Winner: g.leagues[0]}
	for _, side := range g.leagues {
		r.Awards = append(r.Awards, g.awards(side)...)
		if lead := slices.Compare(g.standing(side), g.standing(r.Winner)); lead > 0 || lead == 0 && side != r.Winner {
			r.Winner, r.Draw = side, lead == 0
		}
	}
	switch best := g.points(r.Winner); {
	case len(g.leagues) == 1:
		r.Winner, r.Level = g.soloResult(best)
	case !slices.ContainsFunc(g.Board.Models, func(m gamecore.Model) bool {
		return m.Side != zombies && m.Posture != gamecore.Removed && m.Posture != gamecore.Bystander
	}):
		r.Winner, r.Draw, r.Level = zombies, false, "Nobody is left"
	case r.Draw:
		r.Level = "The honours are shared"
	default:
		r.Level = "The richest haul"
	}
	return scenario.Verdict{Result: r}
}

// standing ranks a league: by its points, then by the Health that it has left, and then by the initiative.
// Those with no points are all last.
func (g *game) standing(side gamecore.Side) []int {
	if g.points(side) == 0 {
		return nil
	}
	var health, initiative int
	for m := range g.Everyone(side) {
		if m.InPlay() || m.Posture == gamecore.Escaped {
			health += m.Hits
		}
	}
	if side == g.Initiative {
		initiative = 1
	}
	return []int{g.points(side), health, initiative}
}

// soloResult grades a lone league, which needs more than half of the points that there are.
func (g *game) soloResult(points int) (winner gamecore.Side, level string) {
	switch all := g.allPoints(); {
	case points <= all/2:
		return zombies, "Defeat"
	case points == all:
		return g.leagues[0], "A triumph"
	case points == all/2+1:
		return g.leagues[0], "Bare survival"
	}
	return g.leagues[0], "A win"
}

// awards are a league's plot points, and its tallies, which score nothing.
func (g *game) awards(side gamecore.Side) (awards []gamecore.Award) {
	tally := func(text string) { awards = append(awards, gamecore.Award{Side: side, For: text}) }
	for _, it := range g.held(side) {
		p := &g.Plots[it.ID-1]
		text := it.Name
		if p.Reward != "" {
			text = fmt.Sprintf("%s (+1 %s)", text, p.Reward)
		}
		awards = append(awards, gamecore.Award{Side: side, Points: p.points(), For: text})
	}
	cured := g.cured(side)
	for u := range g.all() {
		switch m := u.model(); {
		case m.Side != side || m.Posture == gamecore.Bystander:
		case slices.Contains(cured, u.id):
			tally("Medical supplies: " + m.Name + " recovers")
		case m.Posture != gamecore.Removed && u.record().Character.leads():
			tally(m.Name + " survives: +1 Experience, +1 Reputation")
		}
	}
	return awards
}

// supplies counts the medical supplies that a league holds, with any that it has kept from earlier in a season.
func (g *game) supplies(side gamecore.Side) int {
	n := g.stored(side, medicalSupplies)
	for _, it := range g.held(side) {
		if g.Plots[it.ID-1].Extra == supplies {
			n++
		}
	}
	return n
}

// cured lists the lost whom a league's medical supplies bring back: the highest in Level, and then the first.
// In a season, they are kept for those who would go on with it.
func (g *game) cured(side gamecore.Side) (ids []gamecore.ModelID) {
	for u := range g.all() {
		passing := g.Season != nil && (u.record().Backup || g.Scenario.IsPost(u.id) && g.Scenario.Guest(u.id) == nil)
		if u.side() == side && g.Lost(u.id) && !passing {
			ids = append(ids, u.id)
		}
	}
	slices.SortStableFunc(ids, func(a, b gamecore.ModelID) int {
		return g.Unit(b).record().Character.Level - g.Unit(a).record().Character.Level
	})
	return ids[:min(len(ids), g.supplies(side))]
}
