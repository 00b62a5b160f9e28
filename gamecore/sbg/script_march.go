package sbg

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
	"slices"
)

// objective is where the company should go: to the nearest open pit, or else to the nearest ground that could hide one.
func (g *game) objective() physics.Point {
	from := middleOf(g.company(nil))
	var spots []physics.Point
	for _, p := range g.openPits() {
		spots = append(spots, p.Base.At)
	}
	if len(spots) == 0 {
		spots = g.suspects()
	}
	if len(spots) == 0 {
		const patrol = 4 // turns to a spot
		spots = g.lattice()
		return spots[g.Table.Turn/patrol*len(spots)/patrol%len(spots)]
	}
	return slices.MinFunc(spots, func(a, b physics.Point) int { return int(from.Dist(a) - from.Dist(b)) })
}

// march gives an order to one who has had none: the foremost first, and the pikemen once the fights have formed.
func (d doctrine) march(g *game, troops []unit) gamecore.Advice {
	goal := g.objective()
	idle := slices.DeleteFunc(slices.Clone(troops), func(u unit) bool { return u.free() != "" || u.ThisTurn.Walked })
	if len(idle) == 0 {
		return advise(gamecore.Answer{Verb: gamecore.Done}, "Everyone has moved.")
	}
	u := rulebook.Ranked(idle, func(u unit) physics.Length {
		if u.Profile == pikeman {
			return rulebook.Anywhere + u.Base.At.Dist(goal)
		}
		return u.Base.At.Dist(goal)
	})[0]
	if advice, ok := g.firstAllowed(d.movesWanted(u, goal)); ok {
		return advice
	}
	return advise(gamecore.Answer{Verb: hold, Model: u.ID}, "He does best to stand where he is.")
}

// movesWanted lists what a model would like to do, the best first. Not all of it need be allowed.
func (d doctrine) movesWanted(u unit, goal physics.Point) (wishes []gamecore.Advice) {
	const tries, closeRange = 3, 8 * physics.Inch
	wish := func(verb gamecore.Verb, target gamecore.ModelID, why string) {
		wishes = append(wishes, advise(gamecore.Answer{Verb: verb, Model: u.ID, Target: target}, why))
	}
	if u.Posture == gamecore.Prone {
		wish(standUp, 0, "He can do nothing lying down.")
	}
	if steps := u.climbs(); u.Base.Level > 0 && len(steps) > 0 {
		wishes = append(wishes, advise(gamecore.Answer{Verb: climb, Model: u.ID, Piece: steps[0].Piece}, "The pits are on the ground."))
	}
	quarries := u.quarries()
	for _, v := range quarries {
		if v.Profile == plaguePit && u.Profile != drummer && (!u.g.plays(consecration) || slices.Contains(rulebook.IDs(u.g.blessers()), u.ID)) {
			wish(charge, v.ID, "Only closing the pits will end this.")
		}
	}
	if v, ok := u.mark(); ok && (!d.silent || u.Profile == archer) && (d.patient || u.Profile == cannon || u.gapTo(v) <= closeRange) {
		return wishes
	}
	if u.Profile == pikeman {
		for _, v := range u.near(living, u.ThisTurn.Left) {
			if v.ThisTurn.Engaged && len(supporters([]unit{v})) == 0 {
				wish(support, v.ID, "His pike adds a die, from where he cannot be struck.")
			}
		}
	}
	for i, v := range quarries {
		ahead := v.Base.At.Dist(goal) < u.Base.At.Dist(goal)
		if i < tries && v.Profile == zombie && u.Profile != drummer && (ahead || !d.headlong) {
			wish(charge, v.ID, "It is better to pick the fight than to be mobbed.")
		}
	}
	if !d.patient {
		wishes = append(wishes, advise(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, At: u.within(u.ahead(goal))}, "The pits are that way."))
	}
	return wishes
}
