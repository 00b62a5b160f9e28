package tabletop

import "deadair/gamecore"

// Ask puts a question to a side. One with a single option is not asked, nor is a side that has no player.
func (s *State) Ask(side gamecore.Side, q gamecore.Question) gamecore.Answer {
	if s.Sides[side].Automatic || len(q.Options) == 1 && q.Pick == nil && !q.TakesOrders && !q.Options[0].NeedsSpot {
		return q.Options[0].Answer
	}
	// A game that is waiting never advances, so each question can take the last one's place.
	s.asked = q
	s.asked.Seat = s.seats[side]
	s.Busy = !q.TakesOrders
	a := s.Step.Ask(&s.asked)
	s.Busy = false
	return a
}

// Asked returns the question that is open, if it takes no orders. Otherwise it returns a blank one.
func (s *State) Asked() gamecore.Question {
	if !s.Busy {
		return gamecore.Question{}
	}
	return s.asked
}

// Confirm asks a question of yes or no.
func (s *State) Confirm(side gamecore.Side, q gamecore.Question, yes, no string) bool {
	q.Options = []gamecore.Option{Option(gamecore.Accept, "", yes, ""), Option(gamecore.Decline, "", no, "")}
	return s.Ask(side, q).Verb == gamecore.Accept
}

// Option is an answer that is about no model.
func Option(verb gamecore.Verb, variant, label string, rule gamecore.RuleID) gamecore.Option {
	return gamecore.Option{Answer: gamecore.Answer{Verb: verb, Variant: variant}, Label: label, Rule: rule}
}

// Delegate is [Done] for a phase whose remaining orders the rules then give.
func Delegate(label string, rule gamecore.RuleID) []gamecore.Option {
	options := Done(label, rule)
	options[0].Forfeits = gamecore.ForfeitNone
	return options
}

// Done returns the options of a question that takes orders, and has only one way to end.
func Done(label string, rule gamecore.RuleID) []gamecore.Option {
	return []gamecore.Option{Option(gamecore.Done, "", label, rule)}
}
