package render

import (
	"math"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// A getaway covers up to routeLength inches, in steps of routeStep.
const routeLength, routeStep = 48.0, 0.5

// offTable is the worth of an inch beyond the table's edge.
const offTable = 0.4

// bestRoute tries routes of one swerve and one turn, and returns that which runs furthest on the
// vehicle's own element before it meets anything.
func (v *vehicle) bestRoute(l *maps.Layout) (best []Vec) {
	const turns = 12 // each way, as far as about face
	most := math.Inf(-1)
	for _, swerve := range [...]float64{0, -0.4, 0.4, -0.8, 0.8} {
		for _, straight := range [...]float64{0, 3, 6, 10} {
			for i := -turns; i <= turns; i++ {
				turn := math.Pi * float64(i) / turns
				route, worth := v.drive(l, swerve, straight, turn)
				worth -= math.Abs(swerve) + math.Abs(turn)
				if worth > most {
					best, most = route, worth
				}
			}
		}
	}
	return best
}

// drive swerves by an angle, holds that for some inches, and then heads at an angle to the first heading.
func (v *vehicle) drive(l *maps.Layout, swerve, straight, turn float64) (route []Vec, worth float64) {
	at, heading := v.at, 0.0
	lock := routeStep / (0.4 * v.Length) // the most that it turns in a step
	route = []Vec{at}
	for far := 0.0; far < routeLength; far += routeStep {
		goal := turn
		if far < straight {
			goal = swerve
		}
		heading = clamp(goal, heading-lock, heading+lock)
		ahead := polar(v.Angle+heading, 1)
		at = at.Add(ahead.Mul(routeStep))
		nose, side := at.Add(ahead.Mul(v.Length/2)), ahead.normal().Mul(v.Width*0.4)
		if v.craft != airborne && (blocks(l, nose.Add(side), v.craft) || blocks(l, nose.Sub(side), v.craft) || blocks(l, nose, v.craft)) {
			return route, worth - 10
		}
		route = append(route, at)
		worth += routeStep * v.liking(l, at.point())
		if v.craft != airborne && !l.Table.Area().Grown(physics.Inches(v.Length)).Holds(at.point()) {
			return route, worth + (routeLength-far)*offTable // it is out of sight
		}
	}
	return route, worth
}

// liking says how well an inch of some ground suits the vehicle, and the camera.
func (v *vehicle) liking(l *maps.Layout, spot physics.Point) float64 {
	switch {
	case !l.Table.Area().Holds(spot):
		return offTable
	case !l.Table.Area().Grown(-3 * physics.Inch).Holds(spot):
		return 0.2 // it would be half out of the picture
	case v.craft == afloat && l.Table.In(spot, physics.Water) == 0:
		return -1
	case v.craft == wheeled && l.Table.In(spot, physics.Road) == 0:
		return 0.3
	}
	return 1
}

// blocks reports whether a spot is in the way of a vehicle. It bursts through doors and fences.
func blocks(l *maps.Layout, at Vec, c craft) bool {
	spot := at.point()
	for i := range l.Pieces {
		id := physics.PieceID(i + 1)
		switch piece := l.Piece(id); piece.Kind {
		case physics.Wall, physics.Building:
			if slices.ContainsFunc(l.Table.Spans(id), func(s [2]physics.Point) bool { return segment{inches(s[0]), inches(s[1])}.gap(at) < routeStep*0.6 }) {
				return true
			}
		default:
		}
	}
	solid := [...]physics.Kind{physics.Prop, physics.Rock, physics.Wood, physics.Ruin}
	return slices.ContainsFunc(solid[:], func(kind physics.Kind) bool { return l.Table.In(spot, kind) != 0 }) ||
		c == wheeled && l.Table.In(spot, physics.Water) != 0 && l.Table.In(spot, physics.Road) == 0
}
