package pulp

import (
	"slices"

	"deadair/physics"
)

func (g *game) covers(area physics.PieceID, at physics.Point) bool {
	return physics.Polygon(g.Layout.Piece(area).Points).Contains(at)
}

// standsIn reports whether the centre of the model's base is in an area.
func (u unit) standsIn(area physics.PieceID) bool { return u.g.covers(area, u.base().At) }

// unbraved tells the perilous areas that would test a character if it entered
// them. One that it stands in tests it as it activates.
func (u unit) unbraved() func(physics.PieceID) bool {
	braved := u.activation().Braved
	areas := slices.DeleteFunc(slices.Clone(u.g.perils), func(area physics.PieceID) bool {
		return slices.Contains(braved, area) || u.g.covers(area, u.base().At)
	})
	return func(id physics.PieceID) bool { return slices.Contains(areas, id) }
}

// perilOn finds where a route first enters one of them.
func (u unit) perilOn(r physics.Route) (physics.Crossing, bool) {
	if entries := u.g.Layout.Table.Crossings(r, u.unbraved()); len(entries) > 0 {
		return entries[0], true
	}
	return physics.Crossing{}, false
}

// brave faces a perilous area's challenge. Failure brings zombies in place of hits.
func (u unit) brave(area physics.PieceID) bool {
	g := u.g
	g.Current.Braved = append(g.Current.Braved, area)
	peril := u.challenge("perilous-areas", "a perilous area")
	if !peril.passed {
		g.Current.Halted = true
		g.summon(peril.card.value(), "perilous-areas", "close in", func() (physics.Point, physics.Point) { return u.base().At, u.base().At }, 0)
		u.checkHorror("the dead close in")
	}
	return peril.passed
}
