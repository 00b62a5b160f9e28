package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

const (
	// leastMove is the shortest distance that counts as a move.
	leastMove = 50
	// longestRoll is the most that 1D6" can be.
	longestRoll = 6 * physics.Inch
	// detour is how much farther a model will go, on a long way, to keep to good ground.
	detour = 3 * physics.Inch
)

const (
	noWay  gamecore.Refusal = "There is no way through to there."
	noRoom gamecore.Refusal = "There is no room to get any closer."
)

// march is a planned move.
type march struct {
	scene *physics.Scene
	// route goes as far as the move can if the dice are kind.
	route physics.Route
	// whole is the length of the way to the goal.
	whole     physics.Length
	allowance physics.Length
	// hindered is set if rough ground or an obstacle limits it to 1D6".
	hindered bool
	// leaps is set if Daring Leap adds 1D6" to it.
	leaps bool
	// blocker is the model that cuts it short, if any.
	blocker gamecore.ModelID
}

func (m *march) arrives() bool { return m.route.Length == m.whole }

// plan works out a move, or why it cannot be made.
func (g *game) plan(u unit, a gamecore.Answer, allowance physics.Length) (march, gamecore.Refusal) {
	key := marchKey{u.ID, a.Target, a.Item, a.Piece, u.Base, a.At, allowance}
	if g.march.key != key || !slices.Equal(g.march.via, a.Via) {
		m, refusal := g.planAfresh(u, a, allowance)
		g.march = plannedMarch{key, a.Via, m, refusal}
	}
	return g.march.march, g.march.refusal
}

func (g *game) planAfresh(u unit, a gamecore.Answer, allowance physics.Length) (march, gamecore.Refusal) {
	m := march{scene: g.surroundings(u), allowance: allowance}
	way, refusal := g.wayTo(u, a, &m)
	if refusal != "" {
		return m, refusal
	}
	m.whole = way.Length
	if u.Has(daringLeap) && m.scene.Going(u.Base, m.scene.Halt(u.Base, way, allowance+longestRoll)).Obstacle {
		m.leaps = true
		allowance += longestRoll
	}
	if !u.Undead && a.Target != 0 && way.Length > allowance {
		return m, gamecore.Refusal(fmt.Sprintf("Too far to charge: it is a %v walk, and %s can move %v.", way.Length, u.Name, allowance))
	}
	m.route, m.blocker = g.curb(u, m.scene, m.scene.Halt(u.Base, way, allowance))
	m.hindered = g.hinders(u, m.scene, m.route)
	switch {
	case m.route.Length >= leastMove || m.route.Length > 0 && a.At == physics.Point{}:
		return m, g.checkHunger(u, m.route.End())
	case m.blocker != 0:
		return m, gamecore.Refusal(g.Unit(m.blocker).Name + " is a Blocker: within 2\" a model can only back off or make contact.")
	case way.Length < leastMove:
		return m, "It is there already."
	}
	return m, noRoom
}

// finder finds the way to a goal with a given gait, within a limit.
type finder func(physics.Gait, physics.Length) (physics.Route, bool)

// wayTo returns the whole way to an order's goal. It keeps to good ground where
// that gets there as surely, or nearly as soon.
func (g *game) wayTo(u unit, a gamecore.Answer, m *march) (physics.Route, gamecore.Refusal) {
	if len(a.Via) > 0 {
		return chosenWay(u, a, m.scene)
	}
	find, refusal := g.finderFor(u, g.nextStage(u, a, m), m.scene)
	if refusal != "" {
		return physics.Route{}, refusal
	}
	// A charge must arrive, so there is no need to look farther than it could go.
	var farthest physics.Length
	if !u.Undead && a.Target != 0 {
		farthest = m.allowance + longestRoll
	}
	direct, ok := find(physics.Gait{}, farthest)
	if !ok && farthest > 0 {
		return direct, "It cannot get into contact in one move."
	} else if !ok {
		return direct, noWay
	}
	if !g.hinders(u, m.scene, direct) {
		return direct, ""
	}
	limit := m.allowance
	if direct.Length > limit {
		limit = direct.Length + detour
	}
	if sure, ok := find(sureGait(u), limit); ok {
		return sure, ""
	}
	return direct, ""
}

