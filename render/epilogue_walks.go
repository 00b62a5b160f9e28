package render

import (
	"cmp"
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/physics"
)

// closeIn has the dead walk at the nearest of some spots, until a wall, a gap or another of them stops them.
func (e *Epilogue) closeIn(horde []*gamecore.Model, spots []physics.Point, gap float64, from time.Duration) {
	const furthest, step = 9.0, 0.25
	if len(spots) == 0 {
		return
	}
	toward := func(m *gamecore.Model) Vec { return nearestOf(spots, inches(m.Base.At)).Sub(inches(m.Base.At)) }
	horde = slices.SortedStableFunc(slices.Values(horde), func(p, q *gamecore.Model) int { return cmp.Compare(toward(p).Len(), toward(q).Len()) })
	var taken []physics.Base
	for _, m := range horde {
		at, way := inches(m.Base.At), toward(m)
		length := e.Animator.stepFrom(at, way.unit().Mul(clamp(way.Len()-gap, 0, furthest))).Sub(at).Len()
		end := m.Base
		for ; length > 0; length -= step {
			there := physics.Base{At: at.Add(way.unit().Mul(length)).point(), Radius: end.Radius}
			if !slices.ContainsFunc(taken, func(b physics.Base) bool { return b.At.Dist(there.At) < b.Radius+there.Radius }) {
				end = there
				break
			}
		}
		taken = append(taken, end)
		e.walk(m, inches(end.At), from+time.Duration(m.ID%5)*150*ms, EpilogueTime)
	}
}

// stepFrom returns where a step ends, if walls and the table's edge cut it short.
func (a *Animator) stepFrom(at, step Vec) Vec {
	const clearance = 0.6
	if step == (Vec{}) {
		return at
	}
	length := step.Len()
	for _, s := range a.barriers() {
		length = min(length, segment{s.a.Sub(at), s.b.Sub(at)}.rayDistance(step.unit())-clearance)
	}
	return inches(a.layout.Table.Area().Clamp(at.Add(step.unit().Mul(max(length, 0))).point()))
}

// barriers lists the edges that nobody walks through in a scene.
func (a *Animator) barriers() (edges []segment) {
	l := a.layout.Without(a.Board.Cleared)
	for _, o := range occludersOf(l, &a.Board) {
		edges = append(edges, o.segment)
	}
	for _, gate := range a.Board.Gates {
		if gate.Barricades > 0 || !gate.Open && !gate.Broken {
			for _, span := range l.Table.Spans(gate.Piece) {
				edges = append(edges, segment{inches(span[0]), inches(span[1])})
			}
		}
	}
	return edges
}

// groupRound returns those of some models who would be in one shot with another.
func groupRound(one *gamecore.Model, all []*gamecore.Model) []*gamecore.Model {
	const reach = 6 * physics.Inch
	return slices.DeleteFunc(slices.Clone(all), func(m *gamecore.Model) bool { return m.Base.At.Dist(one.Base.At) > reach })
}

func nearestOf(spots []physics.Point, to Vec) Vec {
	return inches(slices.MinFunc(spots, func(p, q physics.Point) int { return cmp.Compare(p.Dist(to.point()), q.Dist(to.point())) }))
}
