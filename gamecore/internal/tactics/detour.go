package tactics

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// berth is the room that is left in going round a hazard.
const berth = physics.Inch

// detour finds a model's way round a hazard, by one or two corners of the box that holds it.
type detour struct {
	*Mind
	hazard hazard
	u      *member
}

// toward returns where to make for on a leg: its end, or else a corner. It reports false if there is no way round.
func (d detour) toward(leg Leg) (next physics.Point, ok bool) {
	here := d.u.Base.At
	area, fixed := d.scenario.BoxRound(d.hazard.Hazard)
	if !fixed || leg.Flow == nil || d.inside(here) || d.inside(leg.End) || d.cost(here, leg.End) < noWay {
		return leg.End, true
	}
	corners := slices.DeleteFunc(area.Grown(berth).Corners(), func(at physics.Point) bool { return !d.game.Terrain().Fits(d.on(at)) })
	least := noWay
	for _, first := range corners {
		rest := d.cost(first, leg.End)
		for _, second := range corners {
			rest = min(rest, d.cost(first, second)+d.cost(second, leg.End))
		}
		if whole := d.cost(here, first) + rest; whole < least && first.Dist(here) > berth {
			least = whole
			next = first
		}
	}
	return next, least < noWay
}

func (d detour) on(at physics.Point) physics.Base {
	return physics.Base{At: at, Radius: d.u.Base.Radius}
}

func (d detour) inside(at physics.Point) bool {
	return d.scenario.Springs(d.hazard.Hazard, d.u.Model, d.on(at))
}

// cost is the length of the way between two spots, or noWay if that runs through the hazard.
func (d detour) cost(from, to physics.Point) (length physics.Length) {
	var trail []physics.Waypoint
	if !d.game.Terrain().Straight(d.on(from), to, physics.Gait{}) {
		leg := NewWay(d.game, d.on(to), d.u.Base.Radius, d.rules.Tolls(d.u.ID)).From(d.on(from))
		if leg.Flow == nil {
			return noWay
		}
		trail = leg.Flow.Trail(nil, from, noWay)
	}
	for _, w := range append(trail, physics.Waypoint{At: to}) {
		for gone := physics.Length(0); gone < from.Dist(w.At); gone += physics.Inch {
			if d.inside(from.Toward(w.At, gone)) {
				return noWay
			}
		}
		length += from.Dist(w.At)
		from = w.At
	}
	return length
}

// goRoundHazards sends the model to a corner of the first that lies across its way, in place of its errand.
func (d *Decision) goRoundHazards(u *member) {
	for _, h := range d.hazards {
		next, ok := detour{d.Mind, h, u}.toward(d.here)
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
