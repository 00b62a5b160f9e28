// Package move plans the moves of a base for any ruleset: what a route costs, which
// of several to take, how far an allowance goes, and where it can end. A ruleset
// gives its [Terms] as data.
package move

import "deadair/physics"

// Anywhere is a distance that takes in any table.
const Anywhere = 1000 * physics.Inch

// Least is the shortest move that is worth making.
const Least = physics.Inch / 4

// Inches is a whole number of inches.
func Inches(n int) physics.Length { return physics.Length(n) * physics.Inch }

// Terms is how a ruleset prices movement.
type Terms struct {
	// RoughIsDouble counts each inch of difficult ground twice.
	RoughIsDouble bool
	// Hurdle is the cost of crossing an obstacle or a window.
	Hurdle physics.Length
	// Gaits are tried, besides the shortest way, when that costs extra or is risky.
	Gaits []physics.Gait
	// Caution is how much farther a model goes to avoid a risk, on a way that takes more than one move.
	Caution physics.Length
	// Detour is how much longer than a straight line a way to a spot may be.
	Detour physics.Length
	// Presses has a model whose way is shut by others go as far as the first of them.
	Presses bool
}

// Mover is one base that is about to move.
type Mover struct {
	*Terms
	Base physics.Base
	// Scene holds the bodies that the move could meet.
	Scene     *physics.Scene
	Allowance physics.Length
	// Risky, if set, reports whether a route calls for a roll.
	Risky func(physics.Route) bool
	// Flows, if set, finds the long ways over an intricate table.
	Flows *Flows
}

// Finder searches for a route with a gait, within a limit. A limit of zero is none.
type Finder func(physics.Gait, physics.Length) (physics.Route, bool)

func (m *Mover) risky(r physics.Route) bool { return m.Risky != nil && m.Risky(r) }

func (m *Mover) cost(r physics.Route) physics.Length { return m.Cost(m.Scene.Table, m.Base.Level, r) }

// Choose returns the best of the routes that a finder gives within a limit: one
// that the allowance covers without a risk, or else with one, or else the cheapest.
func (m *Mover) Choose(find Finder, limit physics.Length) (physics.Route, bool) {
	best, ok := find(physics.Gait{}, limit)
	if !ok {
		return best, false
	}
	cost := m.cost(best)
	risky := m.risky(best)
	if cost == best.Length && !risky {
		return best, true
	}
	least := m.rank(cost, risky)
	longest := m.Allowance
	if cost > m.Allowance {
		longest = least - beyond
	}
	for _, gait := range m.Gaits {
		r, ok := find(gait, longest)
		if !ok {
			continue
		}
		if rank := m.rank(m.cost(r), m.risky(r)); rank <= least {
			best = r
			least = rank
		}
	}
	return best, true
}

// beyond is added to the rank of a route that the allowance does not cover.
const beyond = 2 * Anywhere

func (m *Mover) rank(cost physics.Length, risky bool) physics.Length {
	switch {
	case cost > m.Allowance && risky:
		return beyond + cost + m.Caution
	case cost > m.Allowance:
		return beyond + cost
	case risky:
		return Anywhere + cost
	}
	return cost
}

// Toward returns the move that gets as near to a spot as the allowance takes it.
// It has no length if the base can get no nearer.
func (m *Mover) Toward(spot physics.Point) physics.Route {
	to, ok := m.freeSpot(spot)
	if ok && m.Flows != nil {
		if milestone, far := m.Flows.Milestone(m.Scene, m.Base, to, m.Allowance); far {
			to, ok = m.freeSpot(milestone)
		}
	}
	if !ok {
		return physics.Route{}
	}
	r, ok := m.Choose(func(gait physics.Gait, limit physics.Length) (physics.Route, bool) {
		return m.Scene.Route(m.Base, to, gait, limit)
	}, m.longestWay(to))
	if !ok && m.Presses {
		r, ok = m.press(to)
	}
	if !ok {
		return physics.Route{}
	}
	return m.Trim(r)
}

// longestWay is the limit of a search for a spot. On an intricate table, a mover that presses
// on does so sooner than look far afield for a way that one move would not finish.
func (m *Mover) longestWay(to physics.Point) physics.Length {
	const nearby = 2 * physics.Inch
	straight := m.Base.At.Dist(to)
	if m.Presses && m.Scene.Table.IsIntricate() {
		return min(straight+m.Detour, max(straight+nearby, m.Allowance))
	}
	return straight + m.Detour
}

func (m *Mover) freeSpot(near physics.Point) (physics.Point, bool) {
	b := m.Base
	b.At = near
	b.At = m.Scene.Table.Inside(b)
	return m.Scene.FreeSpot(b, nil)
}

// press is the way to a spot over the bare terrain, up to the first body on it.
func (m *Mover) press(to physics.Point) (physics.Route, bool) {
	terrain := *m.Scene
	terrain.Bodies = nil
	r, ok := terrain.Route(m.Base, to, physics.Gait{}, 0)
	if !ok {
		return r, false
	}
	for _, body := range m.Scene.Bodies {
		if along, met := r.Enters(body.At, body.Radius+m.Base.Radius); met && body.Solid && body.Level == m.Base.Level {
			r, _ = r.Split(max(along-physics.Contact, 0))
		}
	}
	return r, true
}

// ToContact returns the best way into contact with a base, and whether the allowance covers it.
func (m *Mover) ToContact(target physics.Base) (physics.Route, bool) {
	r, ok := m.Choose(func(gait physics.Gait, limit physics.Length) (physics.Route, bool) {
		return m.Scene.RouteToContact(m.Base, target, gait, limit)
	}, m.Allowance)
	return r, ok && m.cost(r) <= m.Allowance
}
