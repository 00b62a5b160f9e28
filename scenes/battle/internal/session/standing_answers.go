package session

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/offer"
)

// giveStandingAnswers gives any standing answers that are due, and notes the change.
func (s *Session) giveStandingAnswers() {
	for {
		if s.game.CanUndo() != "" {
			s.decisions = nil
		}
		a, ok := s.standingAnswer()
		given := ok && s.passed.answer(s.game, a) == nil
		if !given && !s.releaseOrder() && !s.continueSeries() {
			break
		}
	}
	s.changed()
}

// Reconsider applies the standing answers afresh, after the player has changed them.
func (s *Session) Reconsider() {
	if s.game.Question().Aside {
		s.changed() // the player has stopped here on purpose
		return
	}
	s.giveStandingAnswers()
}

// standingAnswer returns the answer that needs no search: a person's standing
// answer, or the computer's passing of an aside.
func (s *Session) standingAnswer() (gamecore.Answer, bool) {
	switch q := s.game.Question(); {
	case q == nil:
		return gamecore.Answer{}, false
	case s.HumanToPlay():
		return s.personsAnswer()
	case q.Aside && q.TakesOrders:
		a := ai.New(s.Seat().Level)(s.game)
		return a, a.Verb == gamecore.Done
	}
	return gamecore.Answer{}, false
}

// personsAnswer returns a person's standing answer, or the only real one that an offer has.
func (s *Session) personsAnswer() (gamecore.Answer, bool) {
	q := s.game.Question()
	if a, ok := s.repeated[questionTo{q.ID, q.Seat}]; ok {
		return a, true
	}
	policies := s.policies()
	if a, ok := answerByPolicies(s.game, policies); ok {
		return a, true
	}
	if o := offer.Of(s.game, policies); o != nil && o.Empty() {
		return o.Ways[0].Answers[0], true
	}
	return gamecore.Answer{}, false
}

// policies returns the standing answers that are in force.
func (s *Session) policies() offer.Policies {
	rules := s.game.Rules()
	return offer.PoliciesOf(rules, func(h gamecore.Habit) gamecore.Policy { return s.host.Policy(rules.ID(), h) })
}

// answerByPolicies returns the answer that some policies give to a game's question.
func answerByPolicies(g *gamecore.Game, policies offer.Policies) (gamecore.Answer, bool) {
	q := g.Question()
	a, ok := policies.Standing(q)
	switch {
	case ok && q.Pick != nil:
		a.Models = SuggestedPick(g)
	case !ok && q.Aside && q.TakesOrders && !g.HasOrders():
		return q.Pass(), true
	}
	return a, ok
}

// SuggestedPick returns the models that a pick starts with. For a routine one, such as
// who gets the tokens, they are the script's choice, amended for any packs that have orders.
func SuggestedPick(g *gamecore.Game) []gamecore.ModelID {
	q := g.Question()
	if q.Habit != "" {
		if a := g.Script(gamecore.Scripted); a.Verb == gamecore.Choose {
			return g.Favour(slices.Clone(a.Models))
		}
	}
	return g.Favour(slices.Clone(q.Pick.Suggested))
}

// Habit returns the first habit of the question that a person is being asked to which they have no standing answer.
func (s *Session) Habit() (gamecore.Habit, bool) {
	if !s.HumanToPlay() {
		return gamecore.Habit{}, false
	}
	rules := s.game.Rules()
	habits := rules.Habits()
	for _, id := range offer.Habits(s.game.Question()) {
		i := slices.IndexFunc(habits, func(h gamecore.Habit) bool { return h.ID == id })
		if i >= 0 && !s.host.Policy(rules.ID(), habits[i]).Answers() {
			return habits[i], true
		}
	}
	return gamecore.Habit{}, false
}
