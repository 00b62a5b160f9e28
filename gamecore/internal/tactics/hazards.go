package tactics

import (
	"slices"

	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// hazard is one that the side heeds.
type hazard struct {
	*scenario.Hazard
	// price is how far out of its way a model would go, sooner than set it off.
	price physics.Length
}

const (
	// detourPerPoint prices a hazard, and hop one that must be crossed.
	detourPerPoint = 8 * physics.Inch
	hop            = 3 * physics.Inch
)

// heedHazards deals with each that stands between the troop and a lead. The side makes it harmless
// first if it can, and otherwise takes the harm, unless that is deadly.
func (m *Mind) heedHazards(leads []scenario.Lead) []scenario.Lead {
	for i := 0; i < len(m.agenda.Hazards) && !m.Blunt; i++ {
		h := hazard{Hazard: &m.agenda.Hazards[i]}
		h.price = detourPerPoint / scenario.Point * physics.Length(min(h.Cost, 10*scenario.Point))
		risks := func(l scenario.Lead) bool { return m.risks(h, &l) }
		bars := func(l scenario.Lead) bool { return risks(l) || m.cutsOff(h, &l) }
		if h.Passing || !m.anyLead(leads, bars) {
			m.hazards = append(m.hazards, h)
			continue
		}
		switch remedies := slices.DeleteFunc(m.scenario.Remedies(h.Hazard, m.Side), bars); {
		case len(remedies) > 0:
			leads = slices.DeleteFunc(leads, func(l scenario.Lead) bool { return bars(l) || slices.Contains(remedies, l) })
			leads = append(leads, remedies...)
		case h.Deadly():
			leads = slices.DeleteFunc(leads, risks)
		case m.anyLead(leads, risks):
			continue
		default:
			h.price = hop
		}
		m.hazards = append(m.hazards, h)
	}
	return leads
}

// anyLead reports whether one of some leads matches, or the one to the exit.
func (m *Mind) anyLead(leads []scenario.Lead, match func(scenario.Lead) bool) bool {
	return slices.ContainsFunc(leads, match) || m.exit != nil && match(*m.exit)
}

// risks reports whether all who could do a lead would set off a hazard by it.
func (m *Mind) risks(h hazard, l *scenario.Lead) bool {
	return !slices.ContainsFunc(m.troop, func(u member) bool { return m.scenario.Suits(l, u.Model) && !m.scenario.Risks(h.Hazard, u.Model, l) })
}

// cutsOff reports whether one of the troop has no way to a lead but through a hazard.
func (m *Mind) cutsOff(h hazard, l *scenario.Lead) bool {
	for i := range m.troop {
		u := &m.troop[i]
		if _, ok := (detour{m, h, u}).toward(m.wayTo(l, u).From(u.Base)); !ok {
			return true
		}
	}
	return false
}

// peril is the cost of the hazards on a spot.
func (d *Decision) peril(b physics.Base) (cost Value) {
	for _, h := range d.hazards {
		if d.scenario.Springs(h.Hazard, d.Model, b) {
			cost += max(d.drive, Value(d.Weights.Leave)).over(h.price)
		}
	}
	return cost
}
