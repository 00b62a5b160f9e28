package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// The plans that are these rules' own.
const (
	holdTheHouse gamecore.PlanID = "house"
	runNorth     gamecore.PlanID = "north"
	giveGround   gamecore.PlanID = "give-ground"
	barTheWay    gamecore.PlanID = "bar-the-way"
)

var (
	partyPlans = []gamecore.Plan{
		skirmish.Plan(holdTheHouse, "get into the house, and block the ways in"),
		skirmish.Plan(runNorth, "run for the north edge"),
	}
	// retreat is what a party with no errand does anyway.
	retreat    = skirmish.Plan(giveGround, "keep away from the dead for as long as there is room")
	hordePlans = []gamecore.Plan{
		skirmish.Plan("", "rise as near to the living as the dark allows"),
		skirmish.Plan(barTheWay, "rise between the living and the north edge"),
	}
)

// Plans implements [gamecore.Strategist].
func (g *game) Plans(q *gamecore.Question) []gamecore.Plan {
	switch {
	case q.ID == skirmish.AskOrders:
		plans := append(g.Game.Plans(q), partyPlans...)
		if g.Mind(living, gamecore.Brief{}).Errand(q.Model).Role != tactics.Idler {
			plans = append(plans, retreat)
		}
		return plans
	case q.ID == scenario.AskPlacement && g.Board.Acting == undead:
		return slices.Clone(hordePlans)
	}
	return nil
}

// Evaluate implements [gamecore.Strategist]. The score is only experience, so a life counts for more than it says.
func (g *game) Evaluate(side gamecore.Side) int {
	const life = 3 * scenario.Point
	lost := 0
	for m := range g.Everyone(living) {
		if m.Posture == gamecore.Removed {
			lost += life
		}
	}
	if side == living {
		return g.Game.Evaluate(side) - lost
	}
	return g.Game.Evaluate(side) + lost
}

// Script implements [gamecore.Strategist].
func (g *game) Script(brief gamecore.Brief, q *gamecore.Question) gamecore.Advice {
	switch q.ID {
	case scenario.AskPlacement:
		if brief.Plan == barTheWay {
			return g.headOff(brief, q)
		}
	case skirmish.AskOrders:
		return g.command(g.Mind(living, brief))
	case askIntercept:
		if v := g.Unit(q.Model); v.Side == living && v.Standing() && !v.engaged() {
			return skirmish.Advise(q.Options[len(q.Options)-1].Answer, "It is as able to meet the charge as anyone.")
		}
		return skirmish.Advise(q.Options[0].Answer, "It is better met by someone fresh.")
	case askTarget:
		return skirmish.Advise(q.Options[0].Answer, "The nearest will do as well as any.")
	}
	return g.Game.Script(brief, q)
}

// headOff moves a new zombie that could be much nearer to the way north of the foremost traveller.
func (g *game) headOff(brief gamecore.Brief, q *gamecore.Question) gamecore.Advice {
	arrivals := g.Scenario.Arrivals
	if g.Unit(arrivals[0].Model).Side != undead {
		return g.Game.Script(brief, q)
	}
	goal := g.foremost().Base.At.Sub(physics.Point{Y: wariness})
	away := func(a scenario.Arrival) physics.Length { return g.Unit(a.Model).Base.At.Dist(goal) }
	farthest := slices.MaxFunc(arrivals, func(a, b scenario.Arrival) int { return int(away(a) - away(b)) })
	spots := move.Ranked(move.Lattice(g.Layout.Table), goal.Dist)
	i := slices.IndexFunc(spots, g.Scenario.Allows(farthest))
	if i < 0 || spots[i].Dist(goal) >= away(farthest)-spacing {
		return g.Game.Script(brief, q)
	}
	return skirmish.Advise(gamecore.Answer{Verb: gamecore.Place, Model: farthest.Model, At: spots[i]}, "It can do more harm from here.")
}

// command returns the party's next order. Any charge comes first, as a move would forbid it.
func (g *game) command(mind *tactics.Mind) gamecore.Advice {
	party := g.Which(living, nil)
	if g.TakesOrders(mind.Brief.Model) {
		party = []unit{g.Unit(mind.Brief.Model)}
	}
	for i := 0; i < len(party) && g.Stage == movementStage && !g.Marched; i++ {
		if u := party[i]; g.GapTo(undead, u.Base) <= 2*u.pace() {
			if advice, ok := u.nextOrder(mind); ok && advice.Verb == charge {
				return advice
			}
		}
	}
	for _, u := range party {
		if advice, ok := u.nextOrder(mind); ok {
			return advice
		}
	}
	return skirmish.Advise(gamecore.Answer{Verb: gamecore.Done}, "There is nothing more worth doing in this phase.")
}

func (u unit) nextOrder(mind *tactics.Mind) (gamecore.Advice, bool) {
	switch u.g.Stage {
	case shootingStage:
		return u.bestShot(mind)
	case labourStage:
		return u.bestLabour(mind)
	}
	if advice, ok := u.escape(mind); ok {
		return advice, true
	}
	if !u.g.CanAct(u) {
		return gamecore.Advice{}, false
	}
	return u.g.OrderFor(mind, u.ID)
}
