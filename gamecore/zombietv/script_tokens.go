package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// buyToken spends Audience Appreciation on the model that most needs a token. A
// thinking zombie player keeps it for the dice, where it does more.
func (m mind) buyToken(side gamecore.Side) (gamecore.Answer, bool) {
	if m.applause(side) < encoreCost || m.interrupted() || side == zombies && !m.literal {
		return gamecore.Answer{}, false
	}
	waiting := m.byUrgency(side, m.which(side, func(u unit) bool { return u.awaitsToken() && (side == zombies || u.able()) }))
	if len(waiting) == 0 {
		return gamecore.Answer{}, false
	}
	m.explain("Audience Appreciation is lost if it is not spent this turn.")
	return gamecore.Answer{Verb: encore, Model: waiting[0]}, true
}

// allot places tokens where they buy most. The book takes the suggestion.
func (m mind) allot(q *gamecore.Question) gamecore.Answer {
	if m.literal {
		return answerIf(q, true)
	}
	among := slices.Clone(q.Pick.Among)
	m.sortBy(among, func(u unit) int {
		if u.Side == survivors {
			return -m.needOf(u, q.ID == askTokens)
		}
		_, gap := m.nearest(survivors, u.Base)
		switch {
		case m.hounds && u.has(fast):
			return int(gap/8 - near)
		case m.besieges && m.inMelee(u):
			return -int(3 * near)
		case m.besieges && m.atBarredGate(u):
			return -int(2 * near)
		case gap <= m.allowance(u):
			return int(gap - inches(u.Stats[strength]).length())
		case u.has(fast):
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
	if m.leadsFirst && u.Rank != extra {
		need += 150
	}
	if !opening {
		return need
	}
	if u.has(leader) && m.count(survivors, u.beside) > 0 {
		return need + 100
	}
	if !u.has(animal) && m.count(survivors, func(v unit) bool { return v.has(leader) && v.able() && v.beside(u) }) > 0 {
		need -= 30
	}
	return need
}
