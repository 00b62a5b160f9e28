package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// hordeFlow is the way to the nearest survivor who can be attacked, counting
// what must be broken as a long walk. Gates in avoid count as longer still.
func (m mind) hordeFlow(u unit, avoid []physics.PieceID) *physics.Flow {
	roadmap := m.Layout.Table.Roadmap(u.Base.Radius)
	for _, e := range m.scent {
		if e.roadmap == roadmap && e.picky == !m.literal && len(avoid) == 0 {
			return e.flow
		}
	}
	var living []physics.Point
	for prey := range m.inPlay(survivors) {
		if !prey.Undercover && prey.Base.Level == 0 {
			living = append(living, prey.Base.At)
		}
	}
	flow := m.flowTo(u.Base.Radius, living, m.tollsFor(zombies, func(gate *gamecore.Gate) physics.Length {
		toll := near
		if !m.literal && gate.Barricades > 0 {
			toll += near
		}
		if slices.Contains(avoid, gate.Piece) {
			toll += 3 * near
		}
		return toll
	}))
	if len(avoid) == 0 {
		m.scent = append(slices.Clip(m.scent), scent{roadmap, flow, !m.literal})
	}
	return flow
}

// flowFor is the way that a zombie follows to its prey. A thinking player sends
// those that are still far off toward the building that it is in, by a way that
// no move of the living and no barricade changes.
func (m mind) flowFor(u, prey unit) *physics.Flow {
	if m.literal || physics.Within(u.Base, prey.Base, 3*near/2) {
		return m.hordeFlow(u, nil)
	}
	building := m.buildingOf(prey)
	if building == 0 {
		return m.hordeFlow(u, nil)
	}
	key := approach{building, u.Base.Radius}
	if m.approaches[key] == nil {
		if m.approaches == nil {
			m.approaches = map[approach]*physics.Flow{}
		}
		var ways []physics.Point
		for _, gate := range m.Board.Gates {
			if site := &m.gateSites[gate.Piece]; site.building == building && !m.Locked().Has(gate.Piece) {
				ways = append(ways, site.middle.Toward(physics.Polygon(m.Layout.Piece(building).Points).Centre(), physics.Inch))
			}
		}
		m.approaches[key] = m.flowTo(u.Base.Radius, ways, m.tollsFor(zombies, func(*gamecore.Gate) physics.Length { return 0 }))
	}
	return m.approaches[key]
}

// pursue goes for the living: round what can be walked round, and through what cannot.
func (m mind) pursue(u, prey unit) (gamecore.Answer, bool) {
	if prey.Base.Level != u.Base.Level {
		return m.scale(u, prey)
	}
	scene := m.surroundings(u)
	pace := m.allowance(u)
	if m.lureOf(u) != 0 || u.Base.Level > 0 {
		return m.grope(u, prey)
	}
	h := heading{to: u.Base.At.Toward(prey.Base.At, pace), ok: true}
	if !scene.Straight(u.Base, prey.Base.At.Toward(u.Base.At, prey.Base.Radius+u.Base.Radius+physics.Contact), sureGait(u)) {
		h = m.steer(u, scene, m.flowFor(u, prey), pace)
	}
	if a, ok := m.encircle(u, prey, scene, h); ok {
		return a, true
	}
	if h.gate != 0 {
		return m.assault(u, scene, h)
	}
	if m.mayMove(u) != "" {
		return gamecore.Answer{}, false
	}
	if !h.ok {
		return m.grope(u, prey)
	}
	if h.last || scene.Caught(template(u.Base, u.Base.Radius+pace), prey.Base) {
		if a, ok := m.closeOn(u, prey, scene); ok {
			return a, true
		}
		if physics.Within(u.Base, prey.Base, 2*physics.Inch) || h.last && !closer(u, h.to, prey) {
			return gamecore.Answer{}, false
		}
	}
	if a, ok := m.cutOff(u, prey, scene); ok {
		return a, true
	}
	return m.shamble(u, stride(u, scene, h))
}

// shamble makes a move unless it gains too little to be sure of satisfying
// Hunger, since proving that it does not is the dearest question in the rules.
func (m mind) shamble(u unit, a gamecore.Answer) (gamecore.Answer, bool) {
	rise := gamecore.Answer{Verb: stand, Model: u.ID}
	if a.At == u.Base.At {
		return m.firstLegal(rise)
	}
	if m.count(survivors, func(prey unit) bool { return closer(u, a.At, prey) }) == 0 {
		flow := m.hordeFlow(u, nil)
		was, _ := flow.Cost(u.Base.At)
		if now, ok := flow.Cost(a.At); !ok || now > was-physics.Inch || !m.literal && now > was-5*physics.Inch/2 {
			return m.firstLegal(rise)
		}
	}
	return m.firstLegal(a, rise)
}

// grope leaves the way to the rules, for a zombie that the horde's flow does not serve.
func (m mind) grope(u, prey unit) (gamecore.Answer, bool) {
	return m.firstLegal(
		gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Target: prey.ID},
		moveTo(u, u.Base.At.Toward(prey.Base.At, min(m.allowance(u), physics.Gap(u.Base, prey.Base)))),
		gamecore.Answer{Verb: stand, Model: u.ID},
	)
}

