package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
)

// watch is the test that kept a list of conditions from holding when it was last judged, or
// nil if it has yet to be judged. The list is judged again only once that test could have
// come to hold, so most triggers cost a step next to nothing. It never changes a result.
type watch struct {
	test   *test
	topics tabletop.Topics
}

// watches run parallel to the story's lists. A copy of a game starts without them.
type watches struct{ triggers, objectives, shown []watch }

// startWatching makes sure that the game's changes are being gathered.
func (s *Scenario) startWatching() {
	if s.game.Changes != nil {
		return
	}
	s.game.Changes = &tabletop.Changes{Topics: tabletop.AllTopics, Anyone: true}
	blank := func(n int) []watch { return slices.Repeat([]watch{{topics: tabletop.AllTopics}}, n) }
	s.watches = watches{blank(len(s.story.triggers)), blank(len(s.story.objectives)), blank(len(s.story.shown))}
}

// cameTrue reports whether a list of conditions holds. After that it is watched no more.
func (s *Scenario) cameTrue(list tests, w *watch) bool {
	if w.test != nil && !s.mayNowHold(w.test) {
		return false
	}
	*w = watch{test: s.unmet(list)}
	if w.test != nil {
		w.topics = w.test.topics
	}
	return w.test == nil
}

// mayNowHold reports whether the changes could have made a test hold that did not.
func (s *Scenario) mayNowHold(t *test) bool {
	changes := s.game.Changes
	switch {
	case changes.Topics&t.topics == 0:
		return false
	case t.Kind == maps.IfAny || t.Kind == maps.IfAll:
		return slices.ContainsFunc(t.parts, func(part test) bool { return s.mayNowHold(&part) })
	case changes.Anyone || changes.Topics&t.topics&^(tabletop.Positions|tabletop.Fates) != 0:
		return true
	}
	for _, id := range changes.Models {
		if s.helps(t, s.game.Board.Model(id)) {
			return true
		}
	}
	return false
}

// helps reports whether a model, as it now is, could be why a test holds.
func (s *Scenario) helps(t *test, m *gamecore.Model) bool {
	switch t.Kind {
	case maps.IfIn:
		return s.includes(t.who, m) && s.passes(t, m)
	case maps.IfNear, maps.IfSees:
		return s.includes(t.who, m) && s.passes(t, m) || s.includes(t.other, m) && s.anyRelatesTo(t, m)
	}
	return s.concerns(t, m)
}

func (s *Scenario) anyRelatesTo(t *test, other *gamecore.Model) bool {
	for m := range s.members(t.who) {
		if s.relates(t, m, other) {
			return true
		}
	}
	return false
}

// concerns reports whether a change to a model could change a test, either way.
func (s *Scenario) concerns(t *test, m *gamecore.Model) bool {
	switch t.Kind {
	case maps.IfHolds, maps.IfItemIn:
		return s.item(t).Carrier == m.ID
	case maps.IfNot, maps.IfAny, maps.IfAll:
		return slices.ContainsFunc(t.parts, func(part test) bool { return s.concerns(&part, m) })
	}
	// A change of fate can take a model out of a group.
	return s.game.Changes.Topics&tabletop.Fates != 0 || s.includes(t.who, m) || s.includes(t.other, m)
}
