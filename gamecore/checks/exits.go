package checks

import (
	"fmt"

	"deadair/maps"
	"deadair/physics"
)

func (s *checker) checkExit(key string, exit maps.Exit) {
	t := s.force(exit.Side)
	if t == nil {
		return
	}
	for _, p := range t.sizes() {
		var why string
		var at *physics.Point
		if exit.Across > 0 {
			why, at = s.barredFromGate(t, p, exit.Across)
		} else {
			why = s.barred(t, p, s.ground(p).partsOn(exit.Level, s.patches(p.radius, exit.Zone)...))
			_, at = s.zoneAt(exit.Zone)
		}
		if why != "" {
			s.warn(key, at, fmt.Sprintf("the exit %s is sealed: %s", called(exit.Name, exit.ID), why))
			return
		}
	}
}

// barredFromGate is [checker.barred] for an exit across the table. The side
// chooses where that is by where it starts, so one start with a way is enough.
func (s *checker) barredFromGate(t *force, p model, width physics.Length) (why string, at *physics.Point) {
	g := s.ground(p)
	size := s.layout.Table.Size()
	centre := physics.Point{X: size.X / 2, Y: size.Y / 2}
	for _, start := range s.patches(p.radius, t.Deploy.Zones...) {
		for n := range g.index.in(start.Box) {
			if !start.holds(g.base(n)) || !g.Fits(g.base(n)) || g.stops[n] == centre {
				continue
			}
			gate := g.Table.Scatter(centre, centre.Sub(g.stops[n]), size.X+size.Y)
			reach := max(width/2, stopPitch) + p.radius
			goal := g.partsOf(patch{Box: physics.Around(gate).Grown(reach), holds: func(b physics.Base) bool {
				return within(b.At, gate, reach) && min(b.At.X, b.At.Y, size.X-b.At.X, size.Y-b.At.Y) <= b.Radius+physics.Contact
			}})
			if goal[g.part(n)] {
				return "", nil
			}
			why = fmt.Sprintf("no way leads across the table from where the %s start, for %s", t.ID, p.size())
			at = &gate
		}
	}
	return why, at
}
