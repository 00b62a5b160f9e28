package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// encircle takes a zombie out of the queue at a breach, to open another.
func (m mind) encircle(u, prey unit, scene *physics.Scene, h tactics.Heading) (gamecore.Answer, bool) {
	if !m.besieges || h.Gate != 0 || !m.indoors(prey) || m.indoors(u) {
		return gamecore.Answer{}, false
	}
	if _, room := m.horde().placeAt(u, prey, scene); room || m.count(zombies, func(z unit) bool { return physics.Within(z.Base, u.baseAt(h.To), physics.Inch) }) < 2 {
		return gamecore.Answer{}, false
	}
	building := m.buildingOf(prey)
	gate := m.quietestGate(u, building)
	if gate == nil {
		return gamecore.Answer{}, false
	}
	if m.atGate(u, gate) {
		return m.firstLegal(gamecore.Answer{Verb: smash, Model: u.ID, Piece: gate.Piece})
	}
	outside := m.gateSites[gate.Piece].middle.Toward(physics.Polygon(m.Layout.Piece(building).Points).Centre(), -physics.Inch)
	spot, room := m.berthAt(u, scene, gate.Piece, outside)
	if !room {
		return gamecore.Answer{}, false
	}
	if scene.Straight(u.Base, spot, physics.Gait{}) {
		return m.firstLegal(moveBy(u, spot))
	}
	if a, ok := wendTo(u, scene, spot, 2*near); ok {
		return m.firstLegal(a)
	}
	return gamecore.Answer{}, false
}

// quietestGate is a building's nearest way in, counting each zombie that is at one as a detour.
func (g *game) quietestGate(u unit, building physics.PieceID) (best *gamecore.Gate) {
	const detour = 3 * physics.Inch
	var least physics.Length
	for i := range g.Board.Gates {
		gate := &g.Board.Gates[i]
		site := &g.gateSites[gate.Piece]
		if site.building != building {
			continue
		}
		crowd := g.count(zombies, func(z unit) bool { return z.ID != u.ID && g.nearGate(z.Base, gate, physics.Inch) })
		if rank := site.middle.Dist(u.Base.At) + detour*physics.Length(crowd); best == nil || rank < least {
			best = gate
			least = rank
		}
	}
	return best
}

func (g *game) atBarredGate(u unit) bool {
	barred := g.currentWays().barred[zombies]
	return slices.ContainsFunc(g.Board.Gates, func(gate gamecore.Gate) bool { return barred.Has(gate.Piece) && g.atGate(u, &gate) })
}
