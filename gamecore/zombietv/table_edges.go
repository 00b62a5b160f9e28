package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// nearestEdge returns the edge closest to a base, and the gap to it.
func (g *game) nearestEdge(b physics.Base) (nearest physics.Edge, gap physics.Length) {
	for e := range physics.Edges {
		if d := g.Layout.Table.Strip(e, 0).Gap(b); e == physics.North || d < gap {
			nearest = e
			gap = d
		}
	}
	return nearest, gap
}

// atRandomEdge is the solo rules' arrival: in a random section of an edge, as
// close to any survivor as that allows.
func (g *game) atRandomEdge(id gamecore.ModelID, depth physics.Length) scenario.Arrival {
	section := g.randomSection(depth)
	a := scenario.Arrival{Model: id, Fixed: true, Boxes: []physics.Box{section}}
	prey := g.which(survivors, unit.InPlay)
	g.sortBy(prey, func(u unit) int { return int(section.Gap(u.Base)) })
	if len(prey) > 0 {
		a.Anchor.At = section.Clamp(g.Unit(prey[0]).Base.At)
		a.Within = section.Lo.Dist(section.Hi)
	}
	return a
}

// randomSection rolls the solo rules' table edge, and a sixth of it counted from
// the west or the north.
func (g *game) randomSection(depth physics.Length) physics.Box {
	const sections = 6
	e := physics.Edge(g.rollNumber("random-edge", "Table edge") - 1)
	if e >= physics.Edges {
		least := physics.Length(-1)
		e, _ = g.nearestEdge(physics.Base{At: g.Scenario.Home}) // if only a clone is left
		for u := range g.inPlay(survivors) {
			if nearest, gap := g.nearestEdge(u.Base); least < 0 || gap < least {
				e = nearest
				least = gap
			}
		}
	}
	n := physics.Length(g.rollNumber("random-edge", "Section of the "+e.String()+" edge"))
	x := g.Layout.Table.Strip(e, depth)
	if e == physics.North || e == physics.South {
		x.Lo.X, x.Hi.X = x.Hi.X*(n-1)/sections, x.Hi.X*n/sections
	} else {
		x.Lo.Y, x.Hi.Y = x.Hi.Y*(n-1)/sections, x.Hi.Y*n/sections
	}
	return x
}

// bearingOf names the compass point that a direction is nearest to.
func bearingOf(d physics.Point) physics.Edge {
	switch {
	case d.X > max(d.Y, -d.Y):
		return physics.East
	case -d.X > max(d.Y, -d.Y):
		return physics.West
	case d.Y < 0:
		return physics.North
	}
	return physics.South
}
