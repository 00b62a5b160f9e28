package move

import (
	"deadair/gamecore"
	"deadair/physics"
)

// Reach grades the spots that the move can end on.
func (m *Mover) Reach() gamecore.Reach {
	var careful physics.Gait
	for _, gait := range m.Gaits {
		careful.AvoidRough = careful.AvoidRough || gait.AvoidRough
		careful.AvoidObstacles = careful.AvoidObstacles || gait.AvoidObstacles
	}
	area := physics.Around(m.Base.At).Grown(m.Allowance)
	every := m.Scene.Field(m.Base, physics.Gait{}, m.Allowance)
	easy := every
	if m.Scene.Table.Hinders(area.Grown(m.Base.Radius)) {
		easy = m.Scene.Field(m.Base, careful, m.Allowance)
	}
	return gamecore.Reach{Area: area, Grade: func(at physics.Point) gamecore.Grade {
		end := m.Base
		end.At = at
		if _, ok := every.Distance(at); !ok || !m.Scene.Fits(end) {
			return gamecore.Beyond
		}
		if _, ok := easy.Distance(at); ok {
			return gamecore.Sure
		}
		r, ok := m.Choose(func(gait physics.Gait, limit physics.Length) (physics.Route, bool) {
			return m.Scene.Route(m.Base, at, gait, limit)
		}, m.Allowance)
		switch {
		case !ok || m.cost(r) > m.Allowance:
			return gamecore.Beyond
		case m.risky(r):
			return gamecore.Risky
		}
		return gamecore.Sure
	}}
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
