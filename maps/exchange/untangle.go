package exchange

import (
	"slices"

	"deadair/maps/plane"
	"deadair/physics"
)

// untangle splits an outline wherever it meets itself, into simple polygons.
// Each half has fewer points than the whole, so the splitting ends.
func untangle(ring physics.Polygon) []physics.Polygon {
	ring = withoutSpikes(ring)
	n := len(ring)
	if n < 3 {
		return nil
	}
	// Near neighbours come first, so that small loops go before large ones.
	for apart := 2; apart <= n-2; apart++ {
		for i := 0; i+apart < n; i++ {
			j := i + apart
			if at, ok := meeting(ring[i], ring[i+1], ring[j], ring[(j+1)%n]); ok {
				knot := physics.Polygon{at}
				return append(untangle(slices.Concat(ring[:i+1], knot, ring[j+1:])), untangle(slices.Concat(knot, ring[i+1:j+1]))...)
			}
		}
	}
	return []physics.Polygon{ring}
}

// withoutSpikes drops each point that is in line with its neighbours.
func withoutSpikes(ring physics.Polygon) physics.Polygon {
	for i, sound := 0, 0; len(ring) >= 3 && sound < len(ring); {
		n := len(ring)
		i %= n
		if plane.Bend(ring[(i+n-1)%n], ring[i], ring[(i+1)%n]) == 0 {
			ring = slices.Delete(ring, i, i+1)
			i += n - 2
			sound = 0
		} else {
			i++
			sound++
		}
	}
	return ring
}

// meeting returns a point that the segments a-b and c-d share, if there is one.
func meeting(a, b, c, d physics.Point) (physics.Point, bool) {
	if !physics.Around(a, b).Meets(physics.Around(c, d)) {
		return physics.Point{}, false
	}
	if plane.Bend(a, b, c)*plane.Bend(a, b, d) < 0 && plane.Bend(c, d, a)*plane.Bend(c, d, b) < 0 {
		along := inches(d).sub(inches(c))
		t := inches(c).sub(inches(a)).cross(along) / inches(b).sub(inches(a)).cross(along)
		return inches(a).lerp(inches(b), max(0, min(1, t))).point(), true
	}
	for _, try := range [][3]physics.Point{{a, c, d}, {b, c, d}, {c, a, b}, {d, a, b}} {
		p, from, to := try[0], try[1], try[2]
		if plane.Bend(from, to, p) == 0 && physics.Around(from, to).Holds(p) {
			return p, true
		}
	}
	return physics.Point{}, false
}
