package tactics

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// hazard is one that the side heeds.
type hazard struct {
	*scenario.Hazard
	// detour is how far out of its way a model would go, sooner than set it off.
	detour physics.Length
}

const (
	// detourPerPoint prices a hazard, and hop one that must be crossed.
	detourPerPoint = 8 * physics.Inch
	hop            = 3 * physics.Inch
	// berth is the room that is left in going round one.
	berth = physics.Inch
)

// heedHazards deals with each that stands between the troop and a lead. The side makes it harmless
// first if it can, and otherwise takes the harm, unless that is deadly.
func (m *Mind) heedHazards(leads []scenario.Lead) []scenario.Lead {
	for i := 0; i < len(m.agenda.Hazards) && !m.Blunt; i++ {
		h := hazard{Hazard: &m.agenda.Hazards[i]}
		h.detour = detourPerPoint / scenario.Point * physics.Length(min(h.Cost, 10*scenario.Point))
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
			h.detour = hop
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
		if _, ok := m.wayRound(h, &m.troop[i], m.wayTo(l, &m.troop[i]).From(m.troop[i].Base)); !ok {
			return true
		}
	}
	return false
}

// wayRound returns where a model should make for on a leg: its end, or else a corner of a hazard that lies across it.
func (m *Mind) wayRound(h hazard, u *member, leg Leg) (next physics.Point, ok bool) {
	area, fixed := m.scenario.BoxRound(h.Hazard)
	inside := func(at physics.Point) bool {
		return m.scenario.Springs(h.Hazard, u.Model, physics.Base{At: at, Radius: u.Base.Radius})
	}
	if !fixed || leg.Flow == nil || inside(u.Base.At) || inside(leg.End) || m.avoids(h, u, u.Base.At, leg.Flow) {
		return leg.End, true
	}
	corners := slices.DeleteFunc(area.Grown(berth).Corners(), func(at physics.Point) bool {
		return !m.game.Terrain().Fits(physics.Base{At: at, Radius: u.Base.Radius})
	})
	flowTo := func(at physics.Point) *physics.Flow {
		return NewWay(m.game, physics.Base{At: at}, u.Base.Radius, m.rules.Tolls(u.ID)).From(u.Base).Flow
	}
	cost := func(from physics.Point, flow *physics.Flow) physics.Length {
		if flow == nil || !m.avoids(h, u, from, flow) {
			return noWay
		}
		length, _ := flow.Cost(from)
		return length
	}
	least := noWay
	for _, first := range corners {
		rest := cost(first, leg.Flow)
		for _, second := range corners {
			rest = min(rest, cost(first, flowTo(second))+cost(second, leg.Flow))
		}
		if whole := cost(u.Base.At, flowTo(first)) + rest; whole < least && first.Dist(u.Base.At) > berth {
			least = whole
			next = first
		}
	}
	return next, least < noWay
}

// avoids reports whether the way from a spot along a flow keeps a model out of a hazard.
func (m *Mind) avoids(h hazard, u *member, from physics.Point, flow *physics.Flow) bool {
	trail := flow.Trail(nil, from, noWay)
	for _, w := range trail {
		for gone := physics.Length(0); gone < from.Dist(w.At); gone += physics.Inch {
			if m.scenario.Springs(h.Hazard, u.Model, physics.Base{At: from.Toward(w.At, gone), Radius: u.Base.Radius}) {
				return false
			}
		}
		from = w.At
	}
	return len(trail) > 0
}

// goRoundHazards sends the model to a corner of the first that lies across its way, in place of its errand.
func (d *Decision) goRoundHazards(u *member) {
	for _, h := range d.hazards {
		next, ok := d.wayRound(h, u, d.here)
		if !ok || next == d.here.End || d.Arrived() {
			continue
		}
		stop := scenario.Lead{Deed: scenario.GoThere, Mark: gamecore.Mark{At: next}}
		d.Errand = &Errand{Lead: stop, Role: Leaver, Detour: true}
		if u.errand.Role == Doer {
			d.Errand.Role = Doer
		}
		d.way = d.wayTo(&stop, u)
		d.here = d.way.From(u.Base)
		return
	}
}

// peril is the cost of the hazards on a spot.
func (d *Decision) peril(b physics.Base) (cost Value) {
	for _, h := range d.hazards {
		if d.scenario.Springs(h.Hazard, d.Model, b) {
			cost += max(d.drive, Value(d.Weights.Leave)).over(h.detour)
		}
	}
	return cost
}
