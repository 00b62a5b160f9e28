package scenario

import (
	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Hazard is a place to keep out of, or a deed to leave undone.
type Hazard struct {
	// Cost is in thousandths of a point.
	Cost int
	// Passing is set if it will be over by the next turn.
	Passing bool
	// spring is the test that must not be met, of a trigger's or an objective's when. With none, blast is the place.
	spring *test
	when   tests
	blast  physics.Base
}

// Deadly reports whether a hazard would cost the game, or a life.
func (h *Hazard) Deadly() bool { return h.Cost >= decisive }

// strike is the ground that one of a trigger's actions will hit.
type strike struct {
	trigger int
	Hazard
}

// noteStrike lists an action that falls on whoever is in some place.
func (c compiler) noteStrike(trigger int, a *maps.Action) {
	t := &c.game.Episode.Triggers[trigger]
	h := Hazard{Cost: Point, Passing: !t.AtTurnsEnd()}
	switch {
	case a.Kind == maps.DoBlast:
		h.blast = physics.Base{At: c.game.FirstLayout.Zone(a.Zone).Centre(), Radius: a.Diameter / 2}
	case (a.Kind == maps.DoRemove || a.Kind == maps.DoRaise) && a.Zone != "":
		h.Cost = decisive
		h.spring = new(c.test(&maps.Condition{Kind: maps.IfIn, Who: a.Who, Zone: a.Zone, Number: 1}))
	default:
		return
	}
	c.strikes = append(c.strikes, strike{trigger, h})
}

// shunStrikes makes a hazard of the ground that is about to be hit.
func (k *tracker) shunStrikes() {
	for _, s := range k.story.strikes {
		if when := k.story.triggers[s.trigger]; k.mayFire(s.trigger) && k.takesUp(when) && k.imminent(when, nil) {
			k.Hazards = append(k.Hazards, s.Hazard)
		}
	}
}

// Springs reports whether a model would come to grief by a hazard, if it stood on a spot.
func (s *Scenario) Springs(h *Hazard, m *gamecore.Model, b physics.Base) bool {
	t := h.spring
	if t == nil {
		return physics.Within(h.blast, b, 0)
	}
	moved := *m
	moved.Base = b
	switch {
	case t.Kind != maps.IfIn && t.Kind != maps.IfNear && t.Kind != maps.IfSees:
		return false
	case s.includes(t.who, m):
		return s.passes(t, &moved) && (t.Number <= 1 || s.othersPass(t, m) >= t.Number-1)
	case !s.includes(t.other, m):
		return false
	}
	n := 0
	for other := range s.members(t.who) {
		if s.relates(t, other, &moved) {
			n++
		}
	}
	return n >= t.Number
}

func (s *Scenario) othersPass(t *test, m *gamecore.Model) int {
	if s.passes(t, m) {
		return s.headCount(t) - 1
	}
	return s.headCount(t)
}

// Risks reports whether a model would set off a hazard by doing what a lead asks.
func (s *Scenario) Risks(h *Hazard, m *gamecore.Model, l *Lead) bool {
	switch t := h.spring; {
	case t == nil:
	case t.Kind == maps.IfUsed || t.Kind == maps.IfHolds:
		return l.Item == s.item(t).ID && (l.Deed == Work || l.Deed == PickUp && s.includes(t.who, m))
	case t.Kind == maps.IfSearched:
		return l.search != nil && l.search.ID == t.Thing
	}
	there := l.Base()
	there.Radius = m.Base.Radius
	return l.Deed != Attack && s.Springs(h, m, there)
}

// BoxRound returns a box round a hazard, if it stays in one place.
func (s *Scenario) BoxRound(h *Hazard) (physics.Box, bool) {
	switch t := h.spring; {
	case t == nil:
		return physics.Around(h.blast.At).Grown(h.blast.Radius + physics.StandardRadius), true
	case t.Kind == maps.IfIn:
		return physics.Around(t.zone.Bounds()), true
	case t.Kind == maps.IfNear:
		for m := range s.members(t.other) {
			return physics.Around(m.Base.At).Grown(t.Within + m.Base.Radius + physics.StandardRadius), m.Posture == gamecore.Bystander
		}
	}
	return physics.Box{}, false
}

// Remedies lists what a side can do to make a hazard harmless.
func (s *Scenario) Remedies(h *Hazard, side gamecore.Side) []Lead {
	k := s.track(side)
	for i := range h.when {
		if t := &h.when[i]; t != h.spring {
			k.thwartAll(h.when, t)
		}
	}
	return k.Leads
}
