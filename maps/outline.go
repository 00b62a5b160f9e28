package maps

import (
	"cmp"
	"fmt"

	"deadair/physics"
)

// turn is the sign of the turn from a through b to c, and 0 if they are in line.
func turn(a, b, c physics.Point) int {
	u, v := b.Sub(a), c.Sub(a)
	return cmp.Compare(int64(u.X)*int64(v.Y), int64(u.Y)*int64(v.X))
}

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
		if turn(a, b, next) == 0 && !physics.Around(a, next).Holds(b) {
			return "the polygon doubles back on itself at " + pair(b)
		}
		for j := i + 2; j < n; j++ {
			if !sides[i].Meets(sides[j]) || i == 0 && j == n-1 {
				continue
			}
			if c, d := points[j], points[(j+1)%n]; turn(a, b, c)*turn(a, b, d) <= 0 && turn(c, d, a)*turn(c, d, b) <= 0 {
				return fmt.Sprintf("the polygon crosses itself: the side from %s to %s meets the one from %s to %s", pair(a), pair(b), pair(c), pair(d))
			}
		}
	}
	return ""
}
