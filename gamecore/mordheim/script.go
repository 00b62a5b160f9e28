package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
)

// The party's plans that are these rules' own.
const (
	holdTheHouse gamecore.PlanID = "house"
	runNorth     gamecore.PlanID = "north"
	giveGround   gamecore.PlanID = "give-ground"
)

var (
	partyPlans = []gamecore.Plan{
		skirmish.Plan(holdTheHouse, "get into the house, and block the ways in"),
		skirmish.Plan(runNorth, "run for the north edge"),
	}
	// retreat is what a party with no errand does anyway.
	retreat = skirmish.Plan(giveGround, "keep away from the dead for as long as there is room")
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
		if advice, ok := g.ambush(brief.Plan); ok {
			return advice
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
	if advice, ok := u.takePost(mind); ok {
		return advice, true
	}
	if !u.g.CanAct(u) {
		return gamecore.Advice{}, false
	}
	return u.g.OrderFor(mind, u.ID)
}
