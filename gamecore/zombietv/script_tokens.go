package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tactics"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// allot places tokens where they buy most.
func (m mind) allot(q *gamecore.Question) gamecore.Answer {
	among := slices.Clone(q.Pick.Among)
	m.sortBy(among, func(u unit) int {
		if u.Side == survivors {
			return -m.needOf(u, q.ID == askTokens)
		}
		_, gap := m.nearest(survivors, u.Base)
		switch {
		case m.hounds && u.Has(fast):
			return int(gap/8 - near)
		case m.besieges && m.inMelee(u):
			return -int(3 * near)
		case m.besieges && m.atBarredGate(u):
			return -int(2 * near)
		case gap <= m.allowance(u):
			return int(gap - catalogue.Inches(u.Stats[catalogue.Strength]).Length())
		case u.Has(fast):
			return int(near + gap/8)
		}
		return int(4*near + gap)
	})
	m.explain("These have most to gain from acting.")
	return gamecore.Answer{Verb: gamecore.Choose, Models: among[:q.Pick.Max]}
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
