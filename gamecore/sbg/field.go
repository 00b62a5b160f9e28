package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
	"deadair/physics"
)

// field is all that stays the same through a game.
type field struct {
	episode *maps.Episode
	layout  *maps.Layout
	terrain physics.Scene
	seats   [2]gamecore.SeatID
	// sites is a lattice of the spots where a pit could be.
	sites []physics.Point
}

func surveyField(e *maps.Episode, layout *maps.Layout) *field {
	f := &field{episode: e, layout: layout, terrain: rulebook.OpenTable(layout)}
	f.sites = slices.DeleteFunc(f.lattice(), func(at physics.Point) bool { return f.checkSite(at) != "" })
	return f
}

func (f *field) lattice() []physics.Point {
	return rulebook.Lattice(f.layout.Table, func(physics.Point) physics.Length { return 0 })
}

func (f *field) zones(side gamecore.Side) []maps.ID {
	return f.episode.Side(sideIDs[side]).Deploy.Zones
}

// fromSouth is the gap between a base and the company's edge.
func (f *field) fromSouth(b physics.Base) physics.Length {
	return f.layout.Table.Size().Y - b.At.Y - b.Radius
}

// crowd is the table with every model on it but one.
func (g *game) crowd(but gamecore.ModelID) *physics.Scene {
	s := g.terrain
	for i := range g.Table.Models {
		if m := &g.Table.Models[i]; m.InPlay() && m.ID != but {
			s.Bodies = append(s.Bodies, physics.Body{Base: m.Base})
		}
	}
	return &s
}

func (u unit) sees(v unit) bool { return u.g.terrain.Sight(u.Base, v.Base) != physics.Hidden }

func (u unit) touches(v unit) bool {
	return physics.Within(u.Base, v.Base, physics.Inch) && u.g.terrain.Reaches(u.Base, v.Base) != physics.Apart
}

// ahead is the spot to make for on the way to a goal. Goals that are near each other share a search.
func (u unit) ahead(goal physics.Point) physics.Point {
	const cell, roughToll, jumpToll = 3 * physics.Inch, 100, 3 * physics.Inch
	if u.Base.Level > 0 || u.g.terrain.Straight(u.Base, goal, physics.Gait{}) {
		return goal
	}
	if u.g.trails == nil {
		u.g.trails = rulebook.NewTrails(u.g.layout, roughToll, jumpToll)
	}
	near := physics.Point{X: goal.X/cell*cell + cell/2, Y: goal.Y/cell*cell + cell/2}
	if u.Base.At.Dist(goal) < 2*cell || u.g.layout.Table.In(goal, physics.Building) != u.g.layout.Table.In(near, physics.Building) {
		near = goal
	}
	return u.g.trails.Ahead(u.Base, near, u.ThisTurn.Left+physics.Inch)
}
