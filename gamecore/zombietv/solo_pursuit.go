package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// hordeFlow is the way to the nearest survivor who can be attacked, counting
// what must be broken as a long walk. Gates in avoid count as longer still.
func (s solo) hordeFlow(u unit, avoid []physics.PieceID) *physics.Flow {
	if s.aim != nil {
		return s.flowToAim(u)
	}
	roadmap := s.Layout.Table.Roadmap(u.Base.Radius)
	for _, e := range s.scent {
		if e.roadmap == roadmap && len(avoid) == 0 {
			return e.flow
		}
	}
	var living []physics.Point
	for prey := range s.inPlay(survivors) {
		if !prey.Undercover && prey.Base.Level == 0 {
			living = append(living, prey.Base.At)
		}
	}
	flow := s.flowTo(u.Base.Radius, living, s.tollsFor(zombies, func(gate *gamecore.Gate) physics.Length {
		toll := near
		if slices.Contains(avoid, gate.Piece) {
			toll += 3 * near
		}
		return toll
	}))
	if len(avoid) == 0 {
		s.scent = append(slices.Clip(s.scent), scent{roadmap, flow})
	}
	return flow
}

// pursue goes for the living: round what can be walked round, and through what cannot.
func (s solo) pursue(u, prey unit) (gamecore.Answer, bool) {
	if prey.Base.Level != u.Base.Level {
		return s.scale(u, prey)
	}
	scene := s.surroundings(u)
	pace := s.allowance(u)
	if s.lureOf(u) != 0 || u.Base.Level > 0 {
		return s.grope(u, prey)
	}
	h := tactics.Heading{To: u.Base.At.Toward(prey.Base.At, pace), Open: true}
	if !scene.Straight(u.Base, prey.Base.At.Toward(u.Base.At, prey.Base.Radius+u.Base.Radius+physics.Contact), sureGait(u)) {
		h = steer(u, scene, s.hordeFlow(u, nil), pace)
	}
	if h.Gate != 0 {
		return s.assault(u, scene, h)
	}
	if s.mayMove(u) != "" {
		return gamecore.Answer{}, false
	}
	if !h.Open {
		return s.grope(u, prey)
	}
	if h.Last || scene.Caught(template(u.Base, u.Base.Radius+pace), prey.Base) {
		if a, ok := s.closeOn(u, prey, scene); ok {
			return a, true
		}
		if physics.Within(u.Base, prey.Base, 2*physics.Inch) || h.Last && !closer(u, h.To, prey) {
			return gamecore.Answer{}, false
		}
	}
	return s.shamble(u, stride(u, scene, h))
}

// shamble makes a move unless it gains too little to be sure of satisfying
// Hunger, since proving that it does not is the dearest question in the rules.
func (s solo) shamble(u unit, a gamecore.Answer) (gamecore.Answer, bool) {
	rise := gamecore.Answer{Verb: stand, Model: u.ID}
	if a.At == u.Base.At {
		return s.firstLegal(rise)
	}
	if s.count(survivors, func(prey unit) bool { return closer(u, a.At, prey) }) == 0 {
		flow := s.hordeFlow(u, nil)
		was, _ := flow.Cost(u.Base.At)
		if now, ok := flow.Cost(a.At); !ok || now > was-physics.Inch {
			return s.firstLegal(rise)
		}
	}
	return s.firstLegal(a, rise)
}

// grope leaves the way to the rules, for a zombie that the horde's flow does not serve.
func (s solo) grope(u, prey unit) (gamecore.Answer, bool) {
	return s.firstLegal(
		gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Target: prey.ID},
		moveTo(u, u.Base.At.Toward(prey.Base.At, min(s.allowance(u), physics.Gap(u.Base, prey.Base)))),
		gamecore.Answer{Verb: stand, Model: u.ID},
	)
}

