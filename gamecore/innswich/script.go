package innswich

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// doctrine is a plan, as the scripts read it.
type doctrine struct {
	gamecore.Plan
	// A soldier who is steady walks and shoots, one who is greedy turns aside for tokens,
	// one who is stubborn never retreats, and one who is contrary takes the second nearest road.
	steady, greedy, stubborn, contrary bool
	// lure ranks the soldiers for the zombies, the lowest first. Nil leaves each to the nearest.
	lure func(unit) physics.Length
}

var doctrines = [2][]doctrine{
	living: {
		{Plan: skirmish.Plan("", "run for the nearest road that is untried")},
		{Plan: skirmish.Plan("steady", "walk for the nearest road, and shoot on the way"), steady: true},
		{Plan: skirmish.Plan("loot", "uncover any token that is near, and then run"), greedy: true},
		{Plan: skirmish.Plan("stand", "cut down whatever catches up, and then run"), stubborn: true},
		{Plan: skirmish.Plan("double-back", "make for another road than the nearest"), contrary: true},
	},
	dead: {
		{Plan: skirmish.Plan("", "go for whoever is nearest")},
		{Plan: skirmish.Plan("leader", "head off the soldier who is likeliest to get away"), lure: func(u unit) physics.Length { return -physics.Length(u.promise()) }},
		{Plan: skirmish.Plan("weakest", "finish the soldier who is worst hurt"), lure: func(u unit) physics.Length { return physics.Length(u.Hits) }},
	},
}

// Plans implements [gamecore.Strategist].
func (g *game) Plans(q *gamecore.Question) (plans []gamecore.Plan) {
	if q.ID == skirmish.AskOrders && (g.Stage == movementStage || g.Stage == stumbleStage) {
		for _, d := range doctrines[g.Moving] {
			plans = append(plans, d.Plan)
		}
	}
	return plans
}

// promise is what a soldier who is still in the village may yet be worth, in thousandths of a point.
func (u unit) promise() int {
	const perWound, perRoad, perInch = 400, 700, 20
	_, distance := u.nextRoad(false)
	return perWound*u.Hits + perRoad*u.failures() - perInch*int(distance/physics.Inch)
}

// Evaluate implements [gamecore.Strategist]. A side that plays zombies wants every other soldier to do badly.
func (g *game) Evaluate(side gamecore.Side) int {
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
		troops := g.commanded()
		if g.TakesOrders(brief.Model) {
			troops = []unit{g.Unit(brief.Model)}
		}
		list := doctrines[troops[0].team()]
		return list[max(slices.IndexFunc(list, func(d doctrine) bool { return d.ID == brief.Plan }), 0)].command(troops)
	case askToken:
		return skirmish.Advise(q.Options[1].Answer, "The soldiers want tokens by their way, and the zombies far from it.")
	case askInitiative:
		return skirmish.Advise(q.Options[0].Answer, "A move in hand is worth more than the chance of two.")
	case askGear:
		return skirmish.Advise(q.Options[len(q.Options)-1].Answer, "He means to run, so a shield is worth more than a gun.")
	case askFighter, askTarget:
		return skirmish.Advise(q.Options[0].Answer, "The nearest is the greatest danger.")
	}
	return g.Game.Script(brief, q)
}

func (d doctrine) command(troops []unit) gamecore.Advice {
	for _, u := range troops {
		if advice, ok := u.g.FirstAllowed(d.wishes(u)...); ok {
			return advice
		}
	}
	return skirmish.Advise(gamecore.Answer{Verb: gamecore.Done}, "There is nothing more worth doing in this phase.")
}

// wishes lists what a model would like to do, the best first. Not all of it need be allowed.
func (d doctrine) wishes(u unit) []gamecore.Advice {
	switch u.g.Stage {
	case heroStage:
		return []gamecore.Advice{skirmish.Advise(gamecore.Answer{Verb: drink, Model: u.ID}, "He may not live to drink it later.")}
	case movementStage, rushStage:
		return d.moves(u)
	case shootingStage:
		return u.shotsWanted()
	case chargeStage:
		if near := u.enemies(2 * zone); len(near) == 1 && u.g.Plays(actionFilm) {
			return []gamecore.Advice{skirmish.Advise(gamecore.Answer{Verb: charge, Model: u.ID, Target: near[0].ID}, "It is alone, and every kill counts.")}
		}
	case stumbleStage:
		// One that is about to catch somebody is left to do so.
		if d.lure != nil && u.mayStumble() == "" && u.clearAt(u.Base.At, 2*u.pace()) {
			prey := move.Ranked(u.enemies(move.Anywhere), d.lure)[0]
			return []gamecore.Advice{skirmish.Advise(gamecore.Answer{Verb: stumble, Model: u.ID, Target: prey.ID}, "He is the one who matters.")}
		}
	}
	return nil
}

func (u unit) shotsWanted() (wishes []gamecore.Advice) {
	for _, z := range u.enemies(reachOf(u.g.book().Weapon(cmp.Or(u.Kit.Gun, handgun)))) {
		if u.Kit.Bomb {
			if caught := u.g.blasted(z.Base.At); len(caught) > 1 && caught[len(caught)-1].Risen {
				wishes = append(wishes, skirmish.Advise(gamecore.Answer{Verb: throw, Model: u.ID, At: z.Base.At}, "They are bunched together."))
			}
		}
		for _, gun := range slices.Backward(u.Kit.guns()) {
			wishes = append(wishes, skirmish.Advise(gamecore.Answer{Verb: shoot, Variant: string(gun), Model: u.ID, Target: z.ID}, "The nearest is the greatest danger."))
		}
	}
	return wishes
}
