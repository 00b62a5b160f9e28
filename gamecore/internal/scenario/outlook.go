package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// hopeless reports whether some tests can no longer all hold.
func (s *Scenario) hopeless(list tests) bool {
	for i := range list {
		if s.stays(&list[i], false) {
			return true
		}
	}
	return false
}

// stays reports whether a test holds for good, or fails for good.
func (s *Scenario) stays(t *test, holding bool) bool {
	switch t.Kind {
	case maps.IfNot:
		return s.stays(&t.parts[0], !holding)
	case maps.IfAll, maps.IfAny:
		// One part settles it if the test wants any, or fails for any.
		byOne := holding == (t.Kind == maps.IfAny)
		return byOne == slices.ContainsFunc(t.parts, func(part test) bool { return s.stays(&part, holding) == byOne })
	case maps.IfIn, maps.IfNear, maps.IfSees, maps.IfHolds:
		return !holding && s.tooFewLeft(t)
	case maps.IfEscaped:
		if !holding {
			return s.tooFewLeft(t)
		}
	case maps.IfItemIn, maps.IfCounter:
		return false
	}
	return holding && s.holds(t)
}

// tooFewLeft reports whether a test needs more of the living, or of the models with an id, than are left.
func (s *Scenario) tooFewLeft(t *test) bool {
	if t.who.by == byKind || t.who.by == bySide && s.game.Sides[t.who.side].Undead {
		return false
	}
	lost, left := 0, 0
	for m := range s.members(t.who) {
		if s.lost(m) {
			lost++
		} else {
			left++
		}
	}
	return lost > 0 && left+len(s.waitingFor(t.who)) < max(t.Number, 1)
}

// waitingFor lists the posts that would add to a side, if they joined.
func (s *Scenario) waitingFor(g group) (posts []maps.ID) {
	for _, n := range s.Plot.Named {
		if m := s.game.Board.Model(n.Model); g.by == bySide && m.Side == g.side && m.Posture == gamecore.Bystander {
			posts = append(posts, n.ID)
		}
	}
	return posts
}

// dueWithin reports whether a test holds, or will within some turns whatever is done.
func (s *Scenario) dueWithin(t *test, turns int) bool {
	p := s.progress(t)
	return p.Holds() || (t.Kind == maps.IfTurn || t.Kind == maps.IfFired && p.Have > 0) && p.Need-p.Have <= turns
}

// imminent reports whether some tests, all but one, will hold by the next turn.
func (s *Scenario) imminent(list tests, but *test) bool {
	for i := range list {
		if t := &list[i]; t != but && !s.dueWithin(t, 1) {
			return false
		}
	}
	return true
}
