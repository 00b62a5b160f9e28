package sbg

import "deadair/physics"

// shambling is a zombie's move toward a spot. It finds its way round terrain, but only jostles through a crowd.
func (u unit) shambling(to physics.Point) physics.Route {
	if u.Base.Level == 0 && u.g.Terrain().Straight(u.Base, to, physics.Gait{AvoidObstacles: true}) {
		return u.jostle(to)
	}
	return u.wayTo(u.within(to))
}

// swerves are the angles at which a zombie tries to pass those in its way, in degrees.
var swerves = [...]int{0, 20, -20, 40, -40, 60, -60}

// jostle is the straight move, up to the first base or control zone that it meets, which ends nearest to a spot.
func (u unit) jostle(to physics.Point) physics.Route {
	m := u.mover(everyZone)
	from, ahead := u.Base.At, to.Sub(u.Base.At)
	best := from
	reach := min(u.ThisTurn.Left, from.Dist(to))
	// Nothing beats a clear run.
	for i := 0; i < len(swerves) && best.Dist(to) > from.Dist(to)-reach+physics.Contact; i++ {
		end := u.g.Layout.Table.Inside(u.On(from.Toward(from.Add(turned(ahead, swerves[i])), reach)))
		end = u.stopShort(m.Scene.Bodies, end)
		if end.Dist(to)+physics.Contact < best.Dist(to) && u.g.Terrain().Straight(u.Base, end, physics.Gait{AvoidObstacles: true}) {
			best = end
		}
	}
	if best == from {
		return physics.Route{}
	}
	return m.Trim(physics.Beeline(from, best))
}

// stopShort returns how far the model gets along a straight line before it meets a solid body.
func (u unit) stopShort(bodies []physics.Body, end physics.Point) physics.Point {
	from := u.Base.At
	line := physics.Beeline(from, end)
	reach := line.Length
	for i := range bodies {
		if b := &bodies[i]; b.Solid && b.Level == u.Base.Level && physics.Within(u.Base, b.Base, reach+physics.Contact) {
			if along, met := line.Enters(b.At, b.Radius+u.Base.Radius); met {
				reach = min(reach, max(along-physics.Contact/2, 0))
			}
		}
	}
	return from.Toward(end, reach)
}

func turned(v physics.Point, degrees int) physics.Point {
	by := physics.Bearing(degrees)
	unit := int64(physics.Bearing(0).X)
	x, y := int64(v.X), int64(v.Y)
	return physics.Point{X: physics.Length((x*int64(by.X) - y*int64(by.Y)) / unit), Y: physics.Length((x*int64(by.Y) + y*int64(by.X)) / unit)}
}

// within brings a spot that can be walked straight to no further off than the rest of the move, which spares a long search.
func (u unit) within(at physics.Point) physics.Point {
	if u.Base.At.Dist(at) > u.ThisTurn.Left && u.g.Terrain().Straight(u.Base, at, physics.Gait{}) {
		return u.Base.At.Toward(at, u.ThisTurn.Left)
	}
	return at
}
