package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// objective is where the company should go: to the nearest open pit, or else to the ground where a search would tell most.
func (g *game) objective() physics.Point {
	from := middleOf(g.company(nil))
	if pits := g.openPits(); len(pits) > 0 {
		return move.Ranked(pits, func(p unit) physics.Length { return from.Dist(p.Base.At) })[0].Base.At
	}
	spots := g.suspects()
	if len(spots) == 0 {
		const patrol = 4 // turns to a spot
		spots = move.Lattice(g.Layout.Table)
		return spots[g.Board.Turn/patrol*len(spots)/patrol%len(spots)]
	}
	const earshot, perSite = 9 * physics.Inch, physics.Inch / 4
	return move.Ranked(spots, func(at physics.Point) physics.Length {
		cost := from.Dist(at)
		for _, other := range spots {
			if at.Dist(other) <= earshot {
				cost -= perSite
			}
		}
		return cost
	})[0]
}

// digs reports whether the model is one of those best able to close a pit.
func (u unit) digs() bool {
	if u.g.Plays(consecration) {
		return slices.Contains(skirmish.IDs(u.g.blessers()), u.ID)
	}
	return u.has(greatArms) || u.has(commander)
}

// march gives an order to one who has had none: the foremost first, but those who dig before
// others take their places at a pit, and the pikemen once the fights have formed.
func (d doctrine) march(g *game, troops []unit) gamecore.Advice {
	idle := slices.DeleteFunc(slices.Clone(troops), func(u unit) bool { return u.free() != "" || u.ThisTurn.Walked })
	if len(idle) == 0 {
		return skirmish.Advise(gamecore.Answer{Verb: gamecore.Done}, "Everyone has moved.")
	}
	goal := g.objective()
	u := move.Ranked(idle, func(u unit) physics.Length {
		switch far := u.Base.At.Dist(goal); {
		case u.has(pike):
			return far + move.Anywhere
		case u.digs():
			return far - u.pace()
		default:
			return far
		}
	})[0]
	if advice, ok := g.FirstAllowed(d.movesWanted(u, goal)...); ok {
		return advice
	}
	return skirmish.Advise(gamecore.Answer{Verb: hold, Model: u.ID}, "He does best to stand where he is.")
}

// movesWanted lists what a model would like to do, the best first. Not all of it need be allowed.
func (d doctrine) movesWanted(u unit, goal physics.Point) (wishes []gamecore.Advice) {
	const closeRange = 8 * physics.Inch
	if u.Posture == gamecore.Prone {
		wishes = append(wishes, skirmish.Advise(gamecore.Answer{Verb: standUp, Model: u.ID}, "He can do nothing lying down."))
	}
	if steps := u.climbs(); u.Base.Level > 0 && len(steps) > 0 {
		wishes = append(wishes, skirmish.Advise(gamecore.Answer{Verb: climb, Model: u.ID, Piece: steps[0].Piece}, "The pits are on the ground."))
	}
	pits, zombies := d.chargesOpenTo(u, goal)
	if u.digs() {
		wishes = append(wishes, pits...)
	}
	if v, ok := u.mark(); ok && (u.shootsWith(light) || !d.hushed(u.g)) && (d.patient || u.shootsWith(artillery) || u.gapTo(v) <= closeRange && u.Base.At.Dist(goal) < closeRange+pitRadius) {
		return wishes
	}
	if u.has(pike) {
		for _, v := range u.near(living, u.ThisTurn.Left) {
			if v.ThisTurn.Engaged && len(supporters([]unit{v})) == 0 {
				wishes = append(wishes, skirmish.Advise(gamecore.Answer{Verb: support, Model: u.ID, Target: v.ID}, "His pike adds a die, from where he cannot be struck."))
			}
		}
	}
	wishes = append(wishes, zombies...)
	if !u.g.Plays(consecration) {
		wishes = append(wishes, pits...)
	}
	if !d.patient {
		wishes = append(wishes, skirmish.Advise(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, At: u.within(u.ahead(u.station(goal)))}, "The pits are that way."))
	}
	return wishes
}

// station is the model's own spot at the company's goal. From near by it is on a far flank, so that the foremost leave room for the rest.
func (u unit) station(goal physics.Point) physics.Point {
	const near, ring = 9 * physics.Inch, 3 * physics.Inch
	if u.Base.At.Dist(goal) > near {
		return goal
	}
	on := goal.Sub(middleOf(u.g.company(nil)))
	flank := physics.Point{X: -on.Y, Y: on.X}
	if u.ID%2 == 0 {
		flank = physics.Point{X: on.Y, Y: -on.X}
	}
	return goal.Toward(goal.Add(on).Add(flank), ring)
}

// chargesOpenTo lists the charges that a model would think of, the nearest first.
func (d doctrine) chargesOpenTo(u unit, goal physics.Point) (pits, zombies []gamecore.Advice) {
	const tries, inTheWay = 3, 2 * physics.Inch
	if u.has(drums) {
		return nil, nil
	}
	far := u.Base.At.Dist(goal)
	for _, v := range u.quarries() {
		a := gamecore.Answer{Verb: charge, Model: u.ID, Target: v.ID}
		detour := u.Base.At.Dist(v.Base.At) + v.Base.At.Dist(goal) - far
		if v.isPit() {
			pits = append(pits, skirmish.Advise(a, "Only closing the pits will end this."))
		} else if len(zombies) < tries && (d.thorough || detour <= inTheWay || !u.digs() && v.Base.At.Dist(goal) < wakeRange) {
			zombies = append(zombies, skirmish.Advise(a, "It is better to pick the fight than to be mobbed."))
		}
	}
	return pits, zombies
}
