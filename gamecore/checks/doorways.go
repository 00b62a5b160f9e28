package checks

import (
	"cmp"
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
func (s *checker) checkDoorways() {
	var players []model
	for _, t := range s.forces {
		players = slices.Concat(players, t.cast, t.posts)
	}
	sizes := sizesOf(players)
	widest := 2*sizes[len(sizes)-1].radius + snug
	shut := physics.Scene{Table: s.layout.Table}
	ends := newGrid[wallEnd](s.layout.Table.Size(), widest)
	for i, t := range s.Terrain {
		key := fmt.Sprintf("terrain[%d]", i)
		last := len(t.Points) - 1
		if t.Kind == physics.Door && (!t.Locked || s.isBarrier(t.ID)) {
			s.checkDoorway(key, "this door", t.Points[0], t.Points[last], t.Thickness, sizes)
		}
		if t.Kind != physics.Wall {
			continue
		}
		for _, end := range []wallEnd{{t.Points[0], t.Points[1]}, {t.Points[last], t.Points[last-1]}} {
			for other := range ends.in(physics.Around(end.tip).Grown(widest)) {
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

// checkDoorway warns if one of some bases cannot pass a doorway from a to b,
// nor get through just beside it, as with double doors.
func (s *checker) checkDoorway(key, what string, a, b physics.Point, thickness physics.Length, sizes []model) {
	width := a.Dist(b)
	middle := a.Toward(b, width/2)
	for _, p := range sizes {
		if s.passes(p, a, b, thickness) {
			continue
		}
		cause := fmt.Sprintf("%s cannot be passed by %s: something beside it is in the way", what, p.size())
		if need := 2*p.radius + snug; width < need {
			cause = fmt.Sprintf(`%s is too narrow for %s: it is %.2f" wide, and needs %.2f"`, what, p.size(), (width / 10 * 10).Inches(), ((need + 9) / 10 * 10).Inches())
		}
		s.warn(key, &middle, cause)
		return
	}
}

// passes reports whether a base can get from one side of the line a-b to the other, by a short way.
func (s *checker) passes(p model, a, b physics.Point, thickness physics.Length) bool {
	const steps = 16
	width, off := a.Dist(b), p.radius+thickness/2+physics.Contact
	var near, far []physics.Point
	for i := range physics.Length(steps + 1) {
		// From the middle outward, on alternate sides.
		on := a.Toward(b, width/2+width*((i+1)/2)*(1-i%2*2)/steps)
		if at := beside(on, a, b, off); s.unbarred.Straight(p.base(at), at, physics.Gait{}) {
			near = append(near, at)
		}
		if at := beside(on, a, b, -off); s.unbarred.Straight(p.base(at), at, physics.Gait{}) {
			far = append(far, at)
		}
	}
	return len(far) > 0 && slices.ContainsFunc(near, func(from physics.Point) bool {
		to := slices.MinFunc(far, func(u, v physics.Point) int { return cmp.Compare(from.Dist(u), from.Dist(v)) })
		_, ok := s.unbarred.Route(p.base(from), to, physics.Gait{}, from.Dist(to)+2*p.radius+snug)
		return ok
	})
}
