package maps

import (
	"fmt"

	"deadair/maps/plane"
	"deadair/physics"
)

// polygonFault says why points are not a simple polygon, or is empty if they are.
func polygonFault(points []physics.Point) string {
	n := len(points)
	if n < 3 {
		return fmt.Sprintf("a polygon needs at least 3 different points, and this has %d", n)
	}
	sides := make([]physics.Box, n)
	for i, p := range points {
		sides[i] = physics.Around(p, points[(i+1)%n])
	}
	for i, a := range points {
		b, next := points[(i+1)%n], points[(i+2)%n]
		if plane.Bend(a, b, next) == 0 && !physics.Around(a, next).Holds(b) {
			return "the polygon doubles back on itself at " + pair(b)
		}
		for j := i + 2; j < n; j++ {
			if !sides[i].Meets(sides[j]) || i == 0 && j == n-1 {
				continue
			}
			if c, d := points[j], points[(j+1)%n]; plane.Bend(a, b, c)*plane.Bend(a, b, d) <= 0 && plane.Bend(c, d, a)*plane.Bend(c, d, b) <= 0 {
				return fmt.Sprintf("the polygon crosses itself: the side from %s to %s meets the one from %s to %s", pair(a), pair(b), pair(c), pair(d))
			}
		}
	}
	return ""
}
