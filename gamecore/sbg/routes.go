package sbg

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const (
	// zone is the depth of a control zone.
	zone = physics.Inch
	// hair keeps the end of a move clear of a zone or a base.
	hair = 2 * physics.Contact
)

var terms = move.Terms{
	RoughIsDouble: true, Gaits: []physics.Gait{{AvoidObstacles: true, AvoidRough: true}, {AvoidObstacles: true}}, Detour: 4 * physics.Inch, Presses: true,
}

// prices steer a long walk.
var prices = move.Prices{Rough: 100, Hurdle: 3 * physics.Inch}

func (u unit) pace() physics.Length { return move.Inches(u.stats().Move) }

// controls reports whether the model has a control zone.
func (u unit) controls() bool {
	return u.Posture == gamecore.Standing && !u.ThisTurn.Engaged && !u.isPit()
}

// scene is the table with the models that the rest of a move could meet. Each enemy for which
// zoned is true is swollen by its control zone, or by as much as is clear of the model now.
func (u unit) scene(zoned func(unit) bool) *physics.Scene {
	return u.Surroundings(u.ThisTurn.Left+zone+hair, func(m *gamecore.Model) tabletop.Obstruction {
		if m.Side == u.Side {
			return tabletop.Brushing
		}
		if v := u.g.Unit(m.ID); zoned(v) && v.controls() {
			return tabletop.Obstruction{Solid: true, Margin: zone + hair}
		}
		return tabletop.Obstruction{Solid: true}
	})
}

func everyZone(unit) bool { return true }
func noZone(unit) bool    { return false }

// mover is the model about to use the rest of its move. It avoids a jump where it can.
func (u unit) mover(zoned func(unit) bool) *move.Mover {
	return &move.Mover{
		Terms: &terms, Base: u.Base, Scene: u.scene(zoned), Allowance: u.ThisTurn.Left, Flows: &u.g.Flows,
		Risky: func(r physics.Route) bool { return len(u.hurdles(r)) > 0 },
	}
}

// cost is the movement that a route takes.
func (u unit) cost(r physics.Route) physics.Length {
	return terms.Cost(u.g.Layout.Table, u.Base.Level, r)
}

// wayTo is the move that gets as near to a spot as it can, outside every control zone.
func (u unit) wayTo(to physics.Point) physics.Route {
	return u.g.LastMove.Plan(move.Request{From: u.Base, To: to, Allowance: u.ThisTurn.Left}, func() physics.Route { return u.mover(everyZone).Toward(to) })
}

// wayToContact is the move, if there is one, that ends touching another model.
func (u unit) wayToContact(v unit, zoned func(unit) bool) (physics.Route, bool) {
	if u.touches(v) {
		return physics.Route{}, true
	}
	if u.gapTo(v) > u.ThisTurn.Left+physics.Inch/2 {
		return physics.Route{}, false
	}
	return u.mover(zoned).ToContact(v.Base)
}

// ahead is the spot to make for on the way to a goal. Goals that are near each other share a search.
func (u unit) ahead(goal physics.Point) physics.Point {
	const cell = 3 * physics.Inch
	if u.Base.Level > 0 || u.g.Terrain().Straight(u.Base, goal, physics.Gait{}) {
		return goal
	}
	near := physics.Point{X: goal.X/cell*cell + cell/2, Y: goal.Y/cell*cell + cell/2}
	if u.Base.At.Dist(goal) < 2*cell || u.g.Layout.Table.In(goal, physics.Building) != u.g.Layout.Table.In(near, physics.Building) {
		near = goal
	}
	return u.g.Ahead(u.Base, near, u.ThisTurn.Left+physics.Inch, prices)
}
