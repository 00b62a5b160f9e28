package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// reachOf maps the spots that an order can be given.
func (g *game) reachOf(u unit, o *order, a gamecore.Answer) gamecore.Reach {
	switch {
	case a.Verb == turnTo || g.afford(u, o) != "":
		return gamecore.Reach{}
	case a.Verb != gamecore.Move && a.Verb != crawl:
		// Asking the rules about each spot is exact but slow, so it serves for the rarer orders.
		area := physics.Around(u.Base.At).Grown(max(2*g.allowance(u), clockThrow+physics.Inch))
		return move.Shade(area, func(at physics.Point) bool {
			a.At = at
			return g.Check(a) == "" && (a.Verb != drag || g.dragArrives(a))
		})
	case g.mayMove(u) != "":
		return gamecore.Reach{}
	}
	return g.bandedReach(u, a.Verb == gamecore.Move && g.movesTwice(u))
}

// bandedReach is the reach of one move, and round it that of a second if the model has one.
func (g *game) bandedReach(u unit, twice bool) gamecore.Reach {
	reach := g.moveReach(u)
	once := reach.Grade
	switch {
	case twice:
		both := g.twoMoveReach(u)
		reach.Area = physics.Around(reach.Area.Lo, reach.Area.Hi, both.Area.Lo, both.Area.Hi)
		reach.Grade = func(p physics.Point) gamecore.Grade {
			if grade := once(p); grade != gamecore.Beyond {
				return grade
			}
			return both.Grade(p)
		}
		reach.Bands = []gamecore.Band{
			{Cost: "One action, and one left", Holds: func(p physics.Point) bool { return once(p) != gamecore.Beyond }},
			{Cost: "Both actions"},
		}
	case g.actionsLeft(u) > 1:
		reach.Bands = []gamecore.Band{{Cost: "One action, and one left"}}
	default:
		reach.Bands = []gamecore.Band{{Cost: "Its last action"}}
	}
	var blockers []unit
	for _, id := range g.blockersNear(u, 2*g.allowance(u)) {
		blockers = append(blockers, g.Unit(id))
	}
	reach.Zones = skirmish.ZonesOf(&g.Board, blockers, blockerReach)
	reach.ZoneRule = "Blocker: stop, or make contact"
	return reach
}

func (g *game) blockersNear(u unit, within physics.Length) []gamecore.ModelID {
	return g.which(opponent(u.Side), func(b unit) bool { return g.blocking(b) && physics.Within(u.Base, b.Base, within+blockerReach) })
}

// mayEndAt returns a test of the spots that a model's moves, of some length in all, may end on.
func (g *game) mayEndAt(u unit, scene *physics.Scene, within physics.Length) func(physics.Point) bool {
	blockers := g.blockersNear(u, within)
	return func(p physics.Point) bool {
		if !scene.Fits(u.baseAt(p)) || g.checkHunger(u, p) != "" {
			return false
		}
		straight := physics.Beeline(u.Base.At, p)
		for _, id := range blockers {
			if g.blockedAt(u, g.Unit(id), straight) < straight.Length {
				return false
			}
		}
		return true
	}
}

func (g *game) moveReach(u unit) gamecore.Reach {
	scene := g.scene(u, 0)
	allowance := g.allowance(u)
	sure := move.Lazily(scene, u.Base, sureGait(u), allowance)
	risky := move.Lazily(scene, u.Base, physics.Gait{}, min(allowance, longestRoll))
	// Daring Leap goes farther, wherever the shortest way is over an obstacle.
	leaps := func(physics.Point) bool { return false }
	if u.Has(daringLeap) {
		allowance = min(allowance, longestRoll) + longestRoll
		over := move.Lazily(scene, u.Base, physics.Gait{}, allowance)
		round := move.Lazily(scene, u.Base, physics.Gait{AvoidObstacles: true}, allowance)
		leaps = func(p physics.Point) bool {
			short, ok := over().Distance(p)
			long, open := round().Distance(p)
			return ok && (!open || long > short+leastMove)
		}
	}
	mayEnd := g.mayEndAt(u, scene, allowance)
	return gamecore.Reach{Area: physics.Around(u.Base.At).Grown(allowance), Grade: func(p physics.Point) gamecore.Grade {
		grade := gamecore.Sure
		if _, ok := sure().Distance(p); !ok || u.lurches() {
			if _, ok := risky().Distance(p); !ok && !leaps(p) {
				return gamecore.Beyond
			}
			grade = gamecore.Risky
		}
		if !mayEnd(p) {
			return gamecore.Beyond
		}
		return grade
	}}
}

// twoMoveReach grades the spots beyond one move by the way that [game.wayTo] would choose.
func (g *game) twoMoveReach(u unit) gamecore.Reach {
	scene := g.scene(u, 0)
	first, second := g.allowance(u), g.allowance(u)
	if u.prone() {
		second *= 2
	}
	sure := move.Lazily(scene, u.Base, sureGait(u), first+second+detour)
	direct := move.Lazily(scene, u.Base, physics.Gait{}, first+second)
	mayEnd := g.mayEndAt(u, scene, first+second)
	return gamecore.Reach{Area: physics.Around(u.Base.At).Grown(first + second), Grade: func(p physics.Point) gamecore.Grade {
		short, ok := direct().Distance(p)
		if !ok || !mayEnd(p) {
			return gamecore.Beyond
		}
		long, ok := sure().Distance(p)
		goesRound := ok && long <= short+detour
		switch {
		case goesRound && long > first+second:
			return gamecore.Beyond
		case goesRound && !u.lurches():
			return gamecore.Sure
		case short > min(first, longestRoll)+min(second, longestRoll):
			return gamecore.Beyond
		}
		return gamecore.Risky
	}}
}
