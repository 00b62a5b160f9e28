package move

import (
	"slices"

	"deadair/physics"
)

// Cost is how much of an allowance a route takes, for a base on some level.
func (t *Terms) Cost(table *physics.Table, level physics.Storeys, r physics.Route) physics.Length {
	cost := r.Length
	for _, part := range t.slowParts(table, level, r) {
		cost += part.To - part.From
	}
	if t.Hurdle > 0 {
		cost += t.Hurdle * physics.Length(len(Hurdles(table, level, r)))
	}
	return cost
}

// Trim cuts a route down to what the allowance pays for, and to a spot where the base fits.
func (m *Mover) Trim(r physics.Route) physics.Route {
	reach := m.Allowance
	for _, part := range m.slowParts(m.Scene.Table, m.Base.Level, r) {
		if part.From < reach {
			reach -= min(part.To-part.From, (reach-part.From+1)/2)
		}
	}
	if m.Hurdle > 0 {
		for _, c := range Hurdles(m.Scene.Table, m.Base.Level, r) {
			if c.Along < reach {
				reach = max(reach-m.Hurdle, c.Along-1)
			}
		}
	}
	return m.Scene.Halt(m.Base, r, reach)
}

func (t *Terms) slowParts(table *physics.Table, level physics.Storeys, r physics.Route) []Stretch {
	if !t.RoughIsDouble || level > 0 || r.Length == 0 {
		return nil
	}
	return Stretches(table, r, physics.Wood, physics.Rough, physics.Ruin, physics.Water)
}

// Hurdles lists where a route crosses an obstacle or a window.
func Hurdles(table *physics.Table, level physics.Storeys, r physics.Route) []physics.Crossing {
	if level > 0 || r.Length == 0 {
		return nil
	}
	return table.Crossings(r, OfKind(table, physics.Obstacle, physics.Window))
}

// OfKind returns a test for the pieces of some kinds.
func OfKind(table *physics.Table, kinds ...physics.Kind) func(physics.PieceID) bool {
	return func(id physics.PieceID) bool { return slices.Contains(kinds, table.Piece(id).Kind) }
}

// Stretch is part of a route, by distance along it.
type Stretch struct{ From, To physics.Length }

// Stretches lists the parts of a route that lie in ground of some kinds.
func Stretches(table *physics.Table, r physics.Route, kinds ...physics.Kind) (parts []Stretch) {
	wanted := OfKind(table, kinds...)
	in := table.Under(r.Points[0], wanted)
	var from physics.Length
	for _, c := range table.Crossings(r, wanted) {
		if len(in) == 0 {
			from = c.Along
		}
		if at := slices.Index(in, c.Piece); at < 0 {
			in = append(in, c.Piece)
		} else {
			in = slices.Delete(in, at, at+1)
		}
		if len(in) == 0 {
			parts = append(parts, Stretch{from, c.Along})
		}
	}
	if len(in) > 0 {
		parts = append(parts, Stretch{from, r.Length})
	}
	return parts
}
