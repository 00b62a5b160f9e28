package draft

import (
	"slices"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
)

// Level returns the storey that a token stands on, to be read or changed.
func (r Ref) Level(e *maps.Episode) *physics.Storeys {
	switch r.List {
	case Items:
		return &e.Items[r.Index].Level
	case Switches:
		return &e.Switches[r.Index].Level
	}
	return &r.post(e).Level
}

// RoofsAt lists the height of the roof at a spot, if there is one. Only the tallest counts.
func RoofsAt(e *maps.Episode, at physics.Point) []physics.Storeys {
	if height := e.RoofAt(at); height > 0 {
		return []physics.Storeys{height}
	}
	return nil
}

// RoofsAtExit lists the heights of the buildings and rocks that an exit's zone reaches, from the lowest.
func RoofsAtExit(e *maps.Episode, x *maps.Exit) (heights []physics.Storeys) {
	r, ok := Zones.Find(e, x.Zone)
	if !ok {
		return nil
	}
	parts := ZoneParts(e, &e.Zones[r.Index])
	for _, t := range e.Terrain {
		if t.Kind != physics.Building && t.Kind != physics.Rock || t.Height == 0 || len(t.Points) < 3 {
			continue
		}
		if slices.ContainsFunc(parts, func(part []physics.Point) bool { return overlap(part, t.Points) }) {
			heights = append(heights, t.Height)
		}
	}
	slices.Sort(heights)
	return slices.Compact(heights)
}

// overlap reports whether one outline has a corner, the middle of a side or its own middle inside the other.
func overlap(a, b physics.Polygon) bool {
	enters := func(a, b physics.Polygon) bool {
		for _, edge := range (plane.Outline{Points: a, Closed: true}).Edges() {
			if b.Contains(edge.A) || b.Contains(edge.Middle()) {
				return true
			}
		}
		return b.Contains(physics.Around(a...).Middle())
	}
	return len(a) > 2 && (enters(a, b) || enters(b, a))
}

// perch is something that is above the ground, on a level where there is no roof.
type perch struct {
	at    physics.Point
	exit  maps.ID
	level physics.Storeys
}

// inMidAir visits each of them, with its level and that of the nearest footing.
func inMidAir(e *maps.Episode, visit func(p perch, level *physics.Storeys, footing physics.Storeys)) {
	check := func(p perch, level *physics.Storeys, heights []physics.Storeys) {
		if !slices.Contains(heights, *level) {
			p.level = *level
			visit(p, level, slices.Max(append(heights, 0)))
		}
	}
	for l := Items; l <= Posts; l++ {
		for i := range l.Len(e) {
			if r := (Ref{l, i}); *r.Level(e) > 0 {
				check(perch{at: *r.spot(e)}, r.Level(e), RoofsAt(e, *r.spot(e)))
			}
		}
	}
	each(e.Exits, func(x *maps.Exit) {
		if x.Level > 0 {
			check(perch{exit: x.ID}, &x.Level, RoofsAtExit(e, x))
		}
	})
}

// settle puts whatever an edit has left in mid-air on the roof that is there now, or else
// on the ground. It leaves alone what was so before.
func settle(e, before *maps.Episode) {
	already := map[perch]bool{}
	inMidAir(before, func(p perch, _ *physics.Storeys, _ physics.Storeys) { already[p] = true })
	inMidAir(e, func(p perch, level *physics.Storeys, footing physics.Storeys) {
		if !already[p] {
			*level = footing
		}
	})
}
