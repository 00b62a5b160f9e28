package tactics

import (
	"slices"

	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// pairing is a model that could be given a lead, by its index.
type pairing struct {
	lead int
	u    *member
	cost int64
}

// pair lists who could do each lead that needs only a few, the soonest done first.
func (m *Mind) pair(leads []scenario.Lead) []pairing {
	pairs := make([]pairing, 0, len(leads))
	for i := range leads {
		l := &leads[i]
		if l.Heads == 0 {
			continue
		}
		var way *Way
		if l.By == 0 || l.Later { // otherwise the one who is named goes first, however far it is
			way = m.wayTo(l, &m.troop[0])
		}
		for j := range m.troop {
			if u := &m.troop[j]; (l.By == 0 || l.By == u.ID) && m.scenario.Suits(l, u.Model) && m.rules.Fighter(u.ID).Pace > 0 {
				pairs = append(pairs, pairing{i, u, m.costFor(l, way, u)})
			}
		}
	}
	return move.Ranked(pairs, func(p pairing) int64 { return p.cost })
}

func (m *Mind) assignDoers(leads []scenario.Lead) {
	heads := make([]int, len(leads))
	begun := 0
	for _, p := range m.pair(leads) {
		l := &leads[p.lead]
		if p.u.errand.Role != Idler || heads[p.lead] == l.Heads || heads[p.lead] == 0 && begun > 0 && m.oneByOne && l.By == 0 {
			continue
		}
		p.u.errand = Errand{Lead: *l, Role: Doer}
		heads[p.lead]++
		begun++
	}
}

// assignDenials turns some of those whom no lead needs against the enemy's ends: at most
// half of a side that has ends of its own, and then none to stand guard.
func (m *Mind) assignDenials() {
	if len(m.agenda.Denials) == 0 || m.runs || m.Blunt {
		return
	}
	leads, spare := m.agenda.Denials, len(m.troop)
	if len(m.agenda.Leads) > 0 {
		leads = slices.DeleteFunc(slices.Clone(leads), func(l scenario.Lead) bool { return l.Deed == scenario.GoThere })
		spare /= 2
	}
	heads := make([]int, len(leads))
	for _, p := range m.pair(leads) {
		l := &leads[p.lead]
		if spare == 0 || heads[p.lead] == l.Heads || !m.mayTurnAside(p.u, l) {
			continue
		}
		p.u.errand = Errand{Lead: *l, Role: Doer, Denies: true}
		if l.Deed == scenario.Attack {
			p.u.errand.Role = Hunter
		}
		heads[p.lead]++
		spare--
	}
}

// mayTurnAside reports whether a model can be spared for a denial. One that strayed from a getaway would miss it.
func (m *Mind) mayTurnAside(u *member, l *scenario.Lead) bool {
	switch e := &u.errand; {
	case e.Role == Doer || e.Denies || m.isWard(u):
		return false
	case !l.InPassing || e.Role == Idler:
		return true
	case e.Deed == scenario.Leave && e.Exit != nil && e.Exit.Together:
		return false
	}
	return physics.Within(u.Base, l.Base(), m.rules.Fighter(u.ID).Strike)
}

// costFor ranks a model for a lead. A carrier has no choice, nor has one who is named, and one that is there stays.
func (m *Mind) costFor(l *scenario.Lead, way *Way, u *member) (cost int64) {
	const usualPace, rank = 12 * physics.Inch, 100 * int64(noWay)
	switch {
	case l.Later:
		cost = rank
	case l.By != 0:
		return -3 * rank
	case l.Personal():
		cost = -2 * rank
	case m.isWard(u):
		cost = 2 * rank
	}
	if m.scenario.Reached(l, u.Base) {
		return cost - int64(noWay) - int64(u.Hits)
	}
	walk := int64(way.From(u.Base).Cost) * int64(usualPace) / int64(max(m.rules.Fighter(u.ID).Pace, physics.Inch))
	return cost + walk - int64(tenths(m.Weights.Toughness*u.Hits))
}
