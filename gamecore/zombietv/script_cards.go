package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tactics"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// survivorCards plays an Event or a Scavenge card whose moment has come, or takes a free attack.
func (m mind) survivorCards(q *gamecore.Question) (gamecore.Answer, bool) {
	if a, ok := m.survivorsEvent(); ok {
		return a, true
	}
	if a, ok := m.scavengeCard(q.Model); ok {
		return a, true
	}
	return m.joinIn()
}

// scavengeCard plays one on whoever needs it. up is the model that is about to act, if any is.
func (m mind) scavengeCard(up gamecore.ModelID) (gamecore.Answer, bool) {
	for id := range m.held(survivors, catalogue.ScavengeDeck) {
		rule := m.Board.Card(id).Rule
		for u := range m.inPlay(survivors) {
			if u.ThisTurn.Carded {
				continue
			}
			why := m.whyPlayAtOnce(rule, u)
			if why == "" && u.ID == up {
				why = m.whyPlayBeforeActing(rule, u)
			}
			if why == "" {
				continue
			}
			if a, ok := m.playOn(u, id); ok {
				m.explain(why)
				return a, true
			}
		}
	}
	return gamecore.Answer{}, false
}

// interject answers an aside. Its cards are for the moment before the zombies act, and for one who is stunned.
func (m mind) interject() gamecore.Answer {
	if m.hordeIsNext() && !m.shared.Blunt {
		if a, ok := m.survivorsEvent(); ok {
			return a
		}
		if a, ok := m.scavengeCard(0); ok {
			return a
		}
	}
	for u := range m.inPlay(survivors) {
		if m.Board.Acting == zombies && u.canSurge() && len(m.foes(u)) > 1 {
			m.explain("It is about to be mobbed, and a Heroic Surge lets it strike or get clear first.")
			return gamecore.Answer{Verb: surge, Model: u.ID}
		}
		if !u.stunned() {
			continue
		}
		if salts := m.playable(u, smellingSalts); salts != 0 {
			m.explain(m.whyPlayAtOnce(smellingSalts, u))
			return gamecore.Answer{Verb: useItem, Model: u.ID, Card: salts}
		}
	}
	return gamecore.Answer{Verb: gamecore.Done}
}

// whyPlayAtOnce is the reason to play a Scavenge card on a model now, whoever is to act, if there is any.
func (m mind) whyPlayAtOnce(rule gamecore.RuleID, u unit) string {
	switch {
	case rule == smellingSalts && u.stunned():
		return "One who is stunned is easy prey, and counts as lost."
	case rule == "lucky-coin" && m.luck() <= m.FullLuck-2:
		return "The Luck Pool has room for both points."
	case rule == "box-of-shells" && u.Stalled != 0:
		return "This clears the jam without an action."
	case rule == alarmClock && m.hordeIsNext() && m.threats(u.Base)-len(m.foes(u)) > 2:
		return "The zombies that are about to attack will go to the clock instead."
	}
	return ""
}

// whyPlayBeforeActing is the reason to play a Scavenge card on the model that is about to act, if there is any.
func (m mind) whyPlayBeforeActing(rule gamecore.RuleID, u unit) string {
	travels := func() bool { return m.hasFarToGo(u) && m.shared.Errand(u.ID).Role != tactics.Escort }
	switch {
	case rule == "first-aid-kit" && u.Hits < u.MaxHits && (m.indoors(u) || m.threats(u.Base) == 0 || u.Hits == 1):
		return "A Hit back is worth the action."
	case rule == "hammer-and-nails" && m.indoors(u) && m.threats(u.Base) > 0:
		return "The dead are at the walls, and this barricade costs no action."
	case rule == "molotov-card" && !u.canAim() && m.threats(u.Base) > 2:
		return "There is a crowd to throw it at."
	case rule == "dynamite" && m.actionsLeft(u) >= fullActions && m.worthBlasting(u):
		return "A crowd is closing in, and there is time to set it and run."
	case rule == "black-coffee" && m.isActive(u) && (m.threats(u.Base) > 1 || u.Rank != catalogue.Extra && travels() && m.threats(u.Base) > 0):
		return "The dead are close, and one more action will tell."
	case rule == "running-shoes" && !m.isActive(u) && travels() && (u.Rank != catalogue.Extra || m.burden(u) > 0):
		return "It has a long way to go, and both of its moves are still to come."
	}
	return ""
}

// lightFor plays the Flashlight before an order that is a shot. It serves one model a turn.
func (m mind) lightFor(order gamecore.Answer) (gamecore.Answer, bool) {
	if order.Verb != shoot && order.Verb != snapShot {
		return gamecore.Answer{}, false
	}
	u := m.Unit(order.Model)
	if card := m.playable(u, "flashlight"); card != 0 {
		m.explain("It takes away the penalty for shooting at night, and the card is kept.")
		return m.playOn(u, card)
	}
	return gamecore.Answer{}, false
}

// playOn returns a legal way to play a card on a model.
func (m mind) playOn(u unit, id gamecore.CardID) (gamecore.Answer, bool) {
	it := m.book().itemOf(m.kindOf(id))
	for _, a := range it.forms(m.game, u) {
		a.Verb, a.Model, a.Card = it.verb, u.ID, id
		if it.spot != nil {
			a.At = m.spotForClock(u)
		}
		if m.Check(a) == "" {
			return a, true
		}
	}
	return gamecore.Answer{}, false
}

// spotForClock is the one that draws most of the dead, well away from the living.
func (m mind) spotForClock(u unit) (best physics.Point) {
	const bearings = 12
	most := -1
	for _, at := range move.Ring(u.Base.At, clockThrow, bearings) {
		clearance := min(m.GapTo(survivors, physics.Base{At: at}), near)
		if drawn := len(m.inEarshot(at)) * int(clearance); drawn > most && m.maySetClock(u, at) == "" {
			best = at
			most = drawn
		}
	}
	return best
}
