package zombietv

import (
	"deadair/gamecore"
	"deadair/physics"
)

// box is a rectangle of the table.
type box struct {
	Lo physics.Point `json:"lo"`
	Hi physics.Point `json:"hi"`
}

func (x box) grown(by physics.Length) box {
	return box{x.Lo.Sub(physics.Point{X: by, Y: by}), x.Hi.Add(physics.Point{X: by, Y: by})}
}

func (x box) nearestTo(p physics.Point) physics.Point {
	return physics.Point{X: min(max(p.X, x.Lo.X), x.Hi.X), Y: min(max(p.Y, x.Lo.Y), x.Hi.Y)}
}

func (x box) gap(b physics.Base) physics.Length {
	return physics.Gap(b, physics.Base{At: x.nearestTo(b.At)})
}

func (x box) touches(b physics.Base) bool {
	return physics.Within(b, physics.Base{At: x.nearestTo(b.At)}, 0)
}

// edge is a side of the table, in the order of the Random Table Edge table.
type edge int

const (
	north edge = iota
	east
	south
	west
	edgeCount
)

func (e edge) String() string { return [...]string{"north", "east", "south", "west"}[e] }

// strip is the part of the table within some depth of an edge.
func (g *game) strip(e edge, depth physics.Length) box {
	x := box{Hi: g.layout.Table.Size()}
	switch e {
	case north:
		x.Hi.Y = depth
	case east:
		x.Lo.X = x.Hi.X - depth
	case south:
		x.Lo.Y = x.Hi.Y - depth
	default:
		x.Hi.X = depth
	}
	return x
}

// nearestEdge returns the edge closest to a base, and the gap to it.
func (g *game) nearestEdge(b physics.Base) (nearest edge, gap physics.Length) {
	for e := range edgeCount {
		if d := g.strip(e, 0).gap(b); e == north || d < gap {
			nearest = e
			gap = d
		}
	}
	return nearest, gap
}

// atRandomEdge is the solo rules' arrival: in a random section of an edge, as
// close to any survivor as that allows.
func (g *game) atRandomEdge(id gamecore.ModelID, depth physics.Length) arrival {
	section := g.randomSection(depth)
	a := arrival{Model: id, Fixed: true, Boxes: []box{section}}
	prey := g.which(survivors, unit.InPlay)
	g.sortBy(prey, func(u unit) int { return int(section.gap(u.Base)) })
	if len(prey) > 0 {
		a.Anchor.At = section.nearestTo(g.unit(prey[0]).Base.At)
		a.Within = section.Lo.Dist(section.Hi)
	}
	return a
}

// randomSection rolls the solo rules' table edge, and a sixth of it counted from
// the west or the north.
func (g *game) randomSection(depth physics.Length) box {
	const sections = 6
	e := edge(g.rollNumber("random-edge", "Table edge") - 1)
	if e >= edgeCount {
		least := physics.Length(-1)
		e, _ = g.nearestEdge(physics.Base{At: g.Home}) // if only a clone is left
		for u := range g.inPlay(survivors) {
			if nearest, gap := g.nearestEdge(u.Base); least < 0 || gap < least {
				e = nearest
				least = gap
			}
		}
	}
	n := physics.Length(g.rollNumber("random-edge", "Section of the "+e.String()+" edge"))
	x := g.strip(e, depth)
	if e == north || e == south {
		x.Lo.X, x.Hi.X = x.Hi.X*(n-1)/sections, x.Hi.X*n/sections
	} else {
		x.Lo.Y, x.Hi.Y = x.Hi.Y*(n-1)/sections, x.Hi.Y*n/sections
	}
	return x
}

// bearingOf names the compass point that a direction is nearest to.
func bearingOf(d physics.Point) edge {
	switch {
	case d.X > max(d.Y, -d.Y):
		return east
	case -d.X > max(d.Y, -d.Y):
		return west
	case d.Y < 0:
		return north
	}
	return south
}
