package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// hordeOrder gives the zombies' next order. At the Book level it follows Alone
// Against The Dead: nearest first, straight for the living, and attack whatever
// is in the way.
func (g *game) hordeOrder(level gamecore.Level) gamecore.Answer {
	if c := g.current(); c != nil && c.Actions > 0 && g.unit(c.Model).able() {
		if a, ok := g.hunt(g.unit(c.Model), level); ok {
			return a
		}
	}
	// A token is wasted on a zombie that cannot reach anyone, which only a thinking player minds.
	if a, ok := g.buyToken(zombies, func(u unit) bool { return level == gamecore.Book || g.inStrikingDistance(u) }); ok {
		return a
	}
	next := g.nextZombie(level)
	if next == 0 {
		return gamecore.Answer{Verb: gamecore.Done}
	}
	if a, ok := g.hunt(g.unit(next), level); ok {
		return a
	}
	return gamecore.Answer{Verb: skip, Model: next}
}

func (g *game) inStrikingDistance(u unit) bool {
	prey, gap := g.nearest(survivors, u.Base)
	return prey != 0 && gap <= g.allowance(u)
}

// nextZombie is the nearest that has yet to act. A thinking player starts with
// Leaders, and lets the crowd close in before those already in contact strike.
func (g *game) nextZombie(level gamecore.Level) (next gamecore.ModelID) {
	var least physics.Length
	for u := range g.inPlay(zombies) {
		if u.stunned() || u.Tokens.Has(gamecore.Spent) {
			continue
		}
		_, rank := g.nearest(survivors, u.Base)
		switch {
		case u.has(leader):
			rank = -1
		case level == gamecore.Book || !u.Tokens.Has(gamecore.Ready):
		case rank <= physics.Contact:
			rank += near
		}
		if next == 0 || rank < least {
			next, least = u.ID, rank
		}
	}
	return next
}

// hunt returns one zombie's next action, if it has anything to do.
func (g *game) hunt(u unit, level gamecore.Level) (gamecore.Answer, bool) {
	if level != gamecore.Book && u.has(unstableInnards) && len(g.splashed(u)) > 0 {
		if a, ok := g.firstLegal(gamecore.Answer{Verb: explode, Model: u.ID}); ok {
			return a, true
		}
	}
	if a, ok := g.maul(u); ok {
		return a, true
	}
	if g.inMelee(u) && g.lureOf(u) == 0 {
		return g.firstLegal(gamecore.Answer{Verb: stand, Model: u.ID})
	}
	if u.has(leader) {
		return g.hangBack(u)
	}
	prey := g.lureOf(u)
	if prey == 0 {
		prey, _ = g.nearest(survivors, u.Base)
	}
	if prey == 0 {
		return gamecore.Answer{}, false
	}
	return g.pursue(u, g.unit(prey))
}

// maul attacks the survivor in contact that is nearest to falling.
func (g *game) maul(u unit) (gamecore.Answer, bool) {
	foes := g.foes(u)
	if len(foes) > 1 {
		g.sortBy(foes, func(v unit) int { return v.Hits + v.Stats[defence] })
	}
	for _, id := range foes {
		if a, ok := g.firstLegal(gamecore.Answer{Verb: strike, Variant: u.Attacks[0].Name, Model: u.ID, Target: id}); ok {
			return a, true
		}
	}
	return gamecore.Answer{}, false
}

// pursue goes for a survivor: round what can be walked round, and through what cannot.
func (g *game) pursue(u, prey unit) (gamecore.Answer, bool) {
	move := gamecore.Answer{Verb: gamecore.Move, Model: u.ID}
	closeIn, crowd := move, move
	closeIn.Target, crowd.At = prey.ID, prey.Base.At.Toward(u.Base.At, prey.Base.Radius+u.Base.Radius)
	for _, piece := range g.inTheWay(u, prey) {
		move.Piece = piece
		if g.atGate(u, g.Table.Gate(piece)) {
			if a, ok := g.firstLegal(gamecore.Answer{Verb: smash, Model: u.ID, Piece: piece}); ok || g.actionsLeft(u) < fullActions {
				return a, ok
			}
		} else if g.Check(move) == "" {
			return move, true
		}
	}
	if g.mayMove(u) != "" {
		return gamecore.Answer{}, false
	}
	return g.firstLegal(closeIn, crowd, gamecore.Answer{Verb: stand, Model: u.ID})
}

// inTheWay lists the doors, windows and barricades worth breaking to get at a
// survivor, the most direct first. It is empty if a short walk would do.
func (g *game) inTheWay(u, prey unit) (gates []physics.PieceID) {
	const most = 4
	ways := g.currentWays()
	for _, gate := range g.Table.Gates {
		if ways.barred[zombies].Has(gate.Piece) && !ways.locked.Has(gate.Piece) {
			gates = append(gates, gate.Piece)
		}
	}
	if len(gates) == 0 {
		return nil
	}
	terrain := g.terrain()
	if _, ok := terrain.Route(u.Base, prey.Base.At, physics.Gait{}, u.Base.At.Dist(prey.Base.At)+2*near); ok {
		return nil
	}
	via := func(piece physics.PieceID) int {
		return int(2*terrain.Table.GapTo(u.Base, piece) + terrain.Table.GapTo(prey.Base, piece))
	}
	slices.SortStableFunc(gates, func(a, b physics.PieceID) int { return via(a) - via(b) })
	return gates[:min(len(gates), most)]
}

// hangBack moves a Leader to keep two zombies between it and every survivor: up
// behind the crowd if it can, and away from the living if it cannot.
func (g *game) hangBack(u unit) (gamecore.Answer, bool) {
	prey, _ := g.nearest(survivors, u.Base)
	if prey == 0 || g.mayMove(u) != "" {
		return gamecore.Answer{}, false
	}
	toward, stride := g.unit(prey).Base.At, g.allowance(u)
	move := gamecore.Answer{Verb: gamecore.Move, Model: u.ID, At: u.Base.At.Toward(toward, -stride)}
	for d := stride; d > -stride; d -= physics.Inch {
		if spot := u.Base.At.Toward(toward, d); g.screened(u, spot) {
			move.At = spot
			break
		}
	}
	return g.firstLegal(move)
}

// screened reports whether, from a spot, at least two other zombies would lie
// toward each survivor and nearer to it.
func (g *game) screened(u unit, spot physics.Point) bool {
	for prey := range g.inPlay(survivors) {
		way, far := prey.Base.At.Sub(spot), spot.Dist(prey.Base.At)
		if g.count(zombies, func(z unit) bool {
			return z.ID != u.ID && z.Base.At.Dist(prey.Base.At) < far && spot.Dist(z.Base.At) < far && within60(z.Base.At.Sub(spot), way)
		}) < 2 {
			return false
		}
	}
	return true
}
