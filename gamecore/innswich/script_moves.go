package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// nextRoad is the untried road end that is nearest, with the zombies round each counted as distance. The contrary take the next.
func (u unit) nextRoad(contrary bool) (physics.Point, physics.Length) {
	const perZombie = 3 * physics.Inch / 4
	var mouths []physics.Point
	for _, r := range u.untried() {
		mouths = append(mouths, u.g.mouth(r, u.Base.At))
	}
	move.Ranked(mouths, func(at physics.Point) physics.Length {
		guards := u.g.which(dead, func(z unit) bool { return z.Base.At.Dist(at) < min(chargeRange, u.Base.At.Dist(at)) })
		return u.Base.At.Dist(at) + perZombie*physics.Length(len(guards))
	})
	if contrary && len(mouths) > 1 && u.Base.At.Dist(mouths[0]) > chargeRange {
		return mouths[1], u.Base.At.Dist(mouths[1])
	}
	return mouths[0], u.Base.At.Dist(mouths[0])
}

// goal is the spot that a soldier is making for.
func (d doctrine) goal(u unit) physics.Point {
	road, distance := u.nextRoad(d.contrary)
	if d.greedy || u.g.Plays(survivor) && u.Finds < 2 {
		tokens := move.Ranked(u.g.tokens(), func(it gamecore.Item) physics.Length { return it.At.Dist(u.Base.At) })
		if len(tokens) > 0 && !u.ThisTurn.Searched && tokens[0].At.Dist(u.Base.At) < min(distance, chargeRange) && u.clearAt(tokens[0].At, zone) {
			return tokens[0].At
		}
	}
	return road
}

func (d doctrine) moves(u unit) []gamecore.Advice {
	t := &u.ThisTurn
	if u.mayMove() != "" || t.Moved && !t.Rushing && !t.Searched {
		return nil
	}
	wish := func(verb gamecore.Verb, at physics.Point, why string) []gamecore.Advice {
		return []gamecore.Advice{skirmish.Advise(gamecore.Answer{Verb: verb, Model: u.ID, At: at}, why)}
	}
	goal := d.goal(u)
	steady := d.steady || u.g.Plays(actionFilm)
	switch {
	case d.stubborn && u.engaged() && !t.Rushing && !t.Freed && len(u.enemies(zone)) < mob:
		return nil
	case t.Trapped && len(u.enemies(zone)) > 1:
		return wish(breakFree, physics.Point{}, "There are too many to fight.")
	case t.Trapped:
		return nil
	case runOrder.May(u) == "" && !t.Rushing && (!steady || u.engaged()) && u.moveTo(goal, t.Left, leeway{}).End().Dist(goal) > hair:
		return wish(run, physics.Point{}, "Every inch counts.")
	}
	at, gain := u.bestStep(goal)
	if gain < t.Left/4 && dashOrder.May(u) == "" {
		if whole, _, ok := u.dashTo(goal); ok && u.Base.At.Dist(goal)-whole.End().Dist(goal) > t.Left/2 {
			return wish(dash, goal, "There is no way round.")
		}
	}
	if at.Dist(u.Base.At) < move.Least && at != goal || t.Moved && !t.Rushing && gain < physics.Inch {
		return nil
	}
	return wish(gamecore.Move, at, "It gets him furthest on his way, for the risk.")
}

// bestStep weighs the straight way to a goal against some others, and returns the spot to give and the ground that it gains.
func (u unit) bestStep(goal physics.Point) (physics.Point, physics.Length) {
	const bearings, shyness = 12, 8 * physics.Inch
	left := u.ThisTurn.Left
	direct := u.moveTo(goal, left, leeway{})
	if direct.Length > 0 && direct.End().Dist(goal) <= physics.Inch {
		return goal, left
	}
	ahead := u.ahead(goal, 2*left)
	horde := u.enemies(left + shyness)
	cost := func(at physics.Point) physics.Length {
		cost := at.Dist(ahead)
		for _, z := range horde {
			cost += max(shyness-at.Dist(z.Base.At), 0) / 4
		}
		return cost
	}
	best, end := u.Base.At, u.Base.At
	least := cost(end) + left // standing still is the last resort
	try := func(at physics.Point, r physics.Route) {
		if r.Length > 0 && cost(r.End()) < least {
			best = at
			end = r.End()
			least = cost(r.End())
		}
	}
	try(goal, direct)
	spots := slices.DeleteFunc(move.Ring(u.Base.At, left, bearings), func(at physics.Point) bool { return !u.clearAt(u.g.Inside(at), u.berth()) })
	for _, at := range move.Ranked(spots, cost) {
		if cost(at) < least-move.Least {
			try(at, u.moveTo(at, left, leeway{}))
		}
	}
	if best == u.Base.At && u.engaged() && !u.ThisTurn.Freed {
		if at, ok := u.wayOut(left, leeway{}); ok {
			best, end = at, at
		}
	}
	return best, u.Base.At.Dist(ahead) - end.Dist(ahead)
}
