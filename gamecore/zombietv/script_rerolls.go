package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/tactics"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// These decide what the survivors spend on changing a roll.

// changeRoll takes the first way of changing a roll that is worth its price.
func (m mind) changeRoll(q *gamecore.Question) gamecore.Answer {
	if q.Roll.Rule == catalogue.RuleOf(screamer) {
		a := m.chooseChange(q)
		m.explain("A scream gives a friend an action, so it is worth stifling only when nobody would hear.")
		return a
	}
	th := m.contested
	stake := m.stakeOf(th.test)
	for _, o := range q.Options {
		switch {
		case o.Debatable:
		case o.Habit == freeRerollHabit:
			m.explain("This re-roll costs nothing, and comes back next turn.")
			return o.Answer
		case o.Verb == applaud:
			m.explain(useItOrLoseIt)
			return o.Answer
		case o.Verb == rerollDie && stake*worth(th.bestProspect(survivors).gain)/worth(th.Die) >= m.priceOfLuck():
			m.explain("Enough rides on this roll to spend Luck on it.")
			return o.Answer
		}
	}
	m.explain("Too little rides on this roll. Luck is better kept for a wound.")
	return answerIf(q, false)
}

// stakeOf is what one point of a [verdict] on a test is worth. A pass is two points, and an inch is one.
func (m mind) stakeOf(t *test) worth {
	if t.kind == distanceRoll {
		if t.by == 0 || m.Unit(t.by).Side == zombies || m.shared.Errand(t.by).Role == tactics.Idler {
			return 0
		}
		return aHit / 25
	}
	if t.worth != nil {
		return m.worthOfPass(t)
	}
	return m.worthOfPass(t) / 2
}

// worthOfPass is the difference that a test makes.
func (m mind) worthOfPass(t *test) worth {
	const wounds, saves = certain * 2 / 3, certain * 2 / 5
	switch {
	case t.kind == woundRoll:
		return m.worthOfHit(m.Unit(t.against))
	case t.kind == hitRoll && t.side == survivors:
		return m.worthOfHit(m.Unit(t.against)).by(wounds)
	case t.kind == hitRoll:
		return m.worthOfHit(m.Unit(t.against)).by(saves) / 4 // the roll to wound is the better one to contest
	case t.kind == headShotRoll && m.isQuarry(m.Unit(t.against)):
		return 4 * aHit
	case t.kind == headShotRoll:
		return aHit / 12
	case t.by == 0 || t.against != 0:
		return aHit / 8
	case t.Rule == "stunned" || t.Rule == crashHelmet || t.nerve:
		return 2 * aHit
	case t.kind == statRoll || t.Rule == catalogue.RuleOf(bodyArmour):
		return m.worthOfHit(m.Unit(t.by)).by(saves)
	}
	return aHit / 4
}

// priceOfLuck rises as the pool empties, and falls to nothing as the game runs out.
func (m mind) priceOfLuck() worth {
	const horizon, lastPoint = 5, aHit * 3 / 4
	turns := min(m.Episode.End.Turns-m.Board.Turn+1, horizon)
	return lastPoint * worth(turns) / horizon / worth(max(m.luck(), 1))
}
