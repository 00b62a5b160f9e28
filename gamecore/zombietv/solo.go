package zombietv

import (
	"deadair/gamecore"
	"deadair/physics"
)

// hordeOrder gives the zombies' next order. A literal mind follows Alone Against
// The Dead: nearest first, straight for the living, and attack whatever is in
// the way. A player who has only asked for the rest to advance keeps the cards.
func (m mind) hordeOrder(playsCards bool) gamecore.Answer {
	if c := m.current(); c != nil && (c.Actions > 0 || c.Interrupt) && m.Unit(c.Model).InPlay() {
		if a, ok := m.hunt(m.Unit(c.Model)); ok {
			return a
		}
		if c.Interrupt {
			return m.finished()
		}
	}
	if a, ok := m.hordeEvent(playsCards); ok {
		m.explain("This card will not have a better moment.")
		return a
	}
	if a, ok := m.buyToken(zombies); ok {
		return a
	}
	if a, ok := m.breakIn(); ok {
		m.explain("This attack is free, and only for this turn.")
		return a
	}
	next := m.nextZombie()
	if next == 0 {
		return m.finished()
	}
	return m.orderFor(m.Unit(next))
}

// nextZombie is the nearest that has yet to act, after any Leaders. A thinking
// player lets the nearest of the crowd close in before those with tokens strike.
func (m mind) nextZombie() (next gamecore.ModelID) {
	var room [16]physics.Point
	living := room[:0]
	for prey := range m.inPlay(survivors) {
		living = append(living, prey.Base.At)
	}
	var least int64
	for i := range m.Board.Models {
		z := &m.Board.Models[i]
		if z.Side != zombies || !z.InPlay() || z.Tokens.Has(statuses|gamecore.Spent) {
			continue
		}
		rank := int64(1) << 62
		for _, at := range living {
			d := at.Sub(z.Base.At)
			rank = min(rank, int64(d.X)*int64(d.X)+int64(d.Y)*int64(d.Y))
		}
		const crowdFirst = 3500 * 3500 // squared, as the ranks are
		switch u := m.Unit(z.ID); {
		case !u.Undead && !z.Tokens.Has(gamecore.Ready):
			continue
		case u.Rank != extra && u.has(leader):
			rank = -1
		case !m.literal && z.Tokens.Has(gamecore.Ready):
			rank = max(rank, crowdFirst)
		}
		if next == 0 || rank < least {
			next = z.ID
			least = rank
		}
	}
	return next
}

// hunt returns one zombie's next action, if it has anything to do.
func (m mind) hunt(u unit) (gamecore.Answer, bool) {
	if m.actionsLeft(u) == 0 {
		return gamecore.Answer{}, false
	}
	if a, ok := m.try(u, tactic{mind.burst, "Its burst is stronger than its claws."}, tactic{mind.maul, "This is the survivor in contact who is nearest to falling."}); ok {
		return a, true
	}
	prey := m.preyOf(u)
	m.explain("Each zombie in contact makes the others' attacks stronger.")
	switch {
	case prey == 0:
		return gamecore.Answer{}, false
	case m.touching(u, m.Unit(prey)):
		return m.firstLegal(gamecore.Answer{Verb: stand, Model: u.ID})
	case m.lieLow && m.isQuarry(u) && !u.has(hunger):
		return m.hide(u)
	case u.has(leader) && u.Undead:
		return m.hangBack(u, m.Unit(prey))
	}
	if a, ok := m.pursue(u, m.Unit(prey)); ok {
		return a, true
	}
	return m.persist(u)
}

