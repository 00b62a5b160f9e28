package zombietv

import "deadair/physics"

// hemmedIn reports whether a model has no way to any spot a step off, in any direction.
func (g *game) hemmedIn(u unit) bool {
	const step, farthest = 2 * physics.Inch, 12 * physics.Inch
	scene := g.surroundings(u)
	for degrees := 0; degrees < 360; degrees += 30 {
		spot, free := scene.FreeSpot(u.baseAt(u.Base.At.Toward(u.Base.At.Add(physics.Bearing(degrees)), step)), nil)
		if !free || spot.Dist(u.Base.At) < u.Base.Radius {
			continue
		}
		if _, found := scene.Route(u.Base, spot, physics.Gait{}, farthest); found {
			return false
		}
	}
	return true
}
