package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// survivorOrder gives the survivors' next order, by rules of thumb.
func (m mind) survivorOrder(q *gamecore.Question) gamecore.Answer {
	if a, ok := m.survivorCards(q); ok {
		m.explain("This card will not have a better moment.")
		return a
	}
	if q.Model == 0 {
		if a, ok := m.buyToken(survivors); ok {
			return a
		}
		if a, ok := m.secondWind(); ok {
			return a
		}
		return m.finished()
	}
	return m.orderFor(m.Unit(q.Model))
}

// scheme returns one survivor's next action, if it has anything to do.
func (m mind) scheme(u unit) (gamecore.Answer, bool) {
	return m.try(u,
		tactic{mind.seize, "This is what the episode is about."},
		tactic{mind.aid, "A friend needs the Medic."},
		tactic{mind.layCharge, "The crowd will be over this spot when the fuse runs out."},
		tactic{mind.brawl, "In melee, either strike the weakest enemy or get clear."},
		tactic{mind.rush, "A charge earns a free attack, and this one is worth the risk."},
		tactic{mind.snipe, "This is the most promising shot."},
		tactic{mind.hold, "There is time to strengthen the defences, or to search."},
		tactic{mind.reposition, "This spot best trades progress against the dead who could reach it."},
		tactic{mind.makeReady, "There is nothing more pressing to do."},
	)
}

// secondWind spends a Heroic Surge, once everyone has acted, on a model in danger.
func (m mind) secondWind() (gamecore.Answer, bool) {
	for u := range m.inPlay(survivors) {
		if u.canSurge() && m.threats(u.Base) > 2 && !m.indoors(u) {
			m.explain("It is in too much danger to wait for the next turn.")
			return m.firstLegal(gamecore.Answer{Verb: surge, Model: u.ID})
		}
	}
	return gamecore.Answer{}, false
}

// seize takes what is there for the taking.
func (m mind) seize(u unit) (gamecore.Answer, bool) {
	if m.Scenario.WayOut(u.Model) != nil {
		return m.firstLegal(gamecore.Answer{Verb: scenario.LeaveVerb, Model: u.ID})
	}
	for _, it := range m.Scenario.Items() {
		if it.Loose() && m.Scenario.AtItem(u.Model, &it) {
			return m.firstLegal(gamecore.Answer{Verb: scenario.TakeVerb, Model: u.ID, Item: it.ID})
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
		if scene := m.surroundings(u); m.actionsLeft(u) > 1 && physics.Within(u.Base, v.Base, m.allowance(u)) && m.danger(u, side) <= m.danger(u, u.Base.At) &&
			scene.Fits(u.baseAt(side)) && scene.Straight(u.Base, side, physics.Gait{}) {
			return m.firstLegal(moveTo(u, side))
		}
	}
	return gamecore.Answer{}, false
}

// brawl fights a zombie in contact, unless there is somewhere better to be.
func (m mind) brawl(u unit) (gamecore.Answer, bool) {
	foes := m.foes(u)
	weapons := u.meleeByMerit()
	if len(foes) == 0 || len(weapons) == 0 {
		return gamecore.Answer{}, false
	}
	m.sortBy(foes, func(z unit) int {
		switch {
		case m.isQuarry(z):
			return 0
		case z.stunned():
			return 100
		}
		return z.Hits + z.Stats[catalogue.Defence]
	})
	e, busy := m.errandOf(u)
	hurried := busy && e.urgent && !e.arrived
	outnumbered := (!m.indoors(u) || m.digsIn) && m.actionsLeft(u) == 1 && m.threats(u.Base) > u.Hits
	if hurried || m.underFuse(u.Base) || outnumbered && (!e.arrived || !e.urgent) {
		if a, ok := m.reposition(u); ok {
			return a, true
		}
	}
	// One strong blow beats two weak ones only against something very tough.
	if at := &u.Attacks[weapons[0]]; u.Has(greatStrength) && at.Str == 0 && m.actionsLeft(u) >= fullActions && m.Unit(foes[0]).Stats[catalogue.Defence] > at.Strength(u.strength()) {
		if a, ok := m.firstLegal(gamecore.Answer{Verb: flex, Model: u.ID}); ok {
			return a, true
		}
	}
	return m.firstLegal(m.swingOption(swing{by: u.ID, at: foes[0], slot: weapons[0], allOut: m.digsIn}).Answer)
}

// rush charges the quarry, or a zombie that can be dealt with in safety: one in
// the same room, or one that it can hit and then run from.
func (m mind) rush(u unit) (gamecore.Answer, bool) {
	e, busy := m.errandOf(u)
	weapons := u.meleeByMerit()
	if len(weapons) == 0 || busy && e.urgent && !e.arrived || m.mayMove(u) != "" {
		return gamecore.Answer{}, false
	}
	target, gap := m.nearest(zombies, u.Base)
	if e.quarry != 0 && m.Unit(e.quarry).InPlay() && physics.Within(u.Base, m.Unit(e.quarry).Base, m.allowance(u)) {
		if a, ok := m.firstLegal(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Target: e.quarry}); ok {
			return a, true
		}
	}
	if target == 0 || gap > m.allowance(u) || busy && e.urgent || m.evade {
		return gamecore.Answer{}, false
	}
	z := m.Unit(target)
	switch at := &u.Attacks[weapons[0]]; {
	case z.Has(unstableInnards) || at.Strength(u.strength()) < z.Stats[catalogue.Defence] || at.Hit > 4:
		return gamecore.Answer{}, false
	case m.indoors(u) && !m.indoors(z):
		return gamecore.Answer{}, false
	case !m.indoors(u) && (m.actionsLeft(u) < fullActions && m.threats(z.Base) > u.Hits || busy && !e.arrived && e.quarry == 0):
		return gamecore.Answer{}, false
	case !m.surroundings(u).Caught(template(u.Base, 2*near), z.Base):
		return gamecore.Answer{}, false
	}
	return m.firstLegal(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Target: target})
}

// makeReady uses a spare action to mend a weapon, get up, or search.
func (m mind) makeReady(u unit) (gamecore.Answer, bool) {
	for i := range u.Attacks {
		if u.Stalled.has(slot(i)) {
			return m.firstLegal(gamecore.Answer{Verb: clearJam, Variant: u.Attacks[i].Name, Model: u.ID})
		}
	}
	return m.firstLegal(gamecore.Answer{Verb: stand, Model: u.ID}, gamecore.Answer{Verb: search, Model: u.ID}, gamecore.Answer{Verb: mend, Model: u.ID})
}
