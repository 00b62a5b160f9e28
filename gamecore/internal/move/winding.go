package move

import "deadair/physics"

// Winding returns the flow to a spot, and its cost from a base, if the exact way there is too dear to
// search for: any but a short one over an intricate table, such as a maze.
func (f *Flows) Winding(terrain *physics.Scene, from physics.Base, to physics.Point) (*physics.Flow, physics.Length, bool) {
	const short = 4 * physics.Inch
	if from.Level > 0 || !terrain.Table.IsIntricate() {
		return nil, 0, false
	}
	var tolls physics.Tolls
	if len(terrain.Barred) > 0 {
		tolls = Prices{}.Tolls(terrain)
	}
	flow := f.To(terrain.Table.Roadmap(from.Radius), []physics.Point{to}, tolls)
	cost, ok := flow.Cost(from.At)
	return flow, cost, ok && cost > short
}

// Milestone returns a spot to search for in place of a goal that is well beyond an allowance, on an intricate
// table. It is on the way there, and beyond the allowance too.
func (f *Flows) Milestone(scene *physics.Scene, from physics.Base, goal physics.Point, allowance physics.Length) (physics.Point, bool) {
	terrain := *scene
	terrain.Bodies = nil
	if !terrain.Table.IsIntricate() || terrain.Straight(from, goal, physics.Gait{}) {
		return goal, false
	}
	// A flow takes corners wide, so it may be longer than the exact way.
	flow, cost, winds := f.Winding(&terrain, from, goal)
	if !winds || cost < allowance*5/4+3*physics.Inch {
		return goal, false
	}
	r, ok := Follow(&terrain, from, flow, allowance+physics.Inch)
	return r.End(), ok
}

// Follow returns the start of the way along a flow, with its corners cut: at least some length of it, unless
// it ends sooner. It returns false if the base cannot walk that far.
func Follow(terrain *physics.Scene, from physics.Base, flow *physics.Flow, length physics.Length) (physics.Route, bool) {
	const lookahead = 3 * physics.Inch
	var room [16]physics.Waypoint
	trail := flow.Trail(room[:0], from.At, length+lookahead)
	r := physics.Route{Points: []physics.Point{from.At}}
	for len(trail) > 0 && r.Length < length {
		next := len(trail) - 1
		for next > 0 && !terrain.Straight(from, trail[next].At, physics.Gait{}) {
			next--
		}
		// Even the nearest stop may be round a corner.
		leg, ok := terrain.Route(from, trail[next].At, physics.Gait{}, from.At.Dist(trail[next].At)+lookahead)
		if !ok {
			return physics.Route{}, false
		}
		r.Length += leg.Length
		r.Points = append(r.Points, leg.Points[1:]...)
		from.At = leg.End()
		trail = trail[next+1:]
	}
	return r, r.Length > 0
}
