package zombietv

import (
	"slices"

	"deadair/gamecore"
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
	if m.huddle {
		return m.fallBack(u)
	}
	gate := m.weakestGate(u)
	switch {
	case gate == nil || u.has(animal):
		return gamecore.Answer{}, false
	case m.atGate(u, gate):
		return m.firstLegal(gamecore.Answer{Verb: barricade, Model: u.ID, Piece: gate.Piece})
	}
	inside := physics.Polygon(m.layout.Piece(m.layout.Table.In(u.Base.At, physics.Building)).Points).Centre()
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
	for _, gate := range m.Table.Gates {
		if m.gateSites[gate.Piece].building != 0 {
			tolls.Crossing[gate.Piece] = -1
		}
	}
	h := m.steer(u, scene, m.flowTo(u.Base.Radius, []physics.Point{to}, tolls).flow, m.allowance(u))
	if !h.ok {
		return gamecore.Answer{}, false
	}
	if h.last {
		h.to = to
	}
	return m.firstLegal(stride(u, scene, h))
}

// fallBack packs a survivor into the corner of its building that is farthest from
// any way in, with its back to the walls.
func (m mind) fallBack(u unit) (gamecore.Answer, bool) {
	building := m.layout.Table.In(u.Base.At, physics.Building)
	outline := physics.Polygon(m.layout.Piece(building).Points)
	shelter := func(corner physics.Point) (least physics.Length) {
		least = 100 * physics.Inch
		for _, gate := range m.Table.Gates {
			if site := &m.gateSites[gate.Piece]; site.building == building {
				least = min(least, site.middle.Dist(corner))
			}
		}
		return least
	}
	corner := slices.MaxFunc(outline, func(a, b physics.Point) int { return int(shelter(a) - shelter(b)) })
	corner = corner.Toward(outline.Centre(), physics.Inch)
	scene := m.surroundings(u)
	spot, ok := scene.FreeSpot(u.baseAt(corner), nil)
	if !ok || spot.Dist(corner) >= u.Base.At.Dist(corner)-physics.Inch/2 {
		return gamecore.Answer{}, false
	}
	return m.crossRoom(u, spot)
}

// weakestGate is the outer door or window of a model's building that most needs
// a barricade, allowing for the walk and for how near the dead are.
func (m mind) weakestGate(u unit) (weakest *gamecore.Gate) {
	building := m.layout.Table.In(u.Base.At, physics.Building)
	var least physics.Length
	for i := range m.Table.Gates {
		gate := &m.Table.Gates[i]
		site := &m.gateSites[gate.Piece]
		if site.building != building || gate.Barricades >= m.capacity(gate) {
			continue
		}
		_, gap := m.nearest(zombies, physics.Base{At: site.middle})
		rank := inches(3*m.sturdiness(gate.Piece)).length() + gap/2
		if !m.atGate(u, gate) {
			rank += 2*physics.Inch + site.middle.Dist(u.Base.At)/2
		}
		if (weakest == nil || rank < least) && m.isClear(gate) == "" {
			weakest, least = gate, rank
		}
	}
	return weakest
}
