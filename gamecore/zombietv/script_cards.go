package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tactics"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// survivorCards plays an Event or a Scavenge card whose moment has come.
func (m mind) survivorCards(q *gamecore.Question) (gamecore.Answer, bool) {
	for id := range m.held(survivors, catalogue.EventDeck) {
		rule := m.Board.Card(id).Rule
		if m.mayPlayEvent(id) == "" && (m.eager && rule != "desperate-last-stand" || m.eventWanted(rule)) {
			return gamecore.Answer{Verb: playEvent, Card: id}, true
		}
	}
	for i := range m.Board.Cards {
		c := &m.Board.Cards[i]
		if c.Place != gamecore.InHand || c.Side != survivors || c.Deck != catalogue.ScavengeDeck {
			continue
		}
		for u := range m.inPlay(survivors) {
			if !u.ThisTurn.Carded && m.itemWanted(c.Rule, u, u.ID == q.Model) {
				if a, ok := m.playOn(u, c.ID); ok {
					return a, true
				}
			}
		}
	}
	return gamecore.Answer{}, false
}

// interject answers an aside: a Heroic Surge for one who is mobbed, and Smelling
// Salts before a test for being Shaken.
func (m mind) interject() gamecore.Answer {
	pass := gamecore.Answer{Verb: gamecore.Done}
	if m.commander() == zombies {
		return pass
	}
	for u := range m.inPlay(survivors) {
		if m.Board.Acting == zombies && u.canSurge() && len(m.foes(u)) > 1 {
			m.explain("A Heroic Surge is for when more than one enemy is in contact.")
			return gamecore.Answer{Verb: surge, Model: u.ID}
		}
		if !u.stunned() {
			continue
		}
		if salts := m.playable(u, "smelling-salts"); salts != 0 {
			m.explain("One who is stunned is easy prey, and counts as lost.")
			return gamecore.Answer{Verb: useItem, Model: u.ID, Card: salts}
		}
	}
	return pass
}

func (m mind) eventWanted(id gamecore.RuleID) bool {
	pressed := func() int { return m.count(survivors, func(u unit) bool { return m.threats(u.Base) > 0 }) }
	switch id {
	case "man-the-barricades":
		return true
	case "state-of-decay":
		return pressed() > 0
	case stirringSpeech:
		return m.current() == nil && pressed() > 2
	case "sewer-rats":
		return m.current() == nil && m.count(survivors, m.isLeaving) > 0 && pressed() > 0
	}
	return false
}

func (m mind) isLeaving(u unit) bool { return m.shared.Errand(u.ID).Deed == scenario.Leave }

// itemWanted reports whether a card would be well spent on a model. up is set if
// that model is about to act.
func (m mind) itemWanted(id gamecore.RuleID, u unit, up bool) bool {
	switch id {
	case "smelling-salts":
		return u.stunned()
	case "lucky-coin":
		return m.luck() <= m.FullLuck-2
	case "box-of-shells":
		return u.Stalled != 0
	}
	if !up {
		return false
	}
	switch id {
	case "first-aid-kit":
		return u.Hits < u.MaxHits && (m.indoors(u) || m.threats(u.Base) == 0)
	case "hammer-and-nails":
		return m.indoors(u) && m.threats(u.Base) > 0
	case "flashlight":
		return u.canAim() && !u.ThisTurn.Fired
	case "molotov-card":
		return !u.canAim() && m.threats(u.Base) > 2
	case "dynamite":
		return m.actionsLeft(u) >= fullActions && m.worthBlasting(u)
	case "black-coffee":
		return m.isActive(u) && m.threats(u.Base) > 1
	case "running-shoes":
		return m.shared.Errand(u.ID).Role == tactics.Doer && !m.isActive(u)
	case alarmClock:
		return m.threats(u.Base) > 2
	}
	return false
}

// playOn returns a legal way to play a card on a model.
func (m mind) playOn(u unit, id gamecore.CardID) (gamecore.Answer, bool) {
	it := m.book().itemOf(m.kindOf(id))
	if it.forms == nil {
		return gamecore.Answer{}, false
	}
	for _, a := range it.forms(m.game, u) {
		a.Verb, a.Model, a.Card = it.verb, u.ID, id
		if z, _ := m.nearest(zombies, u.Base); it.spot != nil && z != 0 {
			a.At = u.Base.At.Toward(m.Unit(z).Base.At, clockThrow) // behind them, so that they turn back
		}
		if m.Check(a) == "" {
			return a, true
		}
	}
	return gamecore.Answer{}, false
}

// chooseFor picks the models that an Event card affects. State of Decay takes
// those that are worth points, and of them the ones that would be hardest to reach.
func (m mind) chooseFor(q *gamecore.Question) gamecore.Answer {
	if q.Pick != nil && q.Card != 0 && m.Board.Card(q.Card).Rule == "dead-faint" {
		return m.chooseFainter(q)
	}
	if q.Pick == nil || m.Seats[q.Seat].Side != survivors || m.Unit(q.Pick.Among[0]).Side != zombies {
		return answerIf(q, true)
	}
	among := slices.Clone(q.Pick.Among)
	m.sortBy(among, func(z unit) int {
		if _, gap := m.nearest(survivors, z.Base); m.isQuarry(z) {
			return -1 - int(gap)
		}
		return 0
	})
	m.explain("These would be the most trouble to kill.")
	return gamecore.Answer{Verb: gamecore.Choose, Models: among[:q.Pick.Max]}
}

// chooseFainter spares those on whom most points ride, and those whom the dead could get at.
func (m mind) chooseFainter(q *gamecore.Question) gamecore.Answer {
	among := slices.Clone(q.Pick.Among)
	m.sortBy(among, func(u unit) int {
		return m.stakeOn(u) + int(u.Ratings) + 100*m.threats(u.Base) + 3*scenario.Point*m.burden(u)
	})
	m.explain("Least rides on this one.")
	return gamecore.Answer{Verb: gamecore.Choose, Models: among[:1]}
}
