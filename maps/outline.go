package maps

import (
	"cmp"
	"fmt"

	"deadair/physics"
)

// box is an upright rectangle, edges included.
type box struct{ lo, hi physics.Point }

func around(points physics.Polygon, margin physics.Length) box {
	lo, hi := points.Bounds()
	step := physics.Point{X: margin, Y: margin}
	return box{lo.Sub(step), hi.Add(step)}
}

func span(a, b physics.Point) box {
	return box{physics.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, physics.Point{X: max(a.X, b.X), Y: max(a.Y, b.Y)}}
}

func (b box) holds(p physics.Point) bool { return b.meets(box{p, p}) }

func (b box) meets(o box) bool {
	return b.lo.X <= o.hi.X && o.lo.X <= b.hi.X && b.lo.Y <= o.hi.Y && o.lo.Y <= b.hi.Y
}

func (b box) middle() physics.Point {
	return physics.Point{X: (b.lo.X + b.hi.X) / 2, Y: (b.lo.Y + b.hi.Y) / 2}
}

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
	sides := make([]box, n)
	for i, p := range points {
		sides[i] = span(p, points[(i+1)%n])
	}
	for i, a := range points {
		b, next := points[(i+1)%n], points[(i+2)%n]
		if turn(a, b, next) == 0 && !span(a, next).holds(b) {
			return "the polygon doubles back on itself at " + pair(b)
		}
		for j := i + 2; j < n; j++ {
			if !sides[i].meets(sides[j]) || i == 0 && j == n-1 {
				continue
			}
			if c, d := points[j], points[(j+1)%n]; turn(a, b, c)*turn(a, b, d) <= 0 && turn(c, d, a)*turn(c, d, b) <= 0 {
				return fmt.Sprintf("the polygon crosses itself: the side from %s to %s meets the one from %s to %s", pair(a), pair(b), pair(c), pair(d))
			}
		}
	}
	return ""
}
