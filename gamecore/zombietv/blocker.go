package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

const blockerReach = 2 * physics.Inch

// blocking reports whether a model holds the ground around it, by its own
// effect or with a running chainsaw.
func (g *game) blocking(u unit) bool {
	armed := u.Has(blocker)
	for _, at := range u.working() {
		armed = armed || at.Is(catalogue.Blocks)
	}
	return armed && u.able() && !g.inMelee(u)
}

// curb cuts a route short where an enemy Blocker stops it, and names the Blocker.
func (g *game) curb(u unit, s *physics.Scene, route physics.Route) (physics.Route, gamecore.ModelID) {
	var stopper gamecore.ModelID
	// Cutting a route can undo the contact that excused it with another Blocker.
	for again := true; again; {
		again = false
		for b := range g.inPlay(opponent(u.Side)) {
			if !physics.Within(u.Base, b.Base, route.Length+blockerReach) || b.Base.Level != u.Base.Level || !g.blocking(b) {
				continue
			}
			if limit := g.blockedAt(u, b, route); limit < route.Length {
				route = s.Halt(u.Base, route, limit)
				stopper = b.ID
				again = true
			}
		}
	}
	return route, stopper
}

// blockedAt returns how far along a route one Blocker lets a model go.
func (g *game) blockedAt(u, b unit, route physics.Route) physics.Length {
	if g.touch(u.baseAt(route.End()), b.Base) != physics.Apart {
		return route.Length
	}
	ring := u.Base.Radius + b.Base.Radius + blockerReach
	inside := physics.Within(u.Base, b.Base, blockerReach)
	if inside {
		ring = u.Base.At.Dist(b.Base.At)
	}
	at, enters := route.Enters(b.Base.At, ring-physics.Contact)
	if !enters || g.excused(u, b, route) {
		return route.Length
	}
	// A Blocker does not hold ground on the far side of a wall.
	terrain := g.terrain()
	if terrain.Sight(b.Base, u.baseAt(pointAlong(route, at))) == physics.Hidden {
		return route.Length
	}
	if inside {
		return 0
	}
	return at
}

// excused reports whether a route may pass Blocker b because it ends in contact
// with another: one whose 2" it reached no later, or who stands close to b.
func (g *game) excused(u, b unit, route physics.Route) bool {
	end := u.baseAt(route.End())
	for other := range g.inPlay(b.Side) {
		if other.ID == b.ID || g.touch(end, other.Base) == physics.Apart || !g.blocking(other) {
			continue
		}
		if physics.Within(end, b.Base, blockerReach) || reachesBlocker(u, other, route) <= reachesBlocker(u, b, route) {
			return true
		}
	}
	return false
}

// reachesBlocker returns how far along a route a model first comes within a Blocker's 2".
func reachesBlocker(u, b unit, route physics.Route) physics.Length {
	if physics.Within(u.Base, b.Base, blockerReach) {
		return 0
	}
	at, _ := route.Enters(b.Base.At, u.Base.Radius+b.Base.Radius+blockerReach-physics.Contact)
	return at
}

func pointAlong(route physics.Route, d physics.Length) physics.Point {
	for i := 1; i < len(route.Points); i++ {
		leg := route.Points[i-1].Dist(route.Points[i])
		if d <= leg {
			return route.Points[i-1].Toward(route.Points[i], d)
		}
		d -= leg
	}
	return route.End()
}
