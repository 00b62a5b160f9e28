package innswich

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const (
	// zone is how near to an enemy a model is engaged, and may not come by choice.
	zone = 3 * physics.Inch
	// lowWall is the cost of crossing one.
	lowWall = physics.Inch
	// hair keeps the end of a move clear of a zone or a base.
	hair = 2 * physics.Contact
)

func (u unit) pace() physics.Length { return move.Inches(u.Kit.Move) }

func (u unit) engaged() bool { return !u.clearAt(u.Base.At, zone) }

// clearAt reports whether the model would be more than some distance from every enemy on its level, on a spot.
func (u unit) clearAt(at physics.Point, distance physics.Length) bool {
	return u.clearOn(u.On(at), distance)
}

func (u unit) clearOn(b physics.Base, distance physics.Length) bool {
	for i := range u.g.Board.Models {
		if m := &u.g.Board.Models[i]; m.Risen != u.Risen && m.InPlay() && m.Base.Level == b.Level && physics.Within(b, m.Base, distance) {
			return false
		}
	}
	return true
}

// leeway says what a move may ignore, besides the zones that it starts in.
type leeway struct {
	// zones is all of them, and past that of one enemy. through is a base to pass as if it were not there.
	zones         bool
	past, through gamecore.ModelID
}

// scene is the table with the models that a move of some length could meet, each enemy swollen by its zone.
func (u unit) scene(within physics.Length, may leeway) *physics.Scene {
	if !may.zones {
		within += zone + hair
	}
	return u.Surroundings(within+hair, func(m *gamecore.Model) tabletop.Obstruction {
		o := tabletop.Obstruction{Solid: m.ID != may.through}
		switch {
		case m.Risen != u.Risen && !may.zones && m.ID != may.past && !physics.Within(u.Base, m.Base, zone):
			o.Margin = zone + hair
		// Zombies would wedge each other in a doorway, and the gap that one leaves in a ring is too narrow for a soldier.
		case m.Risen && (u.Risen || may.through != 0 && physics.Within(u.Base, m.Base, physics.Inch)):
			o.Margin = tabletop.Brushing.Margin
		}
		return o
	})
}

var terms = move.Terms{Hurdle: lowWall, Gaits: []physics.Gait{{AvoidObstacles: true}}, Detour: 12 * physics.Inch, Presses: true}

func (u unit) mover(allowance physics.Length, may leeway) *move.Mover {
	return &move.Mover{Terms: &terms, Base: u.Base, Scene: u.scene(allowance, may), Allowance: allowance, Flows: &u.g.Flows}
}

func (g *game) cost(r physics.Route) physics.Length { return terms.Cost(g.Layout.Table, 0, r) }

// wayTo is the move that gets as near to a spot as an allowance takes it.
func (u unit) wayTo(to physics.Point, allowance physics.Length, may leeway) physics.Route {
	return u.mover(allowance, may).Toward(to)
}

// ahead is the spot to make for on the way to a goal.
func (u unit) ahead(goal physics.Point, distance physics.Length) physics.Point {
	return u.g.Ahead(u.Base, goal, distance, move.Prices{Hurdle: lowWall})
}

// keepingClear shortens a route until it ends more than some distance from every enemy. That may leave nothing.
func (u unit) keepingClear(r physics.Route, distance physics.Length, may leeway) physics.Route {
	var s *physics.Scene
	for r.Length > 0 && !u.clearAt(r.End(), distance) {
		if s == nil {
			s = u.scene(r.Length, may)
		}
		r = s.Halt(u.Base, r, max(r.Length-move.Least/2, 0))
	}
	return r
}

// firstMet returns the first of some models that a route comes within a distance of, and how far along.
func (u unit) firstMet(r physics.Route, among []unit, distance physics.Length) (id gamecore.ModelID, at physics.Length) {
	for _, v := range among {
		if along, met := r.Enters(v.Base.At, u.Base.Radius+v.Base.Radius+distance); met && v.Base.Level == u.Base.Level && (id == 0 || along < at) {
			id = v.ID
			at = along
		}
	}
	return id, at
}

// reach shades the spots that a move can end on.
func (u unit) reach(allowance, berth physics.Length, may leeway) gamecore.Reach {
	reach := u.mover(allowance, may).Reach()
	return move.Shade(reach.Area, func(at physics.Point) bool { return u.clearAt(at, berth) && reach.Grade(at) == gamecore.Sure })
}

// closeOn is the move that gets as near to contact with an enemy as an allowance takes it, whatever the zones.
func (u unit) closeOn(v unit, allowance physics.Length) physics.Route {
	may := leeway{zones: true}
	if ladder := u.LadderToward(v.Base); ladder != 0 {
		if r, ok := u.WayToLadder(ladder); ok {
			return u.mover(allowance, may).Trim(r)
		}
	}
	m := u.mover(allowance, may)
	if u.gapTo(v) <= allowance+physics.Inch {
		if r, ok := m.Scene.RouteToContact(u.Base, v.Base, physics.Gait{}, allowance+physics.Inch); ok {
			return m.Trim(r)
		}
	}
	goal := u.ahead(v.Base.At, allowance+physics.Inch)
	if goal == v.Base.At && u.g.Terrain().Straight(u.Base, goal, physics.Gait{}) {
		goal = goal.Toward(u.Base.At, max(u.Base.Radius+v.Base.Radius, u.Base.At.Dist(goal)-allowance))
	}
	m.Flows = nil // the goal is a milestone already
	return m.Toward(goal)
}
