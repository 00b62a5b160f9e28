package exchange

import (
	"deadair/maps"
	"deadair/physics"
)

// seat lays each door or window that was drawn along an uncut wall on the wall's
// centre line, where it cuts it. The scale is in inches to the square. It returns
// how many it moved.
func seat(openings, terrain []maps.Terrain, scale float64) (moved int) {
	type place struct {
		ends [2]physics.Point
		gap  float64
	}
	all := tipsOf(openings, physics.Door, physics.Window)
	best := map[*maps.Terrain]place{}
	for _, t := range terrain {
		slack := seatGap*scale + t.Thickness.Inches()/2
		for _, side := range wallsOf(t) {
			a, b := inches(side[0]), inches(side[1])
			for i := range all.near(a, b, slack) {
				door := all[i].line
				from, to := inches(*endsOf(door)[0]), inches(*endsOf(door)[1])
				u, v := from.onto(a, b), to.onto(a, b)
				gap := max(u.dist(from), v.dist(to))
				// A wall that stops at the door, or crosses it, leaves it little width.
				if old, found := best[door]; gap <= slack && u.dist(v) > .8*from.dist(to) && (!found || gap < old.gap) {
					best[door] = place{[2]physics.Point{u.point(), v.point()}, gap}
				}
			}
		}
	}
	// One that already spans a gap between two walls is where it belongs.
	jambs := tipsOf(terrain, physics.Wall)
	hung := func(p *physics.Point) bool { return jambs.anyNear(inches(*p), weldGap*scale) }
	for door, p := range best {
		if ends := endsOf(door); p.gap > rounding && len(door.Points) == 2 && (!hung(ends[0]) || !hung(ends[1])) {
			door.Points = p.ends[:]
			moved++
		}
	}
	return moved
}

// wallsOf returns the segments of a piece that a door can cut.
func wallsOf(t maps.Terrain) (sides [][2]physics.Point) {
	if t.Kind != physics.Wall && t.Kind != physics.Building {
		return nil
	}
	for i := 1; i < len(t.Points); i++ {
		sides = append(sides, [2]physics.Point{t.Points[i-1], t.Points[i]})
	}
	if t.Kind == physics.Building {
		sides = append(sides, [2]physics.Point{t.Points[len(t.Points)-1], t.Points[0]})
	}
	return sides
}
