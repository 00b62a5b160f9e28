package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// survivorOrder gives the survivors' next order, by rules of thumb.
func (m mind) survivorOrder(q *gamecore.Question) gamecore.Answer {
	if a, ok := m.survivorCards(q); ok && !m.shared.Blunt {
		return a
	}
	if q.Model == 0 {
		if a, ok := m.buyToken(survivors); ok {
			return a
		}
		if a, ok := m.secondWind(); ok && !m.shared.Blunt {
			return a
		}
		return m.finished()
	}
	a := m.orderFor(m.Unit(q.Model))
	why := m.why
	if a.Verb == skip && m.isLastToAct(m.Unit(q.Model)) {
		return m.finished()
	}
	if light, ok := m.lightFor(a); ok {
		return light
	}
	m.explain(why)
	return a
}

// isLastToAct reports whether a survivor's go is under way, and nothing could follow it in this phase.
func (m mind) isLastToAct(u unit) bool {
	_, buys := m.buyToken(survivors)
	return m.isActive(u) && !m.interrupted() && !buys && m.count(survivors, func(v unit) bool {
		return m.needsSurge(v) || !v.is(u) && m.actionsLeft(v) > 0
	}) == 0
}

// scheme returns one survivor's next action, if it has anything to do.
func (m mind) scheme(u unit) (gamecore.Answer, bool) {
	d := m.shared.Decide(u.ID)
	advice, ok := d.Deed(tactics.Verbs{Search: search, Break: smash})
	if !ok && !d.Blunt {
		if a, ok := m.try(u, tactic{mind.aid, "A friend needs the Medic."}, tactic{mind.layCharge, "The crowd will be over this spot when the fuse runs out."}); ok {
			return a, true
		}
	}
	if !ok {
		advice, ok = d.Best()
	}
	if ok || d.Blunt {
		m.explain(advice.Why)
		return advice.Answer, ok
	}
	m.explain(timeToSearch)
	return m.makeReady(u)
}

func (m mind) needsSurge(u unit) bool { return u.canSurge() && m.threats(u.Base) > 2 && !m.indoors(u) }

// secondWind spends a Heroic Surge, once everyone has acted, on a model in danger.
func (m mind) secondWind() (gamecore.Answer, bool) {
	for u := range m.inPlay(survivors) {
		if m.needsSurge(u) {
			m.explain("It is in too much danger to wait for the next turn.")
			return m.firstLegal(gamecore.Answer{Verb: surge, Model: u.ID})
		}
	}
	return gamecore.Answer{}, false
}

// aid has a Medic treat a friend, going to one who is a move away if it is safe to.
func (m mind) aid(u unit) (gamecore.Answer, bool) {
	if !u.Has(medic) {
		return gamecore.Answer{}, false
	}
	for v := range m.everyone(survivors) {
		if v.ID == u.ID || v.Hits == v.MaxHits || !v.InGame() || !v.InPlay() && v.FellOn < m.Board.Turn-1 {
			continue
		}
		if m.touching(u, v) {
			return m.firstLegal(gamecore.Answer{Verb: treat, Model: u.ID, Target: v.ID})
		}
		side := v.Base.At.Toward(u.Base.At, u.Base.Radius+v.Base.Radius+physics.Contact/2)
		if scene := m.surroundings(u); m.actionsLeft(u) > 1 && physics.Within(u.Base, v.Base, m.allowance(u)) && m.threats(u.baseAt(side)) <= m.threats(u.Base) &&
			scene.Fits(u.baseAt(side)) && scene.Straight(u.Base, side, physics.Gait{}) {
			return m.firstLegal(moveTo(u, side))
		}
	}
	return gamecore.Answer{}, false
}

// makeReady uses a spare action to mend a weapon, get up, or search while a find could be kept.
func (g *game) makeReady(u unit) (gamecore.Answer, bool) {
	for i := range u.Attacks {
		if u.Stalled.has(slot(i)) {
			return g.firstLegal(gamecore.Answer{Verb: clearJam, Variant: u.Attacks[i].Name, Model: u.ID})
		}
	}
	if a, ok := g.firstLegal(gamecore.Answer{Verb: stand, Model: u.ID}); ok || g.poolIsFull() {
		return a, ok
	}
	return g.firstLegal(gamecore.Answer{Verb: search, Model: u.ID}, gamecore.Answer{Verb: mend, Model: u.ID})
}
