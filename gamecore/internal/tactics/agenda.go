package tactics

import (
	"slices"

	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// chooseLeads settles on an exit, and returns what is to be done before leaving by it.
func (m *Mind) chooseLeads() []scenario.Lead {
	m.agenda = m.scenario.Agenda(m.Side)
	leads := m.rules.Leads(m, slices.Clone(m.agenda.Leads))
	for i := range leads {
		leads[i].BringNear(m.middle)
	}
	m.chooseExit(leads)
	m.runs = m.exit != nil && (m.cutsAndRuns || m.outOfTime())
	leads = slices.DeleteFunc(leads, func(l scenario.Lead) bool {
		return l.Deed == scenario.Leave || l.Exit != nil && l.Exit != m.exit.Exit || l.Exit == nil && m.runs
	})
	leads = distinct(m.heedHazards(m.openUp(leads)))
	m.chases = m.agenda.Restless || slices.ContainsFunc(leads, func(l scenario.Lead) bool {
		return l.Model != 0 && m.game.Board.Model(l.Model).Side != m.Side
	})
	return leads
}

// distinct keeps one of the leads to each thing, however many ends it serves.
func distinct(leads []scenario.Lead) []scenario.Lead {
	kept := leads[:0]
	for _, l := range leads {
		if !slices.ContainsFunc(kept, func(old scenario.Lead) bool { return old.Covers(&l) }) {
			kept = append(slices.DeleteFunc(kept, func(old scenario.Lead) bool { return l.Covers(&old) }), l)
		}
	}
	return kept
}

// openUp puts the leads that would unlock something in the place of those that are locked away.
func (m *Mind) openUp(leads []scenario.Lead) []scenario.Lead {
	openings := m.scenario.Openings(m.Side)
	if len(openings) == 0 {
		return leads
	}
	all := len(leads)
	leads = slices.DeleteFunc(leads, func(l scenario.Lead) bool { return m.isShut(&l) })
	if len(leads) < all || m.exit != nil && (m.isShut(m.exit) || !m.runs && m.isAnyoneLockedIn()) {
		leads = append(leads, slices.DeleteFunc(openings, func(l scenario.Lead) bool { return m.isShut(&l) || slices.Contains(leads, l) })...)
	}
	return leads
}

// isShut reports whether the terrain keeps from a lead all who could do it.
func (m *Mind) isShut(l *scenario.Lead) bool {
	way := m.wayTo(l, &m.troop[0])
	return !slices.ContainsFunc(m.troop, func(u member) bool { return m.scenario.Suits(l, u.Model) && m.canGet(l, way, &u) })
}

func (m *Mind) isAnyoneLockedIn() bool {
	way := m.wayTo(m.exit, &m.troop[0])
	return slices.ContainsFunc(m.troop, func(u member) bool { return !m.canGet(m.exit, way, &u) })
}

func (m *Mind) canGet(l *scenario.Lead, way *Way, u *member) bool {
	return m.scenario.Reached(l, u.Base) || way.From(u.Base).Open()
}

// chooseExit takes the one that is soonest reached with all that it needs.
func (m *Mind) chooseExit(leads []scenario.Lead) {
	var exits []scenario.Lead
	for _, l := range leads {
		if l.Deed == scenario.Leave {
			exits = append(exits, l)
		}
	}
	if len(exits) == 0 {
		return
	}
	first := &m.troop[0]
	move.Ranked(exits, func(exit scenario.Lead) physics.Length {
		way := m.wayTo(&exit, first)
		cost := way.From(first.Base).Cost
		for i := range leads {
			if l := &leads[i]; exit.Exit != nil && l.Exit == exit.Exit && l.Deed != scenario.Leave && l.Deed != scenario.Bring {
				cost = max(cost, m.wayTo(l, first).From(first.Base).Cost+l.At.Dist(exit.At)) + physics.Inch
			}
		}
		if exit.Exit != nil {
			cost = max(cost, m.pace()/2*physics.Length(m.scenario.TurnsToWait(exit.Exit)))
		}
		return cost
	})
	m.exit = &exits[0]
	if m.otherExit && len(exits) > 1 {
		m.exit = &exits[1]
	}
}

// outOfTime reports whether the troop must make for its exit now.
func (m *Mind) outOfTime() bool {
	pace := m.pace() * 2 / 3
	return physics.Length(m.turnsLeft()-1)*pace < m.middle.Dist(m.exit.At)+pace/2
}

// pace is that of the first of the troop who can move.
func (m *Mind) pace() physics.Length {
	for i := range m.troop {
		if pace := m.rules.Fighter(m.troop[i].ID).Pace; pace > 0 {
			return pace
		}
	}
	return 0
}

// wayTo returns a model's way to a lead.
func (m *Mind) wayTo(l *scenario.Lead, u *member) *Way {
	goal := l.Base()
	if piece := m.scenario.PieceToTouch(l, u.Base); piece != 0 {
		from := m.middle
		goal.At = m.game.Layout.Table.Nearest(from, piece).Toward(from, u.Base.Radius+physics.Inch/4)
	}
	tolls := m.rules.Tolls(u.ID)
	way := NewWay(m.game, goal, u.Base.Radius, tolls)
	if !l.Roomy() || way.From(u.Base).Open() {
		return way
	}
	// One way back serves to try them all.
	back := NewWay(m.game, u.Base, u.Base.Radius, tolls)
	for _, spot := range move.Ranked(m.scenario.Footholds(l, u.Base.Radius), func(b physics.Base) physics.Length { return m.middle.Dist(b.At) }) {
		if back.From(spot).Open() {
			return NewWay(m.game, spot, u.Base.Radius, tolls)
		}
	}
	return way
}
