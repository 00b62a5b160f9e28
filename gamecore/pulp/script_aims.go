package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/maps"
	"deadair/physics"
)

// These decide who goes for which plot point.

// The plans that are these rules' own.
const (
	nearestPlots gamecore.PlanID = "nearest-plots"
	richestFirst gamecore.PlanID = "richest-first"
	allHands     gamecore.PlanID = "all-hands"
	robTheRich   gamecore.PlanID = "rob"
	lieLow       gamecore.PlanID = "lie-low"
)

// Plans implements [gamecore.Strategist].
func (g *game) Plans(q *gamecore.Question) []gamecore.Plan {
	plans := g.Game.Plans(q)
	if len(plans) == 0 || !g.plotsCount() {
		return plans
	}
	side := g.Seats[q.Seat].Side
	if len(g.loosePlots()) > 0 {
		plans = append(plans,
			skirmish.Plan(nearestPlots, "search whatever is nearest, before the dead gather"),
			skirmish.Plan(richestFirst, "go straight for what is worth the most"),
			skirmish.Plan(allHands, "have everyone search, however clumsy"))
	}
	if _, ok := g.richestRival(side); ok {
		plans = append(plans, skirmish.Plan(robTheRich, "bring down the rival who holds the most"))
	}
	if g.points(side) > 0 {
		plans = append(plans, skirmish.Plan(lieLow, "keep what has been found out of harm's way"))
	}
	return plans
}

// Leads implements [tactics.Rules]. Those who are good at it search, and the rest guard them, or rob a rival who is ahead.
func (g *game) Leads(mind *tactics.Mind, story []scenario.Lead) []scenario.Lead {
	plan := mind.Brief.Plan
	plots := slices.DeleteFunc(g.loosePlots(), func(it gamecore.Item) bool {
		return slices.ContainsFunc(story, func(l scenario.Lead) bool { return l.Item == it.ID })
	})
	if len(story) > 0 && !g.plotsCount() {
		return g.sendAblest(mind.Side, story)
	}
	if len(story) > 0 || mind.Blunt || plan == allHands {
		return append(story, g.openLeads(mind.Side, plots)...)
	}
	var leads []scenario.Lead
	rival, robbable := g.richestRival(mind.Side)
	if robbable && (plan == robTheRich || g.points(rival.side()) > g.points(mind.Side)) {
		leads = append(leads, scenario.Lead{Deed: scenario.Attack, Model: rival.id, Mark: gamecore.Mark{At: rival.base().At}, Level: rival.base().Level})
		if plan == robTheRich || g.points(mind.Side)+g.pointsOf(plots) <= g.points(rival.side()) {
			return leads
		}
	}
	for _, u := range g.searchers(mind.Side) {
		if len(plots) == 0 || u.laden() && (plan == lieLow || u.hurt() && g.isOutOfReach(mind.Side)) {
			continue
		}
		best := g.bestPlot(plots, []physics.Point{u.base().At}, plan)
		leads = append(leads, leadTo(best, u.id))
		plots = g.without(plots, best)
	}
	return leads
}

// plotsCount reports whether plot points help to win in themselves, and not only where the story asks for one.
func (g *game) plotsCount() bool {
	return !g.Episode.ByPoints() || slices.ContainsFunc(g.Episode.Scores, func(s maps.Score) bool { return s.For == maps.Won })
}

// sendAblest gives the plot points that the story asks for to the best searchers.
func (g *game) sendAblest(side gamecore.Side, story []scenario.Lead) []scenario.Lead {
	ablest := g.searchers(side)
	leads := slices.Clone(story)
	for i := range leads {
		l := &leads[i]
		if l.Deed != scenario.PickUp || !g.Scenario.Is(g.Board.Item(l.Item), maps.PlotPoint) {
			continue
		}
		if j := slices.IndexFunc(ablest, func(u unit) bool { return g.Scenario.Suits(l, u.model()) }); j >= 0 {
			l.By = ablest[j].id
			ablest = slices.Delete(ablest, j, j+1)
		}
	}
	return leads
}

