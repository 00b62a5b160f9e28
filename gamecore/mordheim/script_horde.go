package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// The zombies move by the rules, so all that their player chooses is where they rise.

// The horde's plans, besides the usual one.
const (
	closeIn   gamecore.PlanID = "close-in"
	barTheWay gamecore.PlanID = "bar-the-way"
)

var hordePlans = []gamecore.Plan{
	skirmish.Plan("", "rise ahead of the living, wherever they would run"),
	skirmish.Plan(closeIn, "rise as near to the living as the dark allows"),
	skirmish.Plan(barTheWay, "rise between the living and the north edge"),
}

// ambush moves a zombie that has just risen, if there is a much better spot for one. They share out the travellers.
func (g *game) ambush(plan gamecore.PlanID) (gamecore.Advice, bool) {
	if plan == closeIn || g.Board.Turn == 0 {
		return gamecore.Advice{}, false
	}
	prey := g.prey(plan)
	for i, a := range g.Scenario.Arrivals {
		if a.Ground != outOfSight {
			continue
		}
		v := prey[i%len(prey)]
		if at, ok := g.spotNearer(a, v, v.expectedAt(plan)); ok {
			return skirmish.Advise(gamecore.Answer{Verb: gamecore.Place, Model: a.Model, At: at}, "From here it can head off "+v.Name+"."), true
		}
	}
	return gamecore.Advice{}, false
}

// prey lists the travellers to rise round: one who is about to get away, or else those who are free to run, if any are.
func (g *game) prey(plan gamecore.PlanID) []unit {
	if first := g.foremost(); plan == barTheWay || first.nearsTheEdge() {
		return []unit{first}
	}
	if free := g.Which(living, func(u unit) bool { return u.able() && !u.engaged() }); len(free) > 0 {
		return move.Ranked(free, func(u unit) physics.Length { return -u.gapToOldZombies() })
	}
	return g.Which(living, nil)
}

// oldZombies lists those that were on the table before this turn's rose, the nearest first.
func (u unit) oldZombies() []unit {
	return slices.DeleteFunc(u.enemies(move.Anywhere), func(z unit) bool {
		return slices.ContainsFunc(u.g.Scenario.Arrivals, func(a scenario.Arrival) bool { return a.Model == z.ID })
	})
}

func (u unit) gapToOldZombies() physics.Length {
	if old := u.oldZombies(); len(old) > 0 {
		return u.gapTo(old[0])
	}
	return move.Anywhere
}

// expectedAt is where a traveller is likely to be after a walk: nearer to the edge if he could soon be there, and else away from the dead.
func (u unit) expectedAt(plan gamecore.PlanID) physics.Point {
	at, old := u.Base.At, u.oldZombies()
	switch {
	case plan == barTheWay || len(old) == 0 || u.nearsTheEdge():
		return at.Sub(physics.Point{Y: u.pace()})
	case u.g.sheltered(at):
		return at
	}
	return u.g.Inside(at.Toward(old[0].Base.At, -u.pace()))
}

// spotNearer looks round a traveller for a spot to rise on that is much nearer to a goal than an arrival is.
func (g *game) spotNearer(a scenario.Arrival, v unit, goal physics.Point) (physics.Point, bool) {
	const bearings, ringGap = 24, 2 * physics.Inch
	toBeat := g.Unit(a.Model).Base.At.Dist(goal) - physics.Inch
	var spots []physics.Point
	for radius := min(v.vision(), 2*wariness) + physics.Inch + berth; radius > ringGap; radius -= ringGap {
		spots = append(spots, move.Ring(v.Base.At, radius, bearings)...)
	}
	spots = slices.DeleteFunc(spots, func(at physics.Point) bool { return at != g.Inside(at) || at.Dist(goal) >= toBeat })
	i := slices.IndexFunc(move.Ranked(spots, goal.Dist), g.Scenario.Allows(a))
	if i < 0 {
		return physics.Point{}, false
	}
	return spots[i], true
}