// nextStage brings the goal of a long move over an intricate table nearer. A charge keeps its own.
func (g *game) nextStage(u unit, a gamecore.Answer, m *march) gamecore.Answer {
	goal := a.At
	switch {
	case a.Item != 0 || a.Piece != 0:
		return a
	case a.Target != 0:
		target := g.Unit(a.Target)
		if !u.Undead || !target.InPlay() || target.Side == u.Side || target.Base.Level > 0 {
			return a
		}
		goal = target.Base.At
	}
	if at, far := g.Flows.Milestone(m.scene, u.Base, goal, m.allowance); far {
		return moveTo(u, at)
	}
	return a
}

// chosenWay is the route of a player who has given every turn of it.
func chosenWay(u unit, a gamecore.Answer, s *physics.Scene) (physics.Route, gamecore.Refusal) {
	const mostTurns = 32
	if a.Target != 0 || a.Item != 0 || a.Piece != 0 || len(a.Via) > mostTurns || a.Via[len(a.Via)-1] != a.At {
		return physics.Route{}, "A chosen way must end at a spot."
	}
	route := physics.Route{Points: append(make([]physics.Point, 0, len(a.Via)+1), u.Base.At)}
	for _, to := range a.Via {
		from := route.End()
		if !s.Straight(u.baseAt(from), to, physics.Gait{}) {
			return physics.Route{}, "Something is in the way."
		}
		if to != from {
			route.Points = append(route.Points, to)
			route.Length += from.Dist(to)
		}
	}
	route.Length = max(route.Length, u.Base.At.Dist(a.At))
	return route, ""
}

func (g *game) finderFor(u unit, a gamecore.Answer, s *physics.Scene) (finder, gamecore.Refusal) {
	toBase := func(b physics.Base) finder {
		return func(gait physics.Gait, limit physics.Length) (physics.Route, bool) {
			return s.RouteToContact(u.Base, b, gait, limit)
		}
	}
	switch {
	case a.Target != 0:
		target := g.Unit(a.Target)
		if !target.InPlay() || target.Side == u.Side {
			return nil, "That is not an enemy in play."
		}
		if g.touching(u, target) {
			return nil, "They are in contact already."
		}
		return toBase(target.Base), ""
	case a.Item != 0:
		item := g.Board.Item(a.Item)
		return toBase(item.Base()), g.Scenario.MayGoTo(u.Model, item)
	case a.Piece != 0:
		return func(gait physics.Gait, limit physics.Length) (physics.Route, bool) {
			return s.RouteToPiece(u.Base, a.Piece, gait, limit)
		}, ""
	}
	size := s.Table.Size()
	r := u.Base.Radius
	at := physics.Point{X: min(max(a.At.X, r), size.X-r), Y: min(max(a.At.Y, r), size.Y-r)}
	spot, ok := s.FreeSpot(u.baseAt(at), nil)
	if !ok {
		return nil, "There is no room there."
	}
	return func(gait physics.Gait, limit physics.Length) (physics.Route, bool) {
		return s.Route(u.Base, spot, gait, limit)
	}, ""
}

// sureGait avoids whatever would call for a roll.
func sureGait(u unit) physics.Gait {
	return physics.Gait{AvoidRough: !u.Has(slow) && !u.ThisTurn.Shod, AvoidObstacles: true}
}

func (g *game) hinders(u unit, s *physics.Scene, r physics.Route) bool {
	going := s.Going(u.Base, r)
	return going.Obstacle || going.Rough && sureGait(u).AvoidRough
}
