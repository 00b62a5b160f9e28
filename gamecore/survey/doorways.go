package survey

import (
	"fmt"
	"slices"

	"deadair/physics"
)

// narrowestDoorway is the least gap in a wall that looks meant for walking through.
const narrowestDoorway = physics.Inch / 2

// wallEnd is the tip of a wall, and the corner before it.
type wallEnd struct{ tip, stem physics.Point }

// faces reports whether a wall, carried on, would about meet another's tip.
func (e wallEnd) faces(other wallEnd) bool {
	gap := e.tip.Dist(other.tip)
	return within(e.tip.Toward(e.stem, -gap), other.tip, gap/4)
}

// checkDoorways measures every door that can be opened, and every empty gap
// where one wall stops and another carries on in line with it.
func (s *surveyor) checkDoorways() {
	var players []player
	for _, t := range s.troupes {
		players = slices.Concat(players, t.cast, t.posts)
	}
	sizes := sizesOf(players)
	widest := 2*sizes[len(sizes)-1].radius + snug
	shut := physics.Scene{Table: s.layout.Table}
	ends := newGrid[wallEnd](s.layout.Table.Size(), widest)
	for i, t := range s.Terrain {
		key, last := fmt.Sprintf("terrain[%d]", i), len(t.Points)-1
		if t.Kind == physics.Door && !t.Locked {
			s.checkDoorway(key, "this door", t.Points[0], t.Points[last], t.Thickness, sizes)
		}
		if t.Kind != physics.Wall {
			continue
		}
		for _, end := range []wallEnd{{t.Points[0], t.Points[1]}, {t.Points[last], t.Points[last-1]}} {
			for other := range ends.in(around(widest, end.tip)) {
				gap := end.tip.Dist(other.tip)
				if gap >= narrowestDoorway && end.faces(other) && other.faces(end) &&
					shut.Fits(physics.Base{At: end.tip.Toward(other.tip, gap/2), Radius: gap / 4}) {
					s.checkDoorway(key, "the gap in this wall", end.tip, other.tip, t.Thickness, sizes)
				}
			}
			ends.add(end.tip, end)
		}
	}
}

// checkDoorway warns if a doorway from a to b is too narrow for one of some
// bases, unless there is a way through just beside it, as with double doors.
func (s *surveyor) checkDoorway(key, what string, a, b physics.Point, thickness physics.Length, sizes []player) {
	width := a.Dist(b)
	middle := a.Toward(b, width/2)
	for _, p := range sizes {
		need, off := 2*p.radius+snug, p.radius+thickness/2+physics.Contact
		if width >= need {
			continue
		}
		if _, ok := s.scene.Route(p.base(beside(middle, a, b, off)), beside(middle, a, b, -off), physics.Gait{}, 2*off+need); !ok {
			s.warn(key, &middle, fmt.Sprintf(`%s is too narrow for %s: it is %.2f" wide, and needs %.2f"`,
				what, p.size(), (width/10*10).Inches(), ((need+9)/10*10).Inches()))
			return
		}
	}
}