// closeOn moves into contact with a survivor, if there is room.
func (m mind) closeOn(u, prey unit, scene *physics.Scene) (gamecore.Answer, bool) {
	if m.mayMove(u) != "" {
		return gamecore.Answer{}, false
	}
	closeIn := gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Target: prey.ID}
	rise := gamecore.Answer{Verb: stand, Model: u.ID}
	a, room := m.placeAt(u, prey, scene)
	switch {
	case room && prey.has(notBovvered):
		return m.firstLegal(closeIn, rise) // walking up to him is what needs the roll
	case room:
		return m.firstLegal(a, rise)
	}
	return m.firstLegal(rise)
}

// placeAt finds a move into contact with a survivor, straight or with one turn
// round its base, which is much cheaper than asking the rules for a route. The
// book takes the nearest place; a thinking player works round behind, if the
// move is long enough.
func (m mind) placeAt(u, prey unit, scene *physics.Scene) (best gamecore.Answer, found bool) {
	const fan, sill = 30, physics.Inch / 4
	rims, stride := prey.Base.Radius+u.Base.Radius+physics.Contact/2, m.allowance(u)
	head := prey.Base.At.Toward(u.Base.At, rims)
	var least physics.Length
	var awkward physics.Point
	consider := func(spot physics.Point) {
		// Going round the survivor's own base adds to the walk.
		walk := u.Base.At.Dist(spot) + spot.Dist(head)*2/3
		if !m.literal && walk < stride && !prey.has(sixthSense) && physics.Behind(prey.Base, prey.Facing, u.baseAt(spot)) {
			walk -= stride
		}
		if found && walk >= least {
			return
		}
		if !scene.Fits(u.baseAt(spot)) { // it may fit on the far side of a fence or sill
			spot = prey.Base.At.Toward(spot, rims+sill)
			if !scene.Fits(u.baseAt(spot)) {
				return
			}
		}
		if m.touch(u.baseAt(spot), prey.Base) == physics.Apart {
			return
		}
		turn := prey.Base.At.Toward(head.Toward(spot, head.Dist(spot)*3/5), rims*8/5)
		switch {
		case scene.Straight(u.Base, spot, physics.Gait{}):
			best = moveBy(u, spot)
			least = walk
			found = true
		case scene.Straight(u.baseAt(turn), spot, physics.Gait{}) && scene.Straight(u.Base, turn, physics.Gait{}):
			best = moveBy(u, turn, spot)
			least = walk
			found = true
		case awkward == (physics.Point{}) && walk < stride && scene.Caught(template(u.Base, stride), u.baseAt(spot)):
			awkward = spot
		}
	}
	consider(head)
	if found && len(best.Via) > 0 && (m.literal || least < 0 || least >= stride) {
		return best, true
	}
	for degrees := 0; degrees < 360; degrees += fan {
		consider(prey.Base.At.Toward(prey.Base.At.Add(physics.Bearing(degrees)), rims))
	}
	if !found && awkward != (physics.Point{}) {
		return wendTo(u, scene, awkward, stride)
	}
	return best, found
}

// assault attacks the gate that bars the way, or makes for one with room to attack it.
func (m mind) assault(u unit, scene *physics.Scene, h heading) (gamecore.Answer, bool) {
	if m.atGate(u, m.Board.Gate(h.gate)) {
		return m.firstLegal(gamecore.Answer{Verb: smash, Model: u.ID, Piece: h.gate})
	}
	for i := range m.Board.Gates {
		if gate := &m.Board.Gates[i]; scene.Barred.Has(gate.Piece) && m.Layout.Piece(gate.Piece).Kind != physics.Obstacle && m.atGate(u, gate) && m.capacity(gate) > 0 {
			return m.firstLegal(gamecore.Answer{Verb: smash, Model: u.ID, Piece: gate.Piece})
		}
	}
	if m.mayMove(u) != "" {
		return gamecore.Answer{}, false
	}
	spot, room := m.berthAt(u, scene, h.gate, h.to)
	if !room {
		h = m.steer(u, scene, m.hordeFlow(u, m.throngedGates()), m.allowance(u))
		spot = h.to
		if h.gate != 0 {
			spot, room = m.berthAt(u, scene, h.gate, h.to)
			if !room && h.to.Dist(u.Base.At) < 2*physics.Inch {
				return gamecore.Answer{}, false
			}
		}
	}
	if room && scene.Straight(u.Base, spot, physics.Gait{}) {
		return m.firstLegal(moveBy(u, spot))
	}
	if room && h.to.Dist(spot) < 2*physics.Inch {
		h.to = spot
	}
	return m.shamble(u, stride(u, scene, h))
}

// throngedGates lists the barred gates that two or more zombies are at.
func (g *game) throngedGates() (thronged []physics.PieceID) {
	barred := g.currentWays().barred[zombies]
	for i := range g.Board.Gates {
		gate := &g.Board.Gates[i]
		if barred.Has(gate.Piece) && g.count(zombies, func(z unit) bool { return g.atGate(z, gate) }) >= 2 {
			thronged = append(thronged, gate.Piece)
		}
	}
	return thronged
}

// scale goes after a survivor on another level.
func (m mind) scale(u, prey unit) (gamecore.Answer, bool) {
	for _, o := range m.Offers(u.ID) {
		if o.Verb == climb && m.Check(o.Answer) == "" {
			return o.Answer, true
		}
	}
	table := m.Layout.Table
	if roof := max(table.In(prey.Base.At, physics.Building), table.In(prey.Base.At, physics.Rock)); u.Base.Level == 0 && roof != 0 {
		return m.firstLegal(moveTo(u, table.Nearest(u.Base.At, roof).Toward(u.Base.At, u.Base.Radius+physics.Contact)))
	}
	return m.firstLegal(moveTo(u, u.Base.At.Toward(prey.Base.At, m.allowance(u))))
}
