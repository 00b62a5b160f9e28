package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// craving is a plan of the dead's.
type craving struct {
	gamecore.Plan
	// lure ranks the living, the lowest first. Nil leaves each zombie to its instinct.
	lure func(unit) int
}

var cravings = []craving{
	{Plan: skirmish.Plan("", "drag down whoever is nearest")},
	{Plan: skirmish.Plan("weakest", "mob the least armoured"), lure: func(u unit) int { return u.stats().Defence }},
	{Plan: skirmish.Plan("heroes", "mob the heroes"), lure: func(u unit) int { return -int(u.profile().Cost) }},
}

// These are the living's plans that only these rules have.
var (
	openFire = skirmish.Plan("loud", "fire at will, whatever it wakes")
	twoWings = skirmish.Plan("two-wings", "split into two wings")
	fallBack = skirmish.Plan("fall-back", "leave the last pit, and keep the company alive")
	oneBody  = skirmish.Plan("one-body", "take the pits one at a time, with the whole company")
)

// Plans implements [gamecore.Strategist].
func (g *game) Plans(q *gamecore.Question) (plans []gamecore.Plan) {
	switch {
	case q.ID != skirmish.AskOrders:
	case g.stage() == marchStage:
		return g.companyPlans(q)
	case g.stage() == huntStage:
		for _, c := range cravings {
			plans = append(plans, c.Plan)
		}
	}
	return plans
}

// companyPlans leaves out the shared player's that only scale what a company does not weigh: danger, and straying.
func (g *game) companyPlans(q *gamecore.Question) []gamecore.Plan {
	plans := slices.DeleteFunc(g.Game.Plans(q), func(p gamecore.Plan) bool { return p.ID == "careful" || p.ID == "together" })
	if g.hushed(gamecore.Brief{}) {
		plans = append(plans, openFire)
	}
	if g.mayFallBack() {
		plans = append(plans, fallBack)
	}
	return append(plans, twoWings, oneBody)
}

// Evaluate implements [gamecore.Strategist].
func (g *game) Evaluate(side gamecore.Side) int {
	if g.Episode.ByPoints() {
		return g.Game.Evaluate(side)
	}
	const perPit, perWound, wholeCompany, perZombie, perInch = 3000, 600, 9000, 40, 30
	lead := 2000 * (g.Board.Result.Points(living) - g.Board.Result.Points(dead))
	if !g.Board.Result.Over {
		lead = perPit*(g.pitsClosed()-1) - wholeCompany*g.losses()/g.mustered() - perZombie*len(g.zombies())
		for _, p := range g.openPits() {
			lead += perWound * (p.MaxHits - p.Hits)
		}
		wings := g.wings("")
		for _, w := range wings {
			lead -= perInch * int(w.middle.Dist(w.aim.At)/physics.Inch) / len(wings)
		}
	}
	if side == dead {
		return -lead
	}
	return lead
}

// Script implements [gamecore.Strategist].
func (g *game) Script(brief gamecore.Brief, q *gamecore.Question) gamecore.Advice {
	first, last := q.Options[0].Answer, q.Options[len(q.Options)-1].Answer
	switch q.ID {
	case skirmish.AskOrders:
		troops := g.Which(g.commander(), nil)
		if g.TakesOrders(brief.Model) && g.CanAct(g.Unit(brief.Model)) {
			troops = []unit{g.Unit(brief.Model)}
		}
		return g.command(brief, troops)
	case askPit, askGroup:
		return skirmish.Advise(last, "A spot that the dice choose is one that the other side cannot guess.")
	case askTarget:
		return skirmish.Advise(first, "A pit comes first, and otherwise whoever is easiest to wound.")
	case askLead:
		return g.heroicMoveWanted(q)
	case askMight:
		if u := g.Unit(q.Model); u.Hits > 1 && !slices.ContainsFunc(g.openPits(), func(p unit) bool { return u.gapTo(p) <= 2*giveGround }) {
			return skirmish.Advise(last, "Might does not come back, and is better kept for wounding a pit.")
		}
		fallthrough
	case askWill, askFate:
		return skirmish.Advise(first, "This roll matters enough to spend a point on it.")
	}
	return g.Game.Script(brief, q)
}

func (g *game) command(brief gamecore.Brief, troops []unit) gamecore.Advice {
	wishes := func(unit) []gamecore.Advice { return nil }
	switch at := g.stage(); {
	case at == marchStage:
		return g.march(g.Mind(living, brief), troops)
	case at == shootStage && !g.hushed(brief):
		return skirmish.Advise(gamecore.Answer{Verb: fireAtWill}, "Every one that falls is one fewer to fight.")
	case at == shootStage:
		wishes = unit.quietShots
	case at == pairingStage:
		wishes = unit.pairingsWanted
	case at == stanceStage:
		wishes = unit.stancesWanted
	case at == huntStage:
		wishes = cravings[max(slices.IndexFunc(cravings, func(c craving) bool { return c.ID == brief.Plan }), 0)].chargesWanted
	}
	for _, u := range troops {
		if advice, ok := g.FirstAllowed(wishes(u)...); ok {
			return advice
		}
	}
	return skirmish.Advise(gamecore.Answer{Verb: gamecore.Done}, "There is nothing more worth doing.")
}

// hushed reports whether the guns are to keep quiet. The living can count the pits that have shown themselves.
func (g *game) hushed(brief gamecore.Brief) bool {
	return brief.Plan != openFire.ID && len(g.openPits())+g.pitsClosed() < pitCount
}

func (u unit) quietShots() []gamecore.Advice {
	if v, ok := u.mark(); ok && u.shootsWith(light) {
		return []gamecore.Advice{skirmish.Advise(gamecore.Answer{Verb: shoot, Model: u.ID, Target: v.ID}, "An arrow wakes no pit.")}
	}
	return nil
}

func (c craving) chargesWanted(z unit) (wishes []gamecore.Advice) {
	if c.lure == nil || z.mayCharge() != "" {
		return nil
	}
	for _, v := range move.Ranked(z.quarries(), func(v unit) physics.Length { return physics.Length(c.lure(v)) }) {
		wishes = append(wishes, skirmish.Advise(gamecore.Answer{Verb: charge, Model: z.ID, Target: v.ID}, "The plan is to "+c.Summary+"."))
	}
	return wishes
}
