package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// hold is what a survivor does indoors with nowhere to go: mend, search while
// there is time, and barricade whatever is weakest.
func (g *game) hold(u unit) (gamecore.Answer, bool) {
	if !g.indoors(u) {
		return gamecore.Answer{}, false
	}
	_, gap := g.nearest(zombies, u.Base)
	if u.Stalled != 0 || u.prone() || gap > near && !u.ThisTurn.Searched {
		if a, ok := g.makeReady(u); ok {
			return a, true
		}
	}
	building := g.buildingOf(u)
	inside := physics.Polygon(g.Layout.Piece(building).Points).Centre()
	gate := g.weakestGate(u, building)
	switch {
	case gate == nil || u.Has(animal):
		return gamecore.Answer{}, false
	case g.atGate(u, gate):
		return g.firstLegal(gamecore.Answer{Verb: barricade, Model: u.ID, Piece: gate.Piece})
	}
	if spot, ok := g.berthAt(u, g.surroundings(u), gate.Piece, inside); ok {
		return g.crossRoom(u, spot)
	}
	return gamecore.Answer{}, false
}

// crossRoom moves toward a spot in the same building, and never by the short cut
// round the outside.
func (g *game) crossRoom(u unit, to physics.Point) (gamecore.Answer, bool) {
	scene := g.surroundings(u)
	if scene.Straight(u.Base, to, physics.Gait{AvoidObstacles: true}) {
		return g.firstLegal(moveBy(u, to))
	}
	tolls := g.tollsFor(survivors, func(*gamecore.Gate) physics.Length { return near })
	for _, gate := range g.Board.Gates {
		if g.gateSites[gate.Piece].building != 0 {
			tolls.Crossing[gate.Piece] = -1
		}
	}
	h := steer(u, scene, g.flowTo(u.Base.Radius, []physics.Point{to}, tolls), g.allowance(u))
	if !h.Open {
		return gamecore.Answer{}, false
	}
	if h.Last {
		h.To = to
	}
	return g.firstLegal(stride(u, scene, h))
}

// weakestGate is the one of a building's doors and windows that most needs
// a barricade, allowing for the walk and for how near the dead are.
func (g *game) weakestGate(u unit, building physics.PieceID) (weakest *gamecore.Gate) {
	var least physics.Length
	for i := range g.Board.Gates {
		gate := &g.Board.Gates[i]
		site := &g.gateSites[gate.Piece]
		if gate.Barricades >= g.capacity(gate) || site.building != building {
			continue
		}
		rank := catalogue.Inches(3 * g.sturdiness(gate.Piece)).Length()
		if !g.atGate(u, gate) {
			rank += 2*physics.Inch + site.middle.Dist(u.Base.At)/2
		}
		if weakest != nil && rank >= least {
			continue
		}
		_, gap := g.nearest(zombies, physics.Base{At: site.middle})
		rank += gap / 2
		if (weakest == nil || rank < least) && g.isClear(gate) == "" && !g.friendAwaited(site, gap) {
			weakest = gate
			least = rank
		}
	}
	return weakest
}

// friendAwaited reports whether a survivor outside is nearer to a gate than the nearest zombie's gap, and could soon want it.
func (g *game) friendAwaited(site *gateSite, deadGap physics.Length) bool {
	return g.anyone(survivors, func(v unit) bool {
		return physics.Within(v.Base, physics.Base{At: site.middle}, min(deadGap, near)) && v.Base.Level == 0 && g.buildingOf(v) != site.building
	})
}
