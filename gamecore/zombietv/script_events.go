package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tactics"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// These decide when the survivors play an Event card, and on whom.

// survivorsEvent plays one whose moment has come. Some are for the survivors' own
// phase, and the rest are best kept until the zombies are about to act.
func (m mind) survivorsEvent() (gamecore.Answer, bool) {
	if m.CardsThisTurn.EventBy[survivors] {
		return gamecore.Answer{}, false
	}
	for id := range m.held(survivors, catalogue.EventDeck) {
		if m.kindOf(id).Steps != nil || m.mayPlayEvent(id) != "" {
			continue
		}
		if why := m.whyPlayEvent(m.Board.Card(id).Rule); why != "" {
			m.explain(why)
			return gamecore.Answer{Verb: playEvent, Card: id}, true
		}
	}
	return m.bestComposed(survivors)
}

// whyPlayEvent is the reason to play one of the survivors' Events now, if there is any.
func (m mind) whyPlayEvent(rule gamecore.RuleID) string {
	opening := m.Board.Acting == survivors && m.Stage == actionStage && m.current() == nil
	switch {
	case m.eager && opening && rule != lastStand:
		return "Only one Event can be played each turn, so one that is kept may never be played."
	case rule == manTheBarricades && m.count(survivors, m.indoors) > m.count(survivors, unit.InPlay)/2:
		return "Most of the survivors are indoors, and each of them adds a barricade."
	case rule == stateOfDecay && m.hordeIsNext() && m.count(survivors, m.isPressed) > 0:
		return "The dead are about to attack, and this removes some of them first."
	case rule == stirringSpeech && opening && m.count(survivors, m.couldFight) > 2:
		return "Several survivors can attack this turn, and all of them get the bonus."
	case rule == sewerRats && opening && m.count(survivors, m.needsDrain) > 0:
		return "The drain takes them past the dead, and nearer to where they are going."
	case rule == sewerRats && m.hordeIsNext() && m.count(survivors, m.isCaughtHunting) > 0:
		return "The dead are about to attack, and the drain takes the survivors out of their reach."
	case rule == lastStand && opening && m.count(survivors, m.hasNothingToLose) > 0:
		return "One survivor is in the thick of it already, and gets an attack that cannot miss."
	}
	return ""
}

// hordeIsNext reports whether the zombies' phase is just beginning.
func (m mind) hordeIsNext() bool { return m.Board.Acting == zombies && m.Stage == tokensStage }

// isPressed reports whether any zombie is within a move of a survivor.
func (g *game) isPressed(u unit) bool { return g.threats(u.Base) > 0 }

func (m mind) couldFight(u unit) bool { return u.able() && m.GapTo(zombies, u.Base) <= m.allowance(u) }

// hasFarToGo reports whether a survivor on the ground has a good way still to go.
func (m mind) hasFarToGo(u unit) bool {
	e := m.shared.Errand(u.ID)
	return u.canTakeDrain() && e.Role != tactics.Idler && !m.Scenario.Reached(&e.Lead, u.Base) && u.Base.At.Dist(e.At) > near
}

// needsDrain reports whether a survivor has an errand that the rest wait for, or has the dead in its way.
func (m mind) needsDrain(u unit) bool {
	role := m.shared.Errand(u.ID).Role
	return m.hasFarToGo(u) && (role == tactics.Doer || role != tactics.Hunter && m.isPressed(u))
}

// isCaughtHunting reports whether the dead could get at a survivor who has yet to reach its quarry.
func (m mind) isCaughtHunting(u unit) bool {
	return m.shared.Errand(u.ID).Role == tactics.Hunter && m.hasFarToGo(u) && m.isPressed(u)
}

// hasNothingToLose reports whether a survivor is holding out in a melee, with its actions to come and no worse place to be moved to.
func (m mind) hasNothingToLose(u unit) bool {
	if m.actionsLeft(u) == 0 || !m.inMelee(u) || m.burden(u) > 0 || m.hasFarToGo(u) {
		return false
	}
	here := m.threats(u.Base)
	return !slices.ContainsFunc(m.Near(u.Model, zombies, 2*m.allowance(u)), func(z unit) bool { return m.threats(z.Base) > here })
}

// chooseFor picks the models that an Event card affects.
func (m mind) chooseFor(q *gamecore.Question) gamecore.Answer {
	if q.Pick == nil {
		m.explain("This is the weakest way into a building that the survivors are in.")
		return answerIf(q, true)
	}
	if m.kindOf(q.Card).Steps != nil {
		m.explain("The card does most with these.")
		return answerIf(q, true)
	}
	switch m.Board.Card(q.Card).Rule {
	case deadFaint:
		return m.pickBest(q, "This survivor is the easiest to do without.", func(u unit) int { return -m.costOfFainting(u) })
	case stateOfDecay:
		return m.pickBest(q, "These are the most dangerous of the zombies that could attack soon.", m.menaceOf)
	case sewerRats:
		return m.pickBest(q, "These matter most to winning, so they get the head start.", m.gainByDrain)
	}
	return m.pickBest(q, "This survivor is in the thick of it already.", func(u unit) int {
		if m.hasNothingToLose(u) {
			return int(certain) + u.Hits
		}
		return u.Hits - m.burden(u)*int(certain)
	})
}

// costOfFainting counts the points that ride on a survivor, and the dead who could get at it.
func (m mind) costOfFainting(u unit) int {
	cost := m.stakeOn(u) + 10*int(u.Ratings) + 100*m.threats(u.Base) + 3*scenario.Point*m.burden(u)
	if u.Has(helpMe) {
		cost += scenario.Point
	}
	return cost
}

// menaceOf rates a zombie by its cost, if it could get at anyone in its next phase, and by how near it is.
func (m mind) menaceOf(z unit) int {
	gap := m.GapTo(survivors, z.Base)
	if !z.able() {
		return -int(gap) - int(2*sewerLength)
	}
	rating := int(z.Ratings) * int(near) / 10
	if z.Has(fast) {
		rating += int(near)
	}
	return rating - int(gap)
}

func (m mind) gainByDrain(u unit) int {
	gain := m.stakeOn(u) + int(u.Ratings) + 100*m.threats(u.Base)
	switch {
	case !m.hasFarToGo(u):
		return m.threats(u.Base)
	case m.shared.Errand(u.ID).Role == tactics.Doer:
		return gain + 10*scenario.Point
	}
	return gain
}

// chooseRedraw decides on one of the other side's cards. The deck has one of each, so to keep a strong one is to deny it.
func (m mind) chooseRedraw(q *gamecore.Question) gamecore.Answer {
	var keeps bool
	switch m.Board.Card(q.Card).Rule {
	case sewerRats, stateOfDecay:
		keeps = true
	case deadFaint:
		keeps = m.holds(sewerRats)
	default:
		keeps = m.shared.Side == survivors && m.holds(sewerRats) && m.holds(stateOfDecay) && m.Board.Card(q.Card).Rule != breakingIn
	}
	if keeps {
		m.explain("While you hold this card the other side cannot have it, and it is still worth a re-roll.")
	} else {
		m.explain("A card of your own would do more than one re-roll.")
	}
	return answerIf(q, !keeps)
}

// holds reports whether the side has an Event in its hand.
func (m mind) holds(rule gamecore.RuleID) bool {
	for id := range m.held(m.shared.Side, catalogue.EventDeck) {
		if m.Board.Card(id).Rule == rule {
			return true
		}
	}
	return false
}
