package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// allot places tokens where they buy most.
func (m mind) allot(q *gamecore.Question) gamecore.Answer {
	among := slices.Clone(q.Pick.Among)
	if m.Unit(among[0]).Side == zombies {
		m.horde().rankForTokens(among, q.Pick.Max)
	} else {
		m.sortBy(among, func(u unit) int { return -m.needOf(u, q.ID == askTokens) })
	}
	m.explain("These have most to gain from acting.")
	return gamecore.Answer{Verb: gamecore.Choose, Models: among[:q.Pick.Max]}
}

// use is what a zombie would do with a token. A later one is better.
type use int

const (
	noUse use = iota
	queueing
	nearingGate
	running
	battering
	striking
	mauling
)

// rankForTokens sorts zombies, which come nearest first, by their use for a token. It looks no farther once each token has an attack to make.
func (h horde) rankForTokens(ids []gamecore.ModelID, tokens int) {
	const tier = 1 << 20 // more than any appeal
	claims := map[gamecore.ModelID]int{}
	h.sortBy(ids, func(u unit) int {
		if tokens == 0 && !h.hounds {
			return 0
		}
		use, gain := h.useOfToken(u, claims)
		if use >= striking {
			tokens--
		}
		if use == running && h.hounds {
			use = mauling
		}
		return -int(use)*tier - int(gain)
	})
}

// useOfToken adds to the count of the zombies that mean to attack each survivor.
func (h horde) useOfToken(u unit, claims map[gamecore.ModelID]int) (use, appeal) {
	_, gap := h.nearest(survivors, u.Base)
	if u.Has(leader) && h.isQuarry(u) && !h.inMelee(u) {
		return noUse, 0
	}
	if u.Has(unstableInnards) && len(h.splashed(u)) > 0 {
		return mauling, 0
	}
	if gap <= h.allowance(u) {
		for id := range h.inContact(u) {
			claims[id]++
			return mauling, h.appealOf(u, h.Unit(id), isBehind(u.Base, h.Unit(id)))
		}
		if p, ok := h.bestPounce(u); ok && claims[p.prey] < mostInContact {
			claims[p.prey]++
			return striking, p.appeal * appeal(u.Attacks[0].Dice)
		}
	}
	switch {
	case h.barredGateAt(u) != 0:
		return battering, 0
	case u.Has(fast):
		return running, 0
	case h.nearBarredGate(u):
		return nearingGate, 0
	case gap <= h.allowance(u):
		return queueing, 0
	}
	return noUse, 0
}

// nearBarredGate reports whether a zombie is within a move of a gate that it could break.
func (g *game) nearBarredGate(u unit) bool {
	barred := g.currentWays().barred[zombies]
	return slices.ContainsFunc(g.Board.Gates, func(gate gamecore.Gate) bool {
		return barred.Has(gate.Piece) && !gate.Locked && g.nearGate(u.Base, &gate, g.allowance(u)-physics.Inch)
	})
}

// needOf weighs a survivor's claim to a token. At the start of the phase, one
// that a Leader can reach may get it later instead.
func (m mind) needOf(u unit, opening bool) int {
	var blow tactics.Wounds
	if z, gap := m.nearest(zombies, u.Base); z != 0 && (gap <= m.allowance(u) || u.canAim() && gap <= 3*near) {
		blow = max(m.Harm(u.ID, z), tactics.Wound/4)
	}
	d := m.shared.Decide(u.ID)
	need := int(d.Claim(blow)) + int(u.Ratings)
	switch {
	case !opening:
		return need
	case u.Has(leader) && m.count(survivors, u.beside) > 0:
		return 3*need + m.shared.Weights.Fortify
	case !u.Has(animal) && m.count(survivors, func(v unit) bool { return v.Has(leader) && v.able() && v.beside(u) }) > 0:
		return need * 2 / 3
	}
	return need
}