// closeOn moves into contact with a survivor, if there is room.
func (s solo) closeOn(u, prey unit, scene *physics.Scene) (gamecore.Answer, bool) {
	if s.mayMove(u) != "" {
		return gamecore.Answer{}, false
	}
	closeIn := gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Target: prey.ID}
	rise := gamecore.Answer{Verb: stand, Model: u.ID}
	a, room := s.placeAt(u, prey, scene, false)
	switch {
	case room && prey.Has(notBovvered):
		return s.firstLegal(closeIn, rise) // walking up to him is what needs the roll
	case room:
		return s.firstLegal(a, rise)
	}
	return s.firstLegal(rise)
}

// placeAt finds a move into contact with a survivor, straight or with one turn
// round its base, which is much cheaper than asking the rules for a route. It
// takes the nearest place, unless it flanks and the move is long enough to work round behind.
func (g *game) placeAt(u, prey unit, scene *physics.Scene, flanks bool) (best gamecore.Answer, found bool) {
	const fan, sill = 30, physics.Inch / 4
	rims, stride := prey.Base.Radius+u.Base.Radius+physics.Contact/2, g.allowance(u)
	head := prey.Base.At.Toward(u.Base.At, rims)
	var least physics.Length
	var awkward physics.Point
	consider := func(spot physics.Point) {
		// Going round the survivor's own base adds to the walk.
		walk := u.Base.At.Dist(spot) + spot.Dist(head)*2/3
		if flanks && walk < stride && isBehind(u.baseAt(spot), prey) {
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
		if g.touch(u.baseAt(spot), prey.Base) == physics.Apart {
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
	if found && len(best.Via) > 0 && (!flanks || least < 0 || least >= stride) {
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
func (s solo) assault(u unit, scene *physics.Scene, h tactics.Heading) (gamecore.Answer, bool) {
	if s.atGate(u, s.Board.Gate(h.Gate)) {
		return s.firstLegal(gamecore.Answer{Verb: smash, Model: u.ID, Piece: h.Gate})
	}
	for i := range s.Board.Gates {
		if gate := &s.Board.Gates[i]; scene.Barred.Has(gate.Piece) && s.Layout.Piece(gate.Piece).Kind != physics.Obstacle && s.atGate(u, gate) && s.capacity(gate) > 0 {
			return s.firstLegal(gamecore.Answer{Verb: smash, Model: u.ID, Piece: gate.Piece})
		}
	}
	if s.mayMove(u) != "" {
		return gamecore.Answer{}, false
	}
	spot, room := s.berthAt(u, scene, h.Gate, h.To)
	if !room {
		h = steer(u, scene, s.hordeFlow(u, s.throngedGates()), s.allowance(u))
		spot = h.To
		if h.Gate != 0 {
			spot, room = s.berthAt(u, scene, h.Gate, h.To)
			if !room && h.To.Dist(u.Base.At) < 2*physics.Inch {
				return gamecore.Answer{}, false
			}
		}
	}
	if room && scene.Straight(u.Base, spot, physics.Gait{}) {
		return s.firstLegal(moveBy(u, spot))
	}
	if room && h.To.Dist(spot) < 2*physics.Inch {
		h.To = spot
	}
	return s.shamble(u, stride(u, scene, h))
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
func (s solo) scale(u, prey unit) (gamecore.Answer, bool) {
	for _, o := range s.Offers(u.ID) {
		if o.Verb == climb && s.Check(o.Answer) == "" {
			return o.Answer, true
		}
	}
	table := s.Layout.Table
	if roof := max(table.In(prey.Base.At, physics.Building), table.In(prey.Base.At, physics.Rock)); u.Base.Level == 0 && roof != 0 {
		return s.firstLegal(moveTo(u, table.Nearest(u.Base.At, roof).Toward(u.Base.At, u.Base.Radius+physics.Contact)))
	}
	return s.firstLegal(moveTo(u, u.Base.At.Toward(prey.Base.At, s.allowance(u))))
}
