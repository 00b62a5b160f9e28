package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

const (
	stumble gamecore.Verb = "stumble"
	// leastStumble is how far a zombie must go, if it can.
	leastStumble = physics.Inch
)

func (u unit) mayStumble() gamecore.Refusal {
	switch {
	case u.ThisTurn.Moved:
		return "It has already moved."
	case u.engaged():
		return `It is within 3" of a soldier, and never retreats.`
	}
	return ""
}

// toward is a zombie's whole move after a soldier: round the terrain and the other
// zombies, and no further than the first soldier's zone.
func (u unit) toward(v unit) physics.Route {
	r := u.closeOn(v, u.pace())
	if met, along := u.firstMet(r, u.enemies(u.pace()+zone+hair), zone+hair); r.Length > 0 && met != 0 {
		r = u.scene(along, leeway{zones: true}).Halt(u.Base, r, along)
	}
	return r
}

func (u unit) stumble(r physics.Route) {
	u.ThisTurn.Moved = true
	u.Walk(r)
}

// lurch is the move, after any soldier and of any allowed length, that ends nearest to a spot.
func (u unit) lurch(at physics.Point) (best physics.Route) {
	s := u.scene(u.pace(), leeway{zones: true})
	for _, v := range u.enemies(move.Anywhere) {
		whole := u.toward(v)
		for length := whole.Length; length > 0; length -= move.Least {
			r := s.Halt(u.Base, whole, length)
			if r.Length >= min(leastStumble, whole.Length) && (best.Length == 0 || r.End().Dist(at) < best.End().Dist(at)) {
				best = r
			}
		}
	}
	return best
}

var stumbleOrder = order{
	Verb: stumble, Kind: gamecore.MoveOrder, Rule: "stumble", Label: "Go after", Help: `Stumble its whole Move toward that soldier.`, May: unit.mayStumble,
	Forms: func(z unit) []gamecore.Answer { return skirmish.Targeting(z.enemies(move.Anywhere)) },
	Do:    func(z unit, a gamecore.Answer) { z.chase(z.g.Unit(a.Target)) },
	Preview: func(z unit, a gamecore.Answer, p *gamecore.Preview) {
		z.foreseeStumble(z.toward(z.g.Unit(a.Target)), p)
	},
}

var lurchOrder = order{
	Verb: gamecore.Move, Kind: gamecore.MoveOrder, Rule: "stumble", Label: "Stumble", NeedsSpot: true, May: unit.mayStumble,
	Help:    `Go at least 1" toward any soldier, and stop as near to the spot as that allows.`,
	Do:      func(z unit, a gamecore.Answer) { z.stumble(z.lurch(a.At)) },
	Preview: func(z unit, a gamecore.Answer, p *gamecore.Preview) { z.foreseeStumble(z.lurch(a.At), p) },
}

func (u unit) foreseeStumble(r physics.Route, p *gamecore.Preview) {
	p.Moves = u.Ghost(r, u.g.cost(r))
	if !u.clearAt(u.After(r).At, chargeRange) {
		p.Warnings = []string{"From there it must charge."}
	}
}

// nearestFirst orders zombies so that those in front make room for those behind.
func nearestFirst(zombies []unit, prey func(unit) unit) []unit {
	return move.Ranked(zombies, func(z unit) physics.Length { return z.gapTo(prey(z)) })
}

// advanceTheRest sends all that a side has not moved after the nearest soldier.
func (g *game) advanceTheRest() {
	idle := slices.DeleteFunc(g.commanded(), func(z unit) bool { return z.mayStumble() != "" })
	for _, z := range nearestFirst(idle, unit.nearestEnemy) {
		z.chase(z.nearestEnemy())
	}
}

// herded lists the zombies of a group's order that can move, and the soldier nearest to its spot.
func (g *game) herded(a gamecore.Answer) (zombies []unit, prey unit) {
	prey = move.Ranked(g.which(living, nil), func(v unit) physics.Length { return v.Base.At.Dist(g.Inside(a.At)) })[0]
	zombies = slices.DeleteFunc(g.commanded(), func(z unit) bool { return z.mayStumble() != "" || !slices.Contains(a.Models, z.ID) })
	return nearestFirst(zombies, func(unit) unit { return prey }), prey
}

var herdOrder = order{
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if zombies, _ := u.g.herded(a); len(zombies) == 0 {
			return "None of them can move."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		zombies, prey := u.g.herded(a)
		for _, z := range zombies {
			z.chase(prey)
		}
	},
	// The group is walked on a copy of the game.
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		zombies, prey := u.g.Clone().(*game).herded(a)
		for _, z := range zombies {
			r := z.toward(prey)
			p.Moves = append(p.Moves, z.Ghost(r, z.g.cost(r))...)
			z.Base = z.After(r)
		}
		p.Title = "Go after " + prey.Name
	},
}