// without leaves out a plot point that someone is going for. A major one is worth a second searcher.
func (g *game) without(plots []gamecore.Item, taken gamecore.Item) []gamecore.Item {
	return slices.DeleteFunc(plots, func(it gamecore.Item) bool { return it.ID == taken.ID && !g.Plots[it.ID-1].Major })
}

func leadTo(plot gamecore.Item, by gamecore.ModelID) scenario.Lead {
	return scenario.Lead{Deed: scenario.PickUp, Item: plot.ID, Heads: 1, By: by, Mark: gamecore.Mark{At: plot.At, Label: plot.Name}, Level: plot.Level}
}

// openLeads send the ablest character to a major plot point, and leave the rest to whoever is best placed.
func (g *game) openLeads(side gamecore.Side, plots []gamecore.Item) (leads []scenario.Lead) {
	ablest := g.searchers(side)
	for _, it := range plots {
		l := leadTo(it, 0)
		if g.Plots[it.ID-1].Major && len(ablest) > 0 {
			l.By = ablest[0].id
			ablest = ablest[1:]
		}
		leads = append(leads, l)
	}
	return leads
}

// searchers lists those of a league who are likelier to find a plot point than to be hurt by it, the ablest first.
// If nobody is, anyone must do.
func (g *game) searchers(side gamecore.Side) []unit {
	league := move.Ranked(g.which(func(u unit) bool { return u.side() == side }), func(u unit) int { return -u.record().Character.Level })
	if clumsy := slices.IndexFunc(league, unit.clumsy); clumsy > 0 {
		return league[:clumsy]
	}
	return league
}

func (u unit) clumsy() bool { return u.record().Character.Level < sidekickLevel }

// bestPlot is the one that is worth the most for the time that it takes, from the nearest of some spots.
// One that can be searched at once comes first, as every turn brings more of the dead.
func (g *game) bestPlot(plots []gamecore.Item, from []physics.Point, plan gamecore.PlanID) gamecore.Item {
	const atHand = short + physics.StandardRadius + gamecore.ItemRadius
	return move.Ranked(plots, func(it gamecore.Item) physics.Length {
		_, distance := move.Nearest(from, it.At)
		points := physics.Length(g.Plots[it.ID-1].points())
		switch {
		case plan == nearestPlots:
			return distance
		case distance <= atHand && plan != richestFirst:
			return distance / points
		}
		return atHand + (distance+far)/points
	})[0]
}

// richestRival is the standing character of another league who holds the most, if any holds something.
func (g *game) richestRival(side gamecore.Side) (unit, bool) {
	carriers := g.which(func(v unit) bool {
		return v.person() && v.side() != side && v.record().Attitude != neutral && v.laden()
	})
	if len(carriers) == 0 {
		return unit{}, false
	}
	return move.Ranked(carriers, func(v unit) int { return -g.pointsOf(v.plots()) })[0], true
}

// isOutOfReach reports whether a league has only to keep what it holds: more than half of all the points.
func (g *game) isOutOfReach(side gamecore.Side) bool { return 2*g.points(side) > g.allPoints() }

// lineUp moves a character who is being set up to the spot that is nearest to the plot point that it will go for.
func (g *game) lineUp(side gamecore.Side, plan gamecore.PlanID) (gamecore.Advice, bool) {
	const pitch = physics.Inch / 2
	plots := g.loosePlots()
	for _, u := range g.searchers(side) {
		i := slices.IndexFunc(g.Scenario.Arrivals, func(a scenario.Arrival) bool { return a.Model == u.id })
		if i < 0 || len(plots) == 0 {
			continue
		}
		allows := g.Scenario.Allows(g.Scenario.Arrivals[i])
		spots := slices.DeleteFunc(slices.Collect(g.Scenario.Extent(g.Scenario.Arrivals[i]).Lattice(pitch)), func(at physics.Point) bool { return !allows(at) })
		spots = append(spots, u.base().At)
		plot := g.bestPlot(plots, spots, plan)
		if at, distance := move.Nearest(spots, plot.At); distance < u.base().At.Dist(plot.At)-pitch {
			return skirmish.Advise(gamecore.Answer{Verb: gamecore.Place, Model: u.id, At: at}, "This is nearest to the "+scenario.Noun(plot.Name)+"."), true
		}
		plots = g.without(plots, plot)
	}
	return gamecore.Advice{}, false
}
