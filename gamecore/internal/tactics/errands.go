package tactics

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// Errand is a model's part in a lead.
type Errand struct {
	scenario.Lead
	Role Role
	// Denies is set if it is against the enemy's ends, and Detour if it is only a stop on the way round a hazard.
	Denies, Detour bool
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

// Itinerary lists where a model has yet to go, for an enemy that would be there first.
func (m *Mind) Itinerary(id gamecore.ModelID) (stops []physics.Point) {
	m.assignOwn()
	u := m.find(id)
	if e := &u.own; e.Role != Idler && e.Role != Hunter && (e.Deed == scenario.Leave || !m.scenario.Reached(&e.Lead, u.Base)) && (e.Piece == 0 || e.Deed != scenario.GoThere) {
		stops = append(stops, e.At)
	}
	if m.exit != nil && !slices.Contains(stops, m.exit.At) {
		stops = append(stops, m.exit.At)
	}
	return stops
}

// assign gives every model its errand.
func (m *Mind) assign() {
	m.assignOwn()
	if !m.denied {
		m.denied = true
		m.assignDenials()
	}
}

// assignOwn gives every model its part in the side's own leads.
func (m *Mind) assignOwn() {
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
		u := &m.troop[i]
		if u.errand.Role == Idler {
			u.errand = m.otherErrand(u, leads)
		}
		u.own = u.errand
	}
}

// otherErrand is that of a model which no lead needs by name: whichever is nearest of what all are to do, and else to escort a doer, or leave.
func (m *Mind) otherErrand(u *member, leads []scenario.Lead) (best Errand) {
	if m.isWard(u) && m.mayLeaveNow(u) {
		return Errand{Lead: *m.exit, Role: Leaver}
	}
	consider := func(l *scenario.Lead, role Role, from physics.Point) {
		if best.Role == Idler || from.Dist(l.At) < from.Dist(best.At) {
			best = Errand{Lead: *l, Role: role}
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
	if best.Role != Idler || m.exit == nil {
		return best
	}
	if ward := m.straggler(u); ward != nil {
		return m.waitFor(ward, u)
	}
	return Errand{Lead: *m.exit, Role: Leaver}
}

// waitFor goes back only for a ward who cannot come on: one who can would find its way blocked.
func (m *Mind) waitFor(ward *gamecore.Model, u *member) Errand {
	spot := u.Base
	if m.rules.Fighter(ward.ID).Pace == 0 {
		spot = ward.Base
	}
	return Errand{Lead: scenario.Lead{Deed: scenario.GoThere, Model: ward.ID, Mark: gamecore.Mark{At: spot.At}, Level: spot.Level}, Role: Escort}
}

func (m *Mind) isWard(u *member) bool { return slices.Contains(m.agenda.Wards, u.ID) }

// mayLeaveNow reports whether a model could walk to the exit, and leave by itself.
func (m *Mind) mayLeaveNow(u *member) bool {
	return m.exit != nil && m.exit.Exit != nil && !m.exit.Exit.Together && m.scenario.IsOpen(m.exit.Exit) && m.canGet(m.exit, m.wayTo(m.exit, u), u)
}

// straggler returns one who must get out, and whom a model would leave behind by going on to the exit.
func (m *Mind) straggler(u *member) *gamecore.Model {
	if m.runs || m.Blunt || m.isWard(u) {
		return nil
	}
	for _, id := range m.agenda.Wards {
		ward, pace := m.game.Board.Model(id), m.rules.Fighter(id).Pace
		if pace == 0 || ward.Base.At.Dist(m.exit.At) > max(u.Base.At.Dist(m.exit.At)+pace/2, pace) {
			return ward
		}
	}
	return nil
}
