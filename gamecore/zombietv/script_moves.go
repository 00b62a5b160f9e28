package zombietv

import (
	"deadair/gamecore"
	"deadair/physics"
)

// reposition makes the move that best trades progress against danger, if any is
// better than standing still.
func (g *game) reposition(u unit) (gamecore.Answer, bool) {
	const fan = 30
	if g.actionsLeft(u) == 0 || g.mayMove(u) != "" {
		return gamecore.Answer{}, false
	}
	e, busy := g.errandOf(u)
	if busy && e.arrived && e.urgent {
		return gamecore.Answer{}, false
	}
	busy = busy && !e.arrived
	allowance := g.allowance(u)
	// A second move is still to come, so where this one ends is less of a worry.
	caution := physics.Inch
	if g.actionsLeft(u) > 1 && busy && !u.has(slow) {
		caution /= 4
	}
	cost := func(at physics.Point) physics.Length {
		c := caution * physics.Length(g.danger(u, at)) / physics.Length(u.Hits)
		if busy {
			c += at.Dist(e.at)
		}
		return c
	}

	best, least := gamecore.Answer{}, cost(u.Base.At)-physics.Inch/2
	consider := func(a gamecore.Answer, bias physics.Length) {
		m, refusal := g.plan(u, a, allowance)
		if refusal != "" {
			return
		}
		c := cost(m.route.End()) - bias
		if m.hindered {
			c += m.route.Length / 2
		}
		if a.At == (physics.Point{}) || a.At == e.at {
			// The way to the goal may lead away from it at first, round a wall.
			c += min(u.Base.At.Dist(e.at)-m.route.Length-m.route.End().Dist(e.at), 0)
			if m.arrives() && e.urgent {
				c -= 2 * near
			}
		}
		if c < least {
			best, least = a, c
		}
	}
	if busy {
		consider(e.move, physics.Inch/4)
	}
	if g.threats(u.Base) > 0 || busy && (best.Verb == "" || g.count(zombies, func(z unit) bool { return physics.Within(z.Base, u.Base, 2*near) }) > 0) {
		for degrees := 0; degrees < 360; degrees += fan {
			at := u.Base.At.Toward(u.Base.At.Add(physics.Bearing(degrees)), allowance-physics.Contact)
			if cost(at) < least {
				consider(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, At: at}, 0)
			}
		}
	}
	return best, best.Verb != ""
}

// danger grows faster than the number of zombies that could reach a spot, since
// each one in contact strengthens the rest.
func (g *game) danger(u unit, at physics.Point) int {
	if g.indoors(u) && g.layout.Table.In(at, physics.Building) == 0 {
		return 10 + g.threats(u.baseAt(at))
	}
	n := g.threats(u.baseAt(at))
	return n * (n + 3) / 2
}
