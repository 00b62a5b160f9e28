package move

import (
	"sync"

	"deadair/gamecore"
	"deadair/physics"
)

// Tier is how far a move can go at some price.
type Tier struct {
	Within physics.Length
	// Cost is the label of its band.
	Cost string
}

// survey knows the walks of a mover. It searches when it is first asked, which may be on another goroutine.
type survey struct {
	*Mover
	// every has the shortest ways, and easy those that cost no more than their length and take no roll.
	every, easy func() *physics.Field
}

func (m *Mover) survey(area physics.Box) survey {
	var careful physics.Gait
	for _, gait := range m.Gaits {
		careful.AvoidRough = careful.AvoidRough || gait.AvoidRough
		careful.AvoidObstacles = careful.AvoidObstacles || gait.AvoidObstacles
	}
	every := Lazily(m.Scene, m.Base, physics.Gait{}, m.Allowance)
	if !m.Scene.Table.Hinders(area.Grown(m.Base.Radius)) {
		return survey{m, every, every}
	}
	return survey{m, every, Lazily(m.Scene, m.Base, careful, m.Allowance)}
}

// Lazily returns a field that is searched when it is first wanted. The scene must not change.
func Lazily(scene *physics.Scene, from physics.Base, gait physics.Gait, limit physics.Length) func() *physics.Field {
	return sync.OnceValue(func() *physics.Field { return scene.Field(from, gait, limit) })
}

// grade says whether the way that the mover would choose to a spot costs no more than a limit.
func (s survey) grade(at physics.Point, limit physics.Length) gamecore.Grade {
	end := s.Base
	end.At = at
	if walk, ok := s.every().Distance(at); !ok || walk > limit || !s.Scene.Fits(end) {
		return gamecore.Beyond
	}
	if walk, ok := s.easy().Distance(at); ok && walk <= limit {
		return gamecore.Sure
	}
	r, ok := s.Choose(func(gait physics.Gait, limit physics.Length) (physics.Route, bool) {
		return s.Scene.Route(s.Base, at, gait, limit)
	}, s.Allowance)
	switch {
	case !ok || s.cost(r) > limit:
		return gamecore.Beyond
	case s.risky(r):
		return gamecore.Risky
	}
	return gamecore.Sure
}

// Reach grades the spots that the move can end on. It has a band for each of some tiers, nearest
// first, that is neither used up nor past the allowance. The last tier must take in the allowance.
func (m *Mover) Reach(tiers ...Tier) gamecore.Reach {
	area := physics.Around(m.Base.At).Grown(m.Allowance)
	s := m.survey(area)
	reach := gamecore.Reach{Area: area, Grade: func(at physics.Point) gamecore.Grade { return s.grade(at, m.Allowance) }}
	for _, tier := range tiers {
		if tier.Within >= m.Allowance {
			reach.Bands = append(reach.Bands, gamecore.Band{Cost: tier.Cost})
			break
		}
		if tier.Within >= Least {
			holds := func(at physics.Point) bool { return s.grade(at, tier.Within) != gamecore.Beyond }
			reach.Bands = append(reach.Bands, gamecore.Band{Cost: tier.Cost, Holds: holds})
		}
	}
	return reach
}

// Shade grades the spots of an area that are allowed as sure, and the rest as beyond reach.
func Shade(area physics.Box, allowed func(physics.Point) bool) gamecore.Reach {
	return gamecore.Reach{Area: area, Grade: func(at physics.Point) gamecore.Grade {
		if allowed(at) {
			return gamecore.Sure
		}
		return gamecore.Beyond
	}}
}
