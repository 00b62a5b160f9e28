package sbg

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

const (
	// zone is the depth of a control zone.
	zone = physics.Inch
	// hair keeps the end of a move clear of a zone or a base.
	hair = 2 * physics.Contact
	// pinch is the least move that is worth making, and how far friends' bases may brush each other in passing.
	pinch = physics.Inch / 4
	// detour is how much longer than a straight line a way round may be.
	detour = 4 * physics.Inch
)

var difficult = []physics.Kind{physics.Wood, physics.Rough, physics.Ruin, physics.Water}

func (u unit) pace() physics.Length { return rulebook.Inches(u.profile().Move) }

// on is the model's base on another spot of its level.
func (u unit) on(at physics.Point) physics.Base {
	b := u.Base
	b.At = at
	return b
}

func (u unit) endOf(r physics.Route) physics.Base {
	if r.Length == 0 {
		return u.Base
	}
	return u.on(r.End())
}

// controls reports whether the model has a control zone.
func (u unit) controls() bool {
	return u.Posture == gamecore.Standing && !u.ThisTurn.Engaged && u.Profile != plaguePit
}

// scene is the table with the models that the rest of a move could meet. Each enemy for which
// zoned is true is swollen by its control zone, or by as much as is clear of the model now.
func (u unit) scene(zoned func(unit) bool) *physics.Scene {
	s := u.g.terrain
	for i := range u.g.Table.Models {
		m := &u.g.Table.Models[i]
		if m.ID == u.ID || !m.InPlay() || !physics.Within(u.Base, m.Base, u.ThisTurn.Left+zone+hair) {
			continue
		}
		body := physics.Body{Base: m.Base, Solid: true}
		if v := u.g.unit(m.ID); m.Side == u.Side {
			s.Bodies = append(s.Bodies, physics.Body{Base: m.Base})
			body.Radius -= pinch
		} else if v.controls() && zoned(v) {
			body.Radius += max(min(zone+hair, u.gapTo(v)-physics.Contact), 0)
		}
		s.Bodies = append(s.Bodies, body)
	}
	return &s
}

func everyZone(unit) bool { return true }
func noZone(unit) bool    { return false }

// price is the movement that a route takes, with difficult ground at double.
func (u unit) price(r physics.Route) physics.Length {
	price := r.Length
	for _, part := range u.slowParts(r) {
		price += part.To - part.From
	}
	return price
}

func (u unit) slowParts(r physics.Route) []rulebook.Stretch {
	if r.Length == 0 || u.Base.Level > 0 {
		return nil
	}
	return rulebook.Stretches(u.g.layout, r, difficult...)
}

// trim cuts a route down to what is left of the move, and to a spot where the base fits.
func (u unit) trim(s *physics.Scene, r physics.Route) physics.Route {
	reach := u.ThisTurn.Left
	for _, part := range u.slowParts(r) {
		if part.From < reach {
			reach -= min(part.To-part.From, (reach-part.From+1)/2)
		}
	}
	return s.Halt(u.Base, r, reach)
}

// easiest is the cheapest route, of those that some search finds, that the move pays for without a jump; or else the shortest.
func (u unit) easiest(find func(physics.Gait) (physics.Route, bool)) (physics.Route, bool) {
	r, ok := find(physics.Gait{})
	if !ok || u.price(r) == r.Length && len(u.hurdles(r)) == 0 {
		return r, ok
	}
	for _, gait := range [...]physics.Gait{{AvoidObstacles: true, AvoidRough: true}, {AvoidObstacles: true}} {
		if round, ok := find(gait); ok && u.price(round) <= u.ThisTurn.Left {
			return round, true
		}
	}
	return r, true
}

// wayTo is the move that gets as near to a spot as it can, outside every control zone.
// If models shut the way, it goes as far as the first of them.
func (u unit) wayTo(to physics.Point) physics.Route {
	s := u.scene(everyZone)
	size := u.g.layout.Table.Size()
	radius := u.Base.Radius
	to = physics.Point{X: min(max(to.X, radius), size.X-radius), Y: min(max(to.Y, radius), size.Y-radius)}
	goal, ok := s.FreeSpot(u.on(to), nil)
	if !ok {
		return physics.Route{}
	}
	r, ok := u.easiest(func(gait physics.Gait) (physics.Route, bool) {
		return s.Route(u.Base, goal, gait, u.Base.At.Dist(goal)+detour)
	})
	if !ok {
		r, ok = u.g.terrain.Route(u.Base, goal, physics.Gait{}, 0)
		if !ok {
			return physics.Route{}
		}
		for _, body := range s.Bodies {
			if along, met := r.Enters(body.At, body.Radius+radius); met && body.Solid && body.Level == u.Base.Level {
				r, _ = r.Split(max(along-physics.Contact, 0))
			}
		}
	}
	return u.trim(s, r)
}

// wayToContact is the move, if there is one, that ends touching another model.
func (u unit) wayToContact(v unit, zoned func(unit) bool) (physics.Route, bool) {
	if u.touches(v) {
		return physics.Route{}, true
	}
	if u.gapTo(v) > u.ThisTurn.Left+physics.Inch/2 {
		return physics.Route{}, false
	}
	s := u.scene(zoned)
	r, ok := u.easiest(func(gait physics.Gait) (physics.Route, bool) {
		return s.RouteToContact(u.Base, v.Base, gait, u.ThisTurn.Left)
	})
	return r, ok && u.price(r) <= u.ThisTurn.Left
}

// reach shades the spots that a move can end on.
func (u unit) reach() gamecore.Reach {
	s := u.scene(everyZone)
	left := u.ThisTurn.Left
	easy := s.Field(u.Base, physics.Gait{AvoidObstacles: true, AvoidRough: true}, left)
	every := s.Field(u.Base, physics.Gait{}, left)
	span := physics.Point{X: left, Y: left}
	return gamecore.Reach{Area: physics.Around(u.Base.At.Sub(span), u.Base.At.Add(span)), Grade: func(at physics.Point) gamecore.Grade {
		if _, ok := every.Distance(at); !ok || !s.Fits(u.on(at)) {
			return gamecore.Beyond
		}
		if _, ok := easy.Distance(at); ok {
			return gamecore.Sure
		}
		switch r, ok := u.easiest(func(gait physics.Gait) (physics.Route, bool) { return s.Route(u.Base, at, gait, left) }); {
		case !ok || u.price(r) > left:
			return gamecore.Beyond
		case len(u.hurdles(r)) > 0:
			return gamecore.Risky
		}
		return gamecore.Sure
	}}
}
