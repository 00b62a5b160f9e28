package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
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
	return g.moveReach(u)
}

func (g *game) moveReach(u unit) gamecore.Reach {
	scene := g.scene(u, 0)
	allowance := g.allowance(u)
	sure := scene.Field(u.Base, sureGait(u), allowance)
	risky := scene.Field(u.Base, physics.Gait{}, min(allowance, longestRoll))
	// Daring Leap goes farther, wherever the shortest way is over an obstacle.
	leaps := func(physics.Point) bool { return false }
	if u.Has(daringLeap) {
		allowance = min(allowance, longestRoll) + longestRoll
		over := scene.Field(u.Base, physics.Gait{}, allowance)
		round := scene.Field(u.Base, physics.Gait{AvoidObstacles: true}, allowance)
		leaps = func(p physics.Point) bool {
			short, ok := over.Distance(p)
			long, open := round.Distance(p)
			return ok && (!open || long > short+leastMove)
		}
	}
	blockers := g.which(opponent(u.Side), func(b unit) bool { return g.blocking(b) && physics.Within(u.Base, b.Base, allowance+blockerReach) })
	span := physics.Point{X: allowance, Y: allowance}
	return gamecore.Reach{Area: physics.Around(u.Base.At.Sub(span), u.Base.At.Add(span)), Grade: func(p physics.Point) gamecore.Grade {
		grade := gamecore.Sure
		if _, ok := sure.Distance(p); !ok || u.lurches() {
			if _, ok := risky.Distance(p); !ok && !leaps(p) {
				return gamecore.Beyond
			}
			grade = gamecore.Risky
		}
		if !scene.Fits(u.baseAt(p)) || g.checkHunger(u, p) != "" {
			return gamecore.Beyond
		}
		straight := physics.Route{Points: []physics.Point{u.Base.At, p}, Length: u.Base.At.Dist(p)}
		for _, id := range blockers {
			if g.blockedAt(u, g.Unit(id), straight) < straight.Length {
				return gamecore.Beyond
			}
		}
		return grade
	}}
}
