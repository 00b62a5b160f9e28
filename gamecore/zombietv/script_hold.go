package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// hold is what a survivor does indoors with nowhere to go: mend, search while
// there is time, and barricade whatever is weakest.
func (m mind) hold(u unit) (gamecore.Answer, bool) {
	if _, busy := m.errandOf(u); busy || !m.indoors(u) {
		return gamecore.Answer{}, false
	}
	_, gap := m.nearest(zombies, u.Base)
	if u.Stalled != 0 || u.prone() || gap > near && !u.ThisTurn.Searched {
		if a, ok := m.makeReady(u); ok {
			return a, true
		}
	}
	building := m.buildingOf(u)
	inside := physics.Polygon(m.Layout.Piece(building).Points).Centre()
	gate := m.weakestGate(u, building)
	switch {
	case gate == nil || u.Has(animal):
		return gamecore.Answer{}, false
	case m.atGate(u, gate):
		return m.firstLegal(gamecore.Answer{Verb: barricade, Model: u.ID, Piece: gate.Piece})
	}
	if spot, ok := m.berthAt(u, m.surroundings(u), gate.Piece, inside); ok {
		return m.crossRoom(u, spot)
	}
	return gamecore.Answer{}, false
}

// crossRoom moves toward a spot in the same building, and never by the short cut
// round the outside.
func (m mind) crossRoom(u unit, to physics.Point) (gamecore.Answer, bool) {
	scene := m.surroundings(u)
	if scene.Straight(u.Base, to, physics.Gait{AvoidObstacles: true}) {
		return m.firstLegal(moveBy(u, to))
	}
	tolls := m.tollsFor(survivors, func(*gamecore.Gate) physics.Length { return near })
	for _, gate := range m.Board.Gates {
		if m.gateSites[gate.Piece].building != 0 {
			tolls.Crossing[gate.Piece] = -1
		}
	}
	h := m.steer(u, scene, m.flowTo(u.Base.Radius, []physics.Point{to}, tolls), m.allowance(u))
	if !h.ok {
		return gamecore.Answer{}, false
	}
	if h.last {
		h.to = to
	}
	return m.firstLegal(stride(u, scene, h))
}

// weakestGate is the one of a building's doors and windows that most needs
// a barricade, allowing for the walk and for how near the dead are.
func (m mind) weakestGate(u unit, building physics.PieceID) (weakest *gamecore.Gate) {
	var least physics.Length
	for i := range m.Board.Gates {
		gate := &m.Board.Gates[i]
		site := &m.gateSites[gate.Piece]
		if gate.Barricades >= m.capacity(gate) || site.building != building {
			continue
		}
		rank := catalogue.Inches(3 * m.sturdiness(gate.Piece)).Length()
		if !m.atGate(u, gate) {
			rank += 2*physics.Inch + site.middle.Dist(u.Base.At)/2
		}
		if weakest != nil && rank >= least {
			continue
		}
		_, gap := m.nearest(zombies, physics.Base{At: site.middle})
		rank += gap / 2
		if (weakest == nil || rank < least) && m.isClear(gate) == "" {
			weakest = gate
			least = rank
		}
	}
	return weakest
}
