package scenario

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
)

// OpenTurn fires the triggers that a new turn sets off, at once. It is for rules that
// ask a question in the step that begins a turn. Models may enter.
func (s *Scenario) OpenTurn() { s.tell() }

// CloseTurn has the triggers that wait for the end of a turn judged, once the present step is over.
func (s *Scenario) CloseTurn() { s.Plot.Closing = len(s.story.triggers) }

// tell fires the triggers and settles the objectives, until nothing more happens. That
// must come: a trigger that can fire again is judged only once a turn.
func (s *Scenario) tell() {
	if len(s.story.triggers)+len(s.story.objectives) == 0 && !s.story.countsWounds || s.game.Board.Turn == 0 {
		return
	}
	s.startWatching()
	for !s.waitsForPlacing() {
		if s.game.Changes.Topics&tabletop.Fates != 0 && s.story.countsWounds {
			s.noteWounds()
		}
		if !s.fireDue() && !s.settleObjectives() && !s.fireNextAtTurnsEnd() {
			s.game.Changes.Reset()
			return
		}
	}
}

// waitsForPlacing reports whether a player has yet to say where some models stand.
func (s *Scenario) waitsForPlacing() bool { return s.Placing() && !s.Over() }

// fireDue fires, in the file's order, the triggers whose conditions hold. It reports whether there were any.
func (s *Scenario) fireDue() (fired bool) {
	for i := range s.watches.triggers {
		w := &s.watches.triggers[i]
		switch {
		case w.topics&s.game.Changes.Topics == 0:
		case s.Plot.Triggers[i].Times > 0 || s.game.Episode.Triggers[i].AtTurnsEnd():
			w.topics = 0
		case s.waitsForPlacing():
			return fired
		case s.cameTrue(s.story.triggers[i], w):
			s.fire(i)
			fired = true
		}
	}
	return fired
}

// fireNextAtTurnsEnd goes on through the triggers that wait for the end of a turn, until one fires. It reports whether one did.
func (s *Scenario) fireNextAtTurnsEnd() bool {
	for s.Plot.Closing > 0 {
		i := len(s.story.triggers) - s.Plot.Closing
		s.Plot.Closing--
		t := &s.game.Episode.Triggers[i]
		if t.AtTurnsEnd() && s.mayFire(i) && s.unmet(s.story.triggers[i]) == nil && s.fateAllows(t.Chance) {
			s.fire(i)
			return true
		}
	}
	return false
}

func (s *Scenario) fateAllows(need int) bool {
	if need == 0 {
		return true
	}
	return need <= s.game.Dice(0).Total(tabletop.D6(storyRule, "The plot", need), 1, func(face int) string {
		if face < need {
			return "nothing yet"
		}
		return "it thickens"
	})
}

func (s *Scenario) fire(i int) {
	s.Plot.Triggers = with(s.Plot.Triggers, i, s.Plot.Triggers[i].again(s.game.Board.Turn))
	s.plotChanged()
	s.game.Emit(gamecore.Event{Kind: gamecore.Fired, Value: i})
	f := firing{s, &s.game.Episode.Triggers[i], s.witnesses(s.story.triggers[i]), new(gamecore.ModelID)}
	for j := range f.trigger.Do {
		f.do(&f.trigger.Do[j])
	}
	s.settleItems()
	if s.story.countsWounds {
		s.noteWounds()
	}
}

// witnesses lists the models that make some tests hold.
func (s *Scenario) witnesses(list tests) (ids []gamecore.ModelID) {
	for i := range list {
		t := &list[i]
		if t.Kind == maps.IfAny || t.Kind == maps.IfAll {
			ids = append(ids, s.witnesses(t.parts)...)
		} else if t.who.by != nobody {
			for m := range s.members(t.who) {
				if s.passes(t, m) {
					ids = append(ids, m.ID)
				}
			}
		}
	}
	return ids
}
