package session

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/ai"
)

// giveStandingAnswers gives any standing answers that are due, and notes the change.
func (s *Session) giveStandingAnswers() {
	for {
		if s.game.CanUndo() != "" {
			s.decisions = nil
		}
		a, ok := s.standingAnswer()
		if !ok || s.passed.answer(s.game, a) != nil {
			break
		}
	}
	s.changed()
}

// standingAnswer returns the answer that needs no search: a person's standing
// answer, or the computer's passing of an aside.
func (s *Session) standingAnswer() (gamecore.Answer, bool) {
	switch q := s.game.Question(); {
	case q == nil:
		return gamecore.Answer{}, false
	case s.HumanToPlay():
		return answerByPolicies(s.game, s.policies())
	case q.Aside:
		a := ai.New(s.Seat().Level)(s.game)
		return a, a.Verb == gamecore.Done
	}
	return gamecore.Answer{}, false
}

// policies returns the standing answers that are in force.
func (s *Session) policies() map[gamecore.HabitID]gamecore.Policy {
	policies := map[gamecore.HabitID]gamecore.Policy{}
	for _, habit := range s.game.Rules().Habits() {
		policies[habit.ID] = s.host.Policy(s.game.Rules().ID(), habit)
	}
	return policies
}

// answerByPolicies returns the answer that some policies give to a game's question.
func answerByPolicies(g *gamecore.Game, policies map[gamecore.HabitID]gamecore.Policy) (gamecore.Answer, bool) {
	q := g.Question()
	a, ok := q.Standing(func(id gamecore.HabitID) gamecore.Policy { return policies[id] })
	switch {
	case ok && q.Pick != nil:
		a.Models = SuggestedPick(g)
	case !ok && q.Aside && !g.HasOrders():
		return q.ByPolicy(gamecore.Always)
	}
	return a, ok
}

// AnswerByPolicy returns the answer that the current question would get if a habit had a policy.
func (s *Session) AnswerByPolicy(habit gamecore.HabitID, p gamecore.Policy) (gamecore.Answer, bool) {
	policies := s.policies()
	policies[habit] = p
	return answerByPolicies(s.game, policies)
}

// SuggestedPick returns the models that a pick starts with. For a routine one, such as
// who gets the tokens, they are the script's choice.
func SuggestedPick(g *gamecore.Game) []gamecore.ModelID {
	q := g.Question()
	if q.Habit != "" {
		if a := g.Script(gamecore.Scripted); a.Verb == gamecore.Choose {
			return slices.Clone(a.Models)
		}
	}
	return slices.Clone(q.Pick.Suggested)
}

// Habit returns the habit of the question that a person is being asked, or else
// that of its first option that they have no standing answer to.
func (s *Session) Habit() (gamecore.Habit, bool) {
	if !s.HumanToPlay() {
		return gamecore.Habit{}, false
	}
	q := s.game.Question()
	policies := s.policies()
	id := q.Habit
	for _, o := range q.Options {
		if id == "" && policies[o.Habit] == gamecore.Ask {
			id = o.Habit
		}
	}
	habits := s.game.Rules().Habits()
	if i := slices.IndexFunc(habits, func(h gamecore.Habit) bool { return h.ID == id }); i >= 0 {
		return habits[i], true
	}
	return gamecore.Habit{}, false
}
