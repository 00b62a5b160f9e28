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
	scene := m.surroundings(u)
	if spot, ok := m.berthAt(u, scene, gate.Piece, inside); ok {
		if scene.Straight(u.Base, spot, physics.Gait{}) {
			return m.firstLegal(moveBy(u, spot))
		}
		if a := moveTo(u, spot); m.Check(a) == "" && m.staysIndoors(u, a) {
			return a, true
		}
	}
	return gamecore.Answer{}, false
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
	if a := moveTo(u, spot); ok && spot.Dist(corner) < u.Base.At.Dist(corner)-physics.Inch/2 && m.Check(a) == "" && m.staysIndoors(u, a) {
		return a, true
	}
	return gamecore.Answer{}, false
}

// staysIndoors reports whether a move keeps off the short cut round the outside.
func (m mind) staysIndoors(u unit, a gamecore.Answer) bool {
	march, _ := m.plan(u, a, m.allowance(u))
	return !march.hindered && m.layout.Table.In(march.route.End(), physics.Building) != 0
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
