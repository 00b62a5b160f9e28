package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

const (
	// zone is how near to an enemy a model is engaged, and may not come by choice.
	zone = 3 * physics.Inch
	// lowWall is the cost of crossing one.
	lowWall = physics.Inch
	// hair keeps the end of a move clear of a zone or a base.
	hair = 2 * physics.Contact
	// pinch is the least move that is worth making.
	pinch = physics.Inch / 4
	// detour is how much longer than a straight line a way round may be.
	detour = 12 * physics.Inch
)

func (u unit) pace() physics.Length { return rulebook.Inches(u.Kit.Move) }

func (u unit) engaged() bool { return !u.clearAt(u.Base.At, zone) }

// clearAt reports whether the model would be more than some distance from every enemy, on a spot.
func (u unit) clearAt(at physics.Point, distance physics.Length) bool {
	for i := range u.g.Table.Models {
		if m := &u.g.Table.Models[i]; m.Risen != u.Risen && m.InPlay() && physics.Within(rulebook.BaseAt(at), m.Base, distance) {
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
	s := u.g.terrain
	for i := range u.g.Table.Models {
		m := &u.g.Table.Models[i]
		body := physics.Body{Base: m.Base, Solid: m.ID != may.through}
		if m.Risen != u.Risen && !may.zones && m.ID != may.past && !physics.Within(u.Base, m.Base, zone) {
			body.Radius += min(zone+hair, physics.Gap(u.Base, m.Base))
		}
		if m.ID == u.ID || !m.InPlay() || !physics.Within(u.Base, body.Base, within+hair) {
			continue
		}
		// Zombies would wedge each other in a doorway, and the gap that one leaves in a ring is too narrow for a soldier.
		if m.Risen && (u.Risen || may.through != 0 && physics.Within(u.Base, m.Base, physics.Inch)) {
			s.Bodies = append(s.Bodies, physics.Body{Base: m.Base})
			body.Radius -= pinch
		}
		s.Bodies = append(s.Bodies, body)
	}
	return &s
}

func (v *village) cost(r physics.Route) physics.Length {
	return r.Length + lowWall*physics.Length(len(v.lowWalls(r)))
}

// trim cuts a route down to what an allowance pays for, and to a spot where the base fits.
func (u unit) trim(s *physics.Scene, r physics.Route, allowance physics.Length) physics.Route {
	for _, wall := range u.g.lowWalls(r) {
		if wall.Along < allowance {
			allowance = max(allowance-lowWall, wall.Along-1)
		}
	}
	return s.Halt(u.Base, r, allowance)
}

// wayTo is the move that gets as near to a spot as an allowance takes it. If models
// shut the way, it goes as far as the first of them.
func (u unit) wayTo(to physics.Point, allowance physics.Length, may leeway) physics.Route {
	s := u.scene(allowance, may)
	goal, ok := s.FreeSpot(rulebook.BaseAt(u.g.inside(to)), nil)
	if !ok {
		return physics.Route{}
	}
	r, ok := s.Route(u.Base, goal, physics.Gait{}, u.Base.At.Dist(goal)+detour)
	if !ok {
		r, ok = u.g.terrain.Route(u.Base, goal, physics.Gait{}, 0)
		if !ok {
			return physics.Route{}
		}
		for _, body := range s.Bodies {
			if along, met := r.Enters(body.At, body.Radius+u.Base.Radius); met && body.Solid {
				r, _ = r.Split(max(along-physics.Contact, 0))
			}
		}
	}
	return u.trim(s, r, allowance)
}

// keepingClear shortens a route until it ends more than some distance from every enemy. That may leave nothing.
func (u unit) keepingClear(r physics.Route, distance physics.Length, may leeway) physics.Route {
	var s *physics.Scene
	for r.Length > 0 && !u.clearAt(r.End(), distance) {
		if s == nil {
			s = u.scene(r.Length, may)
		}
		r = s.Halt(u.Base, r, max(r.Length-pinch/2, 0))
	}
	return r
}

// firstMet returns the first of some models that a route comes within a distance of, and how far along.
func (u unit) firstMet(r physics.Route, among []unit, distance physics.Length) (id gamecore.ModelID, at physics.Length) {
	for _, v := range among {
		if along, met := r.Enters(v.Base.At, u.Base.Radius+v.Base.Radius+distance); met && (id == 0 || along < at) {
			id = v.ID
			at = along
		}
	}
	return id, at
}

// reach shades the spots that a move can end on.
func (u unit) reach(allowance, berth physics.Length, may leeway) gamecore.Reach {
	s := u.scene(allowance, may)
	span := physics.Point{X: allowance, Y: allowance}
	round := s.Field(u.Base, physics.Gait{AvoidObstacles: true}, allowance)
	over := s.Field(u.Base, physics.Gait{}, max(allowance-lowWall, 1))
	return rulebook.SureWhere(u.Base.At.Sub(span), u.Base.At.Add(span), func(at physics.Point) bool {
		return slices.ContainsFunc([]*physics.Field{round, over}, func(f *physics.Field) bool { _, ok := f.Distance(at); return ok }) &&
			s.Fits(rulebook.BaseAt(at)) && u.clearAt(at, berth)
	})
}

// closeOn is the move that gets as near to contact with an enemy as an allowance takes it, whatever the zones.
func (u unit) closeOn(v unit, allowance physics.Length) physics.Route {
	may := leeway{zones: true}
	if u.gapTo(v) <= allowance+physics.Inch {
		s := u.scene(allowance, may)
		if r, ok := s.RouteToContact(u.Base, v.Base, physics.Gait{}, allowance+physics.Inch); ok {
			return u.trim(s, r, allowance)
		}
	}
	goal := u.ahead(v.Base.At, allowance+physics.Inch)
	if goal == v.Base.At {
		goal = goal.Toward(u.Base.At, max(u.Base.Radius+v.Base.Radius, u.Base.At.Dist(goal)-allowance))
	}
	return u.wayTo(goal, allowance, may)
}

// endOf is where a route leaves the model.
func (u unit) endOf(r physics.Route) physics.Base {
	if r.Length == 0 {
		return u.Base
	}
	return rulebook.BaseAt(r.End())
}
