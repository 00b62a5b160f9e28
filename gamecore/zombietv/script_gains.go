package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// These guess what each effect of a composed card is worth to the side of the model that it is done to.

// biteOn is the worth of what a zombie could do to a survivor in one go, from where it stands.
func (g *game) biteOn(z, prey unit) worth {
	if !z.able() || z.Base.Level != prey.Base.Level || !physics.Within(z.Base, prey.Base, g.allowance(z)) {
		return 0
	}
	bite := g.worthOfHit(prey).by(likelyBite(z, prey, 1))
	switch {
	case g.touching(z, prey):
		return 2 * bite
	case g.buildingOf(z) != g.buildingOf(prey):
		return bite / 4
	}
	return bite
}

// imminent discounts what the dead could do, unless they are the next to act.
func (g *game) imminent(harm worth) worth {
	if g.inActionPhase() && g.Board.Acting == zombies {
		return harm
	}
	return harm / 3
}

// peril is what the dead could do to a model in their next phase. Only about half of them will get a token.
func (g *game) peril(u unit) (total worth) {
	if u.Side == zombies {
		return 0
	}
	for z := range g.inPlay(zombies) {
		total += g.biteOn(z, u) * 2 / 3
	}
	return g.imminent(total)
}

// worthOfGo is what a model's next activation means to its side.
func (g *game) worthOfGo(u unit) (most worth) {
	if u.Side == zombies {
		for prey := range g.inPlay(survivors) {
			most = max(most, g.biteOn(u, prey))
		}
		return aHit/50 + g.imminent(most)
	}
	most = aHit / 8
	for _, urgent := range []bool{g.isPressed(u), g.burden(u) > 0, len(g.Episode.Exits) > 0, u.Rank != catalogue.Extra} {
		if urgent {
			most += aHit / 12
		}
	}
	return most
}

func (c cue) gainByWaking(unit, int) worth { return 2 * aHit }

func (c cue) gainByHealing(unit, int) worth { return aHit / 2 }

func (c cue) gainByRising(u unit, _ int) worth { return c.g.worthOfHit(u) }

func (c cue) gainByHit(u unit, strength int) worth {
	h := c.harm(u, strength)
	loss := c.g.worthOfHit(u)
	if u.Has(hardToKill) {
		loss /= 2
	}
	return -(loss + c.g.worthOfGo(u)).by(h.chanceOn(u))
}

func (c cue) gainByFalling(u unit, _ int) worth { return -c.g.worthOfGo(u)/3 - c.g.peril(u)/4 }

func (c cue) gainByJam(u unit, _ int) worth {
	if c.g.GapTo(opponent(u.Side), u.Base) > near {
		return -aHit / 16
	}
	return -c.g.worthOfGo(u) * 3 / 4
}

func (c cue) gainByToken(u unit, _ int) worth { return c.g.worthOfGo(u) / 2 }

func (c cue) gainByGo(u unit, _ int) worth { return c.g.worthOfGo(u) }

func (c cue) gainByStopping(u unit, _ int) worth {
	if u.Tokens.Has(gamecore.Ready) {
		return -c.g.worthOfGo(u)
	}
	return -c.g.worthOfGo(u) * 2 / 3
}

func (c cue) gainByPush(u unit, _ int) worth { return -c.g.worthOfGo(u) / 2 }

func (c cue) gainByLure(u unit, distance int) worth {
	end := u.baseAt(c.luredTo(u, distance))
	return -worth(c.g.threats(end)-c.g.threats(u.Base)) * c.g.worthOfHit(u) / 6
}

func (c cue) gainBySlipping(u unit, _ int) worth { return c.g.peril(u)*2/3 + c.g.worthOfGo(u)/2 }

func (c cue) gainByAppearing(u unit, _ int) worth {
	prey := c.g.Unit(c.focus)
	return c.g.imminent(c.g.worthOfHit(prey).by(2*likelyBite(u, prey, 1))) - c.g.worthOfGo(u)
}

func (c cue) gainToHit(u unit, n int) worth {
	if !u.yetToAct() || c.g.GapTo(opponent(u.Side), u.Base) > near {
		return 0
	}
	return worth(n) * c.g.worthOfGo(u) / 5
}

func (c cue) gainInDefence(u unit, n int) worth {
	if !c.g.phaseIsOpen(opponent(u.Side)) {
		return 0
	}
	return worth(min(n, 3)) * c.g.peril(u) / 4
}

// gainInMove counts for most if it brings an enemy within reach.
func (c cue) gainInMove(u unit, n int) worth {
	gap, reach := c.g.GapTo(opponent(u.Side), u.Base), c.g.allowance(u)
	switch {
	case !u.yetToAct():
		return 0
	case u.Side == survivors:
		return worth(n) * c.g.worthOfGo(u) / 8
	case gap > reach && gap <= reach+inches(n):
		return aHit / 10
	}
	return worth(n) * aHit / 200
}