// persist finds something else for a zombie whose first choice is refused: any
// survivor that it can get nearer to, or else the nearest gate that bars it.
// One with another zombie in front of it waits its turn.
func (m mind) persist(u unit) (gamecore.Answer, bool) {
	living := m.byDistance(survivors, u.Base)
	nearest := m.Unit(living[0])
	queued := m.count(zombies, func(z unit) bool {
		return z.ID != u.ID && z.able() && physics.Within(u.Base, z.Base, physics.Inch/2) && physics.Gap(z.Base, nearest.Base) < physics.Gap(u.Base, nearest.Base)-u.Base.Radius
	})
	if queued > 0 {
		return gamecore.Answer{}, false
	}
	scene := m.surroundings(u)
	pace := m.allowance(u)
	var choices []gamecore.Answer
	for _, id := range living {
		// A search with a limit spares the rules one without.
		if _, ok := scene.RouteToContact(u.Base, m.Unit(id).Base, physics.Gait{}, 2*pace); ok {
			choices = append(choices, gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Target: id})
		}
	}
	var gates []physics.PieceID
	for i := range m.Board.Gates {
		if gate := &m.Board.Gates[i]; scene.Barred.Has(gate.Piece) && m.capacity(gate) > 0 && m.nearGate(u.Base, gate, pace) {
			gates = append(gates, gate.Piece)
		}
	}
	if len(gates) == 0 {
		return m.firstLegal(append(choices, gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Target: nearest.ID})...)
	}
	gate := nearestBarred(scene, u.Base, gates)
	choices = append(choices, gamecore.Answer{Verb: smash, Model: u.ID, Piece: gate})
	if _, ok := scene.RouteToPiece(u.Base, gate, physics.Gait{}, pace); ok {
		choices = append(choices, gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Piece: gate})
	}
	return m.firstLegal(choices...)
}

// preyOf is the survivor that a zombie goes for: the nearest that it may, unless
// the plan is to single one out and none is within a move.
func (m mind) preyOf(u unit) (prey gamecore.ModelID) {
	var least physics.Length
	for v := range m.inPlay(opponent(u.Side)) {
		rank := physics.Gap(u.Base, v.Base)
		if m.appeal != nil && rank > m.allowance(u) {
			rank += 100*physics.Inch - near*physics.Length(m.appeal(m.game, v))
		}
		if (prey == 0 || rank < least) && m.mayMenace(u, v) == "" {
			prey = v.ID
			least = rank
		}
	}
	return prey
}

// maul attacks the survivor in contact that is nearest to falling.
func (m mind) maul(u unit) (gamecore.Answer, bool) {
	foes := m.foes(u)
	if len(foes) > 1 {
		m.sortBy(foes, func(v unit) int { return v.Hits + v.Stats[defence] })
	}
	for _, id := range foes {
		for _, i := range u.meleeByMerit() {
			if a, ok := m.firstLegal(m.swingOption(swing{by: u.ID, at: id, slot: i}).Answer); ok {
				return a, true
			}
		}
	}
	return gamecore.Answer{}, false
}

// hangBack moves a Leader to keep two zombies between it and every survivor: up
// behind the crowd if it can, and away from the living if it cannot.
func (m mind) hangBack(u, prey unit) (gamecore.Answer, bool) {
	if m.mayMove(u) != "" {
		return gamecore.Answer{}, false
	}
	scene := m.surroundings(u)
	stride := m.allowance(u)
	advance := stride
	if !m.literal && m.isQuarry(u) {
		advance = 0 // it is worth more alive than its tokens are at the front
	}
	spot := u.Base.At.Toward(prey.Base.At, -stride)
	for d := advance; d > -stride; d -= physics.Inch {
		if at := u.Base.At.Toward(prey.Base.At, d); m.screened(u, at) && scene.Straight(u.Base, at, physics.Gait{}) {
			spot = at
			break
		}
	}
	if spot == u.Base.At || !physics.Within(u.Base, prey.Base, 4*near) && !closer(u, spot, prey) {
		return gamecore.Answer{}, false
	}
	return m.firstLegal(moveTo(u, spot))
}

// screened reports whether, from a spot, at least two other zombies would lie
// toward each survivor and nearer to it.
func (g *game) screened(u unit, spot physics.Point) bool {
	for prey := range g.inPlay(survivors) {
		way := prey.Base.At.Sub(spot)
		far := spot.Dist(prey.Base.At)
		between := 0
		for z := range g.inPlay(zombies) {
			if z.ID != u.ID && z.Base.At.Dist(prey.Base.At) < far && spot.Dist(z.Base.At) < far && within60(z.Base.At.Sub(spot), way) {
				between++
				if between == 2 {
					break
				}
			}
		}
		if between < 2 {
			return false
		}
	}
	return true
}
