package tutorial

import (
	"iter"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// progress holds the lessons that are done.
type progress map[lesson]bool

func (p progress) missing() []lesson {
	return slices.DeleteFunc(lessons(), func(l lesson) bool { return p[l] })
}

// endPhasesToWatch is how many end phases with bodies complete the lesson on rising, even if none gets up.
const endPhasesToWatch = 3

// turnsOf yields the index of each event, and the turn in which it came.
func turnsOf(events []gamecore.Event) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		turn := 0
		for i := range events {
			if events[i].Kind == gamecore.PhaseBegan {
				turn = events[i].Value
			}
			if !yield(i, turn) {
				return
			}
		}
	}
}

// progressOf reads from a game's history what the player has done and seen.
func progressOf(events []gamecore.Event, answers []gamecore.Answer) progress {
	done := progress{}
	watched := map[int]bool{}
	for i, turn := range turnsOf(events) {
		e := &events[i]
		if e.Kind == gamecore.Rolled && e.Roll.Rule == bodyRule {
			watched[turn] = true
			done[rising] = done[rising] || e.Roll.Success || len(watched) >= endPhasesToWatch
		}
		done[taughtBy(e, turn)] = true
	}
	for _, a := range answers {
		if isSurvivor(a.Model) || slices.ContainsFunc(a.Models, isSurvivor) {
			done[practisedBy(a)] = true
		}
	}
	delete(done, "")
	return done
}

// taughtBy returns the lesson that an event completes, if any.
func taughtBy(e *gamecore.Event, turn int) lesson {
	cheered := func(m gamecore.Modifier) bool { return m.Rule == appreciationRule }
	switch {
	case e.Kind == gamecore.Struck && isSurvivor(e.Target):
		return attacked
	case e.Kind == gamecore.PhaseBegan && turn > 1: // the first points are for lasting a turn
		return score
	case e.Kind == gamecore.CardChanged && e.Side == survivors && e.Card.Place == gamecore.Discarded && turn > 1:
		return cards
	case !isSurvivor(e.Model):
	case e.Kind == gamecore.Moved:
		return moving
	case e.Kind == gamecore.Shot:
		return shooting
	case e.Kind == gamecore.Struck:
		return melee
	case e.Kind == gamecore.Posed && e.Posture == gamecore.Body && e.Rule == infectionRule:
		return infection
	case e.Kind == gamecore.Noted && e.Rule == luckRule:
		return luck
	case e.Kind == gamecore.Noted && e.Rule == appreciationRule, e.Kind == gamecore.Rolled && slices.ContainsFunc(e.Roll.Modifiers, cheered):
		return appreciation
	case e.Kind == gamecore.GateChanged && e.Gate.Barricades > 0:
		return barricades
	case e.Kind == gamecore.Marked && e.Tokens.Has(gamecore.Ready) && turn > 1: // the first turn's are given for the player
		return tokens
	}
	return ""
}

// practisedBy returns the lesson that an order to a survivor completes, if its events do not show that.
func practisedBy(a gamecore.Answer) lesson {
	switch {
	case a.Verb == gamecore.Move && len(a.Models) > 1:
		return groups
	case a.Verb == turnAbout, a.Verb == gamecore.Move && a.Facing != physics.Point{}:
		return facing
	}
	return ""
}
