package tactics

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// Errand is a model's part in a lead.
type Errand struct {
	scenario.Lead
	Role Role
}

// Role is a kind of part.
type Role uint8

// The roles.
const (
	Idler  Role = iota // has no lead
	Doer               // is one of the few whom the lead needs
	Escort             // goes along with those
	Hunter             // attacks, with everyone else
	Leaver             // goes where everyone is to go
)

// wayTo returns a model's way to a lead.
func (m *Mind) wayTo(l *scenario.Lead, u *member) *Way {
	goal := l.Base()
	if piece := m.scenario.PieceToTouch(l, u.Base); piece != 0 {
		from := m.middle
		goal.At = m.game.Layout.Table.Nearest(from, piece).Toward(from, u.Base.Radius+physics.Inch/4)
	}
	tolls := m.rules.Tolls(u.ID)
	way := NewWay(m.game, goal, u.Base.Radius, tolls)
	if l.Within == 0 || way.From(u.Base).Open() {
		return way
	}
	// One who is shut in may be near enough from outside.
	for _, at := range move.Ranked(move.Ring(goal.At, l.Within+u.Base.Radius, 8), m.middle.Dist) {
		if outside := NewWay(m.game, physics.Base{At: at, Level: goal.Level}, u.Base.Radius, tolls); outside.From(u.Base).Open() {
			return outside
		}
	}
	return way
}

// Itinerary lists where a model has yet to go, for an enemy that would be there first.
func (m *Mind) Itinerary(id gamecore.ModelID) (stops []physics.Point) {
	u := m.member(id)
	if e := &u.errand; e.Role != Idler && e.Role != Hunter && (e.Deed == scenario.Leave || !m.scenario.Reached(&e.Lead, u.Base)) && (e.Piece == 0 || e.Deed != scenario.GoThere) {
		stops = append(stops, e.At)
	}
	if m.exit != nil && !slices.Contains(stops, m.exit.At) {
		stops = append(stops, m.exit.At)
	}
	return stops
}

// assign gives every model its errand.
func (m *Mind) assign() {
	if m.assigned {
		return
	}
	m.assigned = true
	m.muster()
	if len(m.troop) == 0 {
		return
	}
	leads := m.chooseLeads()
	m.assignDoers(leads)
	for i := range m.troop {
		if u := &m.troop[i]; u.errand.Role == Idler {
			u.errand = m.otherErrand(u, leads)
		}
	}
}

// chooseLeads settles on an exit, and returns what is to be done before leaving by it.
func (m *Mind) chooseLeads() []scenario.Lead {
	leads := m.rules.Leads(m, m.scenario.Leads(m.Side))
	openings := m.scenario.Openings(m.Side)
	m.chases = m.scenario.LeadsHaveConditions() || slices.ContainsFunc(leads, func(l scenario.Lead) bool { return l.Model != 0 })
	m.chooseExit(leads)
	runs := m.exit != nil && (m.cutsAndRuns || m.outOfTime())
	leads = slices.DeleteFunc(leads, func(l scenario.Lead) bool {
		return l.Deed == scenario.Leave || l.Exit != nil && l.Exit != m.exit.Exit || l.Exit == nil && runs
	})
	if len(openings) == 0 {
		return leads
	}
	all := len(leads)
	leads = slices.DeleteFunc(leads, func(l scenario.Lead) bool { return m.isShut(&l) })
	if len(leads) < all || m.exit != nil && m.isShut(m.exit) {
		leads = append(leads, slices.DeleteFunc(openings, func(l scenario.Lead) bool { return m.isShut(&l) || slices.Contains(leads, l) })...)
	}
	return leads
}

// isShut reports whether the terrain keeps all of the troop from a lead.
func (m *Mind) isShut(l *scenario.Lead) bool {
	way := m.wayTo(l, &m.troop[0])
	return !slices.ContainsFunc(m.troop, func(u member) bool { return m.scenario.Reached(l, u.Base) || way.From(u.Base).Open() })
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
			cost = max(cost, m.rules.Fighter(first.ID).Pace/2*physics.Length(m.scenario.TurnsToWait(exit.Exit)))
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
	pace := m.rules.Fighter(m.troop[0].ID).Pace * 2 / 3
	return physics.Length(m.turnsLeft()-1)*pace < m.middle.Dist(m.exit.At)+pace/2
}

// assignDoers pairs leads with models, the soonest done first.
func (m *Mind) assignDoers(leads []scenario.Lead) {
	type pair struct {
		lead int
		u    *member
		cost physics.Length
	}
	var pairs []pair
	for i := range leads {
		l := &leads[i]
		if l.Heads == 0 {
			continue
		}
		way := m.wayTo(l, &m.troop[0])
		for j := range m.troop {
			if u := &m.troop[j]; m.scenario.Suits(l, u.Model) && m.rules.Fighter(u.ID).Pace > 0 {
				pairs = append(pairs, pair{i, u, m.costFor(l, way, u)})
			}
		}
	}
	heads := make([]int, len(leads))
	begun := 0
	for _, p := range move.Ranked(pairs, func(p pair) physics.Length { return p.cost }) {
		l := &leads[p.lead]
		if p.u.errand.Role != Idler || heads[p.lead] == l.Heads || heads[p.lead] == 0 && begun > 0 && m.oneByOne && l.By == 0 {
			continue
		}
		p.u.errand = Errand{*l, Doer}
		heads[p.lead]++
		begun++
	}
}

// costFor ranks a model for a lead. A carrier has no choice, and one that is there stays.
func (m *Mind) costFor(l *scenario.Lead, way *Way, u *member) physics.Length {
	const usualPace = 12 * physics.Inch
	switch {
	case l.By != 0:
		return -2 * noWay
	case m.scenario.Reached(l, u.Base):
		return -noWay - physics.Length(u.Hits)
	}
	walk := int64(way.From(u.Base).Cost) * int64(usualPace) / int64(max(m.rules.Fighter(u.ID).Pace, physics.Inch))
	return physics.Length(walk) - tenths(m.Weights.Toughness*u.Hits)
}

// otherErrand is that of a model which no lead needs by name: whichever is nearest of what all are to do, and else to escort a doer, or leave.
func (m *Mind) otherErrand(u *member, leads []scenario.Lead) (best Errand) {
	consider := func(l *scenario.Lead, role Role, from physics.Point) {
		if best.Role == Idler || from.Dist(l.At) < from.Dist(best.At) {
			best = Errand{*l, role}
		}
	}
	for i := range leads {
		switch l := &leads[i]; {
		case l.Heads > 0 || !m.scenario.Suits(l, u.Model):
		case l.Deed == scenario.Attack:
			consider(l, Hunter, m.middle)
		default:
			consider(l, Leaver, m.middle)
		}
	}
	if best.Role != Idler {
		return best
	}
	for i := range m.troop {
		if e := &m.troop[i].errand; e.Role == Doer && (e.Deed != scenario.Bring || m.exit == nil || e.At != m.exit.At) {
			consider(&e.Lead, Escort, u.Base.At)
		}
	}
	if best.Role == Idler && m.exit != nil {
		return Errand{*m.exit, Leaver}
	}
	return best
}
