package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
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
	need := int(u.Ratings) + 25*min(m.threats(u.Base), 3)
	if e, busy := m.errandOf(u); busy && !e.arrived {
		need += 20 + int(u.Base.At.Dist(e.at)/physics.Inch)/2
		if e.urgent && (m.Scenario.Carried(u.ID) != nil || e.finish.Item != 0) {
			need += 200
		}
	}
	if m.leadsFirst && u.Rank != catalogue.Extra {
		need += 150
	}
	if !opening {
		return need
	}
	if u.Has(leader) && m.count(survivors, u.beside) > 0 {
		return need + 100
	}
	if !u.Has(animal) && m.count(survivors, func(v unit) bool { return v.Has(leader) && v.able() && v.beside(u) }) > 0 {
		need -= 30
	}
	return need
}
