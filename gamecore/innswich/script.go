package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// The plans that are these rules' own.
const (
	steady     gamecore.PlanID = "steady"
	sprint     gamecore.PlanID = "sprint"
	loot       gamecore.PlanID = "loot"
	doubleBack gamecore.PlanID = "double-back"
)

var (
	soldierPlans = []gamecore.Plan{
		skirmish.Plan(steady, "walk, and shoot on the way"),
		skirmish.Plan(sprint, "run, even with a zombie in the way"),
		skirmish.Plan(loot, "uncover any token that is near, and then run"),
		skirmish.Plan(doubleBack, "make for another road than the nearest"),
	}
)

// Plans implements [gamecore.Strategist].
func (g *game) Plans(q *gamecore.Question) []gamecore.Plan {
	switch {
	case q.ID != skirmish.AskOrders:
	case g.Stage == movementStage:
		return append(g.Game.Plans(q), soldierPlans...)
	case g.Stage == stumbleStage:
		return slices.Clone(hordePlans)
	}
	return nil
}

// promise is what a soldier who is still in the village may yet be worth, in thousandths of a point.
func (u unit) promise() int {
	const perWound, perRoad, perInch = 400, 700, 20
	return perWound*u.Hits + perRoad*u.failures() - perInch*int(u.Base.At.Dist(u.roadsAhead(true)[0])/physics.Inch)
}

// Evaluate implements [gamecore.Strategist]. In the race, a side that plays zombies wants every other soldier to do badly.
func (g *game) Evaluate(side gamecore.Side) int {
	if len(g.Episode.Objectives)+len(g.Episode.Exits) > 0 {
		return g.Game.Evaluate(side)
	}
	own, others := 0, 0
	credit := func(u unit, worth int) {
		if u.Side == side {
			own += worth
		} else {
			others += worth
		}
	}
	for i, u := range g.standings() {
		credit(u, 2000+1000*placeAt(i).points)
	}
	for _, u := range g.which(living, nil) {
		credit(u, u.promise())
	}
	if g.Sides[side].Undead {
		return -others
	}
	return own - others/soldiers
}

// Script implements [gamecore.Strategist].
func (g *game) Script(brief gamecore.Brief, q *gamecore.Question) gamecore.Advice {
	switch q.ID {
	case skirmish.AskOrders:
		return g.command(brief)
	case askCharge:
		return skirmish.Advise(q.Options[0].Answer, "He has rolled far enough to reach this one instead.")
	case askPileIn:
		if q.Habit == closeUpHabit {
			return skirmish.Advise(gamecore.Answer{Verb: gamecore.Decline}, "He can strike already, and any closer is further to get away.")
		}
		return skirmish.Advise(q.Options[0].Answer, "He cannot strike from where he stands.")
	case scenario.AskPlacement:
		if advice, ok := g.setUp(g.Seats[q.Seat].Side, brief.Level); ok {
			return advice
		}
	case askToken:
		return skirmish.Advise(q.Options[1].Answer, "No spot for a token is clearly best, so let the game place it.")
	case askInitiative:
		return skirmish.Advise(q.Options[0].Answer, "Going first means moving before the other side can get in the way.")
	case askGear:
		return skirmish.Advise(q.Options[len(q.Options)-1].Answer, "He means to run, so a shield is worth more than a gun.")
	case askTarget:
		if last := q.Options[len(q.Options)-1]; last.Verb == split && brief.Level != gamecore.Beeline {
			return skirmish.Advise(last.Answer, "A second wound would be wasted on one zombie.")
		}
		fallthrough
	case askFighter:
		return skirmish.Advise(q.Options[0].Answer, "The nearest is the greatest danger.")
	}
	return g.Game.Script(brief, q)
}

// command returns the next order of the side that is up.
func (g *game) command(brief gamecore.Brief) gamecore.Advice {
	troops := g.commanded()
	if g.TakesOrders(brief.Model) {
		troops = []unit{g.Unit(brief.Model)}
	}
	mind := g.Mind(troops[0].Side, brief)
	for _, u := range troops {
		if advice, ok := u.nextOrder(mind); ok {
			return advice
		}
	}
	return skirmish.Advise(gamecore.Answer{Verb: gamecore.Done}, "There is nothing more worth doing in this phase.")
}

func (u unit) nextOrder(mind *tactics.Mind) (gamecore.Advice, bool) {
	switch at := u.g.Stage; {
	case at == stumbleStage:
		return u.lure(mind.Brief.Plan)
	case at == heroStage:
		return u.g.FirstAllowed(skirmish.Advise(gamecore.Answer{Verb: drink, Model: u.ID}, "He may not live to drink it later."))
	case !u.g.CanAct(u):
		return gamecore.Advice{}, false
	case at == movementStage || at == rushStage:
		return u.nextMove(mind)
	}
	return mind.Decide(u.ID).Best()
}
