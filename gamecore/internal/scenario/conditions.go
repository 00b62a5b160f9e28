package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// unmet returns the first of some tests that does not hold, or nil.
func (s *Scenario) unmet(list tests) *test {
	for i := range list {
		if !s.holds(&list[i]) {
			return &list[i]
		}
	}
	return nil
}

func (s *Scenario) holds(t *test) bool { return s.progress(t).Holds() }

func yesOrNo(holds bool) gamecore.Progress {
	if holds {
		return gamecore.Progress{Have: 1, Need: 1}
	}
	return gamecore.Progress{Need: 1}
}

// progress judges a test from the state alone.
func (s *Scenario) progress(t *test) gamecore.Progress {
	switch t.Kind {
	case maps.IfTurn:
		return gamecore.Progress{Have: s.game.Board.Turn, Need: t.Number}
	case maps.IfIn, maps.IfNear, maps.IfSees, maps.IfEscaped:
		return gamecore.Progress{Have: s.headCount(t), Need: t.Number}
	case maps.IfLost, maps.IfWounded:
		return gamecore.Progress{Have: s.headCount(t) + s.retiredOf(t.who), Need: t.Number}
	case maps.IfHolds:
		carrier := s.item(t).Carrier
		return yesOrNo(carrier != 0 && s.includes(t.who, s.game.Board.Model(carrier)))
	case maps.IfItemIn:
		return yesOrNo(s.itemIsIn(t))
	case maps.IfUsed:
		return yesOrNo(s.item(t).Used)
	case maps.IfSearched:
		return yesOrNo(slices.Contains(s.Plot.Visited, t.Thing))
	case maps.IfBroken:
		return yesOrNo(slices.ContainsFunc(t.pieces, s.isBroken))
	case maps.IfFired:
		if beat := s.Plot.Triggers[t.index]; beat.Times > 0 {
			return gamecore.Progress{Have: 1 + s.game.Board.Turn - beat.Turn, Need: 1 + t.Number}
		}
		return gamecore.Progress{Need: 1 + t.Number}
	case maps.IfWon:
		return yesOrNo(s.Plot.Objectives[t.index].Times > 0)
	case maps.IfCounter:
		return gamecore.Progress{Have: s.Plot.Counters[t.index], Need: t.Number}
	case maps.IfNot:
		return yesOrNo(s.unmet(t.parts) != nil)
	case maps.IfAny:
		return yesOrNo(slices.ContainsFunc(t.parts, func(part test) bool { return s.holds(&part) }))
	case maps.IfAll:
		return s.tally(t.parts)
	}
	panic("scenario: unknown condition " + t.Kind)
}

// tally counts the tests that hold. One that stands alone gives its own count.
func (s *Scenario) tally(list tests) gamecore.Progress {
	if len(list) == 1 {
		return s.progress(&list[0])
	}
	p := gamecore.Progress{Need: len(list)}
	for i := range list {
		if s.holds(&list[i]) {
			p.Have++
		}
	}
	return p
}

func (s *Scenario) headCount(t *test) (n int) {
	for m := range s.members(t.who) {
		if s.passes(t, m) {
			n++
		}
	}
	return n
}

// passes reports whether one of a test's own group does what it asks.
func (s *Scenario) passes(t *test, m *gamecore.Model) bool {
	switch t.Kind {
	case maps.IfIn:
		return m.TakesRoom() && t.zone.Holds(m.Base)
	case maps.IfNear, maps.IfSees:
		return m.TakesRoom() && s.relatesToAny(t, m)
	case maps.IfHolds:
		return s.item(t).Carrier == m.ID
	case maps.IfLost:
		return s.lost(m)
	case maps.IfWounded:
		return slices.Contains(s.Plot.Hurt, m.ID)
	case maps.IfEscaped:
		return m.Posture == gamecore.Escaped
	}
	return false
}

func (s *Scenario) relatesToAny(t *test, m *gamecore.Model) bool {
	for other := range s.members(t.other) {
		if s.relates(t, m, other) {
			return true
		}
	}
	return false
}

// relates reports whether a model is near another, or sees it. Only terrain hides one, and only the same level is near.
func (s *Scenario) relates(t *test, m, other *gamecore.Model) bool {
	switch {
	case m.ID == other.ID || !m.TakesRoom() || !other.TakesRoom():
		return false
	case t.Kind == maps.IfNear:
		return m.Base.Level == other.Base.Level && physics.Within(m.Base, other.Base, max(t.Within, physics.Contact))
	}
	return s.sees(m.Base, other.Base, t.Within)
}

// sees reports whether one base has a line of sight to another, within some distance unless that is zero.
func (s *Scenario) sees(from, to physics.Base, within physics.Length) bool {
	return (within == 0 || physics.Within(from, to, within)) && s.game.Terrain().Sight(from, to) != physics.Hidden
}

func (s *Scenario) itemIsIn(t *test) bool {
	switch it := s.item(t); {
	case it.Carrier != 0:
		return t.zone.Holds(s.game.Board.Model(it.Carrier).Base)
	case it.Gone:
		return s.deliveredIn(t.Thing, t.zone)
	default:
		return !it.Hidden && t.zone.Holds(it.Base())
	}
}

// deliveredIn reports whether an exit or a switch that needs an item is in a zone.
func (s *Scenario) deliveredIn(item maps.ID, zone *maps.Region) bool {
	e := s.game.Episode
	return slices.ContainsFunc(e.Exits, func(x maps.Exit) bool {
		return slices.Contains(x.Needs, item) && (x.Zone == zone.ID || zone.Holds(physics.StandardBase(s.ExitSpot(&x))))
	}) || slices.ContainsFunc(e.Switches, func(w maps.Switch) bool {
		return slices.Contains(w.Needs, item) && zone.Holds(physics.StandardBase(w.At))
	})
}

func (s *Scenario) isBroken(piece physics.PieceID) bool {
	gate := s.game.Board.Gate(piece)
	return gate != nil && gate.Broken || slices.Contains(s.game.Board.Cleared, piece)
}

// noteWounds adds to the list of those who have been hurt. It keeps them once they are healed.
func (s *Scenario) noteWounds() {
	for i := range s.game.Board.Models {
		if id := s.game.Board.Models[i].ID; s.host.Hurt(id) && !slices.Contains(s.Plot.Hurt, id) {
			s.Plot.Hurt = append(s.Plot.Hurt, id)
		}
	}
}
