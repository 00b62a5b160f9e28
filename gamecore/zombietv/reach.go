package zombietv

import (
	"deadair/gamecore"
	"deadair/physics"
)

// Reach implements [gamecore.Guide].
func (g *game) Reach(a gamecore.Answer) gamecore.Reach {
	if a.Verb == gamecore.Place {
		return g.placementReach(a.Model)
	}
	if a.Verb != gamecore.Move && a.Verb != crawl || g.takesOrders(a.Model) != "" {
		return gamecore.Reach{}
	}
	if u := g.unit(a.Model); g.afford(u, g.book.order(a.Verb)) != "" || g.mayMove(u) != "" {
		return gamecore.Reach{}
	}
	frozen := g.clone()
	return frozen.moveReach(frozen.unit(a.Model))
}

func (g *game) moveReach(u unit) gamecore.Reach {
	scene, allowance := g.scene(u, 0), g.allowance(u)
	sure := scene.Field(u.Base, sureGait(u), allowance)
	risky := scene.Field(u.Base, physics.Gait{}, min(allowance, inches(gamecore.D6).length()))
	blockers := g.which(opponent(u.Side), func(b unit) bool { return g.blocking(b) && physics.Within(u.Base, b.Base, allowance+blockerReach) })
	span := physics.Point{X: allowance, Y: allowance}
	return gamecore.Reach{Min: u.Base.At.Sub(span), Max: u.Base.At.Add(span), Grade: func(p physics.Point) gamecore.Grade {
		grade := gamecore.Sure
		if _, ok := sure.Distance(p); !ok || u.lurches() {
			if _, ok := risky.Distance(p); !ok {
				return gamecore.Beyond
			}
			grade = gamecore.Risky
		}
		if !scene.Fits(u.baseAt(p)) || g.checkHunger(u, p) != "" {
			return gamecore.Beyond
		}
		straight := physics.Route{Points: []physics.Point{u.Base.At, p}, Length: u.Base.At.Dist(p)}
		for _, id := range blockers {
			if g.blockedAt(u, g.unit(id), straight) < straight.Length {
				return gamecore.Beyond
			}
		}
		return grade
	}}
}
