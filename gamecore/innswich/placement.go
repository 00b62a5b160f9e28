package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/maps"
	"deadair/physics"
)

const (
	// square is how near to the centre the soldiers start, and corner how near to theirs the zombies do.
	square, corner = 4 * physics.Inch, 6 * physics.Inch
	perCorner      = 4
	// leniency is how far off an edge or the fountain a spot may be given, to be set against it.
	leniency = 3 * physics.Inch / 2

	atFountain scenario.GroundID = "fountain"
)

// The grounds along each edge, and in each corner, clockwise from the north and the north-west.
var (
	atEdge   = []scenario.GroundID{"north", "east", "south", "west"}
	atCorner = []scenario.GroundID{"north-west", "north-east", "south-east", "south-west"}
)

// AddModel implements [scenario.Host].
func (g *game) AddModel(side gamecore.Side, member maps.Member) gamecore.ModelID {
	k, m := g.book().build(member)
	m.Side = side
	if member.Name == "" && !m.Risen {
		m.Name = g.ProperName(&m, m.Name)
	}
	return g.Enter(m, record{Kit: k})
}

// Recruits implements [scenario.Host].
func (g *game) Recruits(gamecore.Side) []scenario.Recruit { return g.book().Recruits() }

// Ground implements [scenario.Host].
func (g *game) Ground(a *scenario.Arrival) scenario.Ground {
	if e := physics.Edge(slices.Index(atEdge, a.Ground)); slices.Contains(atEdge, a.Ground) {
		return against(g.table.Strip(e, leniency), func(at physics.Point) physics.Point { return g.table.Against(e, physics.StandardBase(at)) })
	}
	if i := slices.Index(atCorner, a.Ground); i >= 0 {
		tip := g.table.Area().Corners()[i]
		ground := against(physics.Around(tip).Grown(corner), g.NearestEdge)
		onEdge := ground.Holds
		ground.Holds = func(b physics.Base) bool { return onEdge(b) && b.At.Dist(tip) <= corner }
		ground.Heart = g.Inside(tip)
		return ground
	}
	switch centre := g.Centre(); a.Ground {
	case atFountain:
		area := physics.Around(centre)
		if g.fountain != 0 {
			area = physics.Around(g.Layout.Piece(g.fountain).Points...)
		}
		return against(area.Grown(leniency), g.fountainSide)
	case scenario.StartingGround:
		return scenario.Around(physics.Base{At: centre}, square)
	}
	return scenario.Ground{}
}

// against is the ground of the bases that touch something. nearest gives the closest spot at which one does.
func against(area physics.Box, nearest func(physics.Point) physics.Point) scenario.Ground {
	return scenario.Ground{
		Area: area, Spills: true,
		Holds: func(b physics.Base) bool { return nearest(b.At).Dist(b.At) <= physics.Contact },
		Snap: func(at physics.Point) physics.Point {
			if spot := nearest(at); spot.Dist(at) <= leniency {
				return spot
			}
			return at
		},
	}
}

// fountainSide is the spot nearest to another at which a base touches the fountain.
func (g *game) fountainSide(at physics.Point) physics.Point {
	rim := g.Centre()
	if g.fountain != 0 {
		rim = g.table.Nearest(at, g.fountain)
	}
	return rim.Toward(at, physics.StandardRadius+physics.Contact/2)
}

// deployParty sets one side's soldiers down, each toward another road.
func (g *game) deployParty() {
	side := g.Waiting[0]
	g.Scenario.AddCast(side)
	roads := move.Ring(g.Centre(), square-physics.Inch/2, soldiers)
	g.Scenario.Deploy(side, func(a *scenario.Arrival) {
		if a.Ground == scenario.StartingGround {
			a.Anchor.At = roads[(int(a.Model)+2)%soldiers]
		}
	})
	g.nextSide(gearStage)
}

// equipParty has one side's soldiers choose their gear, in a gauntlet.
func (g *game) equipParty() {
	if g.Plays(gauntlet) {
		g.Announce(g.Waiting[0], scenario.DeploymentPhase)
		for _, u := range g.of(g.Waiting[0], living) {
			u.chooseGear()
		}
	}
	g.nextSide(hordeStage)
}

func (g *game) deployZombies() {
	first := gamecore.ModelID(len(g.Records) + 1)
	n := g.Scenario.Allow(firstZombies, zombie, len(atCorner)*perCorner)
	for range n {
		g.AddModel(g.deal(), maps.Member{Profile: zombie})
	}
	for _, side := range g.players(dead) {
		g.Scenario.AddPosts(side)
		g.Scenario.Deploy(side, func(a *scenario.Arrival) {
			a.Clear = zone + 1
			if a.Ground == scenario.StartingGround {
				a.Ground = atCorner[int(a.Model-first)*len(atCorner)/n]
			}
		})
	}
	g.Stage = roundStage
}
