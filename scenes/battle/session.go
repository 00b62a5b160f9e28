package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/scenes/internal/app"
)

// session is a game and all who answer in it: people, their standing answers
// and the computer.
type session struct {
	house *app.App
	game  *gamecore.Game
	// revision rises whenever the game changes.
	revision int
	// decisions holds the game's count of answers before each decision that can
	// still be taken back. Standing answers are not decisions.
	decisions []int

	passes passes
	// planner plays the seats of its level, and adviser gives the hints.
	planner, adviser ai.Planner
	thinking         *thought[*reply]
	// stuck is why the computer cannot go on.
	stuck error
}

// phase tells one stretch of a game from the next.
type phase struct {
	turn   int
	name   string
	acting gamecore.Side
}

func phaseOf(b *gamecore.Board) phase { return phase{b.Turn, b.Phase, b.Acting} }

func newSession(a *app.App, g *gamecore.Game) *session {
	s := &session{house: a, game: g, adviser: ai.Planner{Think: hintBudget}}
	s.settle()
	return s
}

// seat returns who is being asked. The game must not be over.
func (s *session) seat() gamecore.Seat { return s.game.Setup().Seats[s.game.Question().Seat] }

func (s *session) humanToPlay() bool {
	return s.game.Question() != nil && s.seat().Level == gamecore.Human
}

// decide gives a person's answer.
func (s *session) decide(a gamecore.Answer) error {
	before := s.game.Answered()
	if err := s.game.Answer(a); err != nil {
		return err
	}
	s.decisions = append(s.decisions, before)
	s.passes = passes{}
	s.settle()
	return nil
}

// settle gives any standing answers that are due, and notes the change.
func (s *session) settle() {
	for {
		if s.game.CanUndo() != "" {
			s.decisions = nil
		}
		a, ok := s.standingAnswer()
		if !ok || s.passes.answer(s.game, a) != nil {
			break
		}
	}
	s.changed()
}

func (s *session) changed() {
	s.revision++
	if !s.house.InPlaytest() {
		s.house.Autosaver.Save(s.game)
	}
}

// standingAnswer returns the answer that needs no thought: a person's standing
// answer, or the computer's passing of an aside.
func (s *session) standingAnswer() (gamecore.Answer, bool) {
	switch q := s.game.Question(); {
	case q == nil:
		return gamecore.Answer{}, false
	case s.humanToPlay():
		return standing(s.game, s.policies())
	case q.Aside:
		a := ai.New(s.seat().Level)(s.game)
		return a, a.Verb == gamecore.Done
	}
	return gamecore.Answer{}, false
}

// policies returns the standing answers that are in force.
func (s *session) policies() map[gamecore.HabitID]gamecore.Policy {
	policies := map[gamecore.HabitID]gamecore.Policy{}
	for _, habit := range s.game.Rules().Habits() {
		policies[habit.ID] = s.house.Settings.Policy(s.game.Rules().ID(), habit)
	}
	return policies
}

// standing returns the answer that some policies give to a game's question.
func standing(g *gamecore.Game, policies map[gamecore.HabitID]gamecore.Policy) (gamecore.Answer, bool) {
	q := g.Question()
	a, ok := q.Standing(func(id gamecore.HabitID) gamecore.Policy { return policies[id] })
	switch {
	case ok && q.Pick != nil:
		a.Models = suggestion(g)
	case !ok && q.Aside && !g.HasOrders():
		return q.ByPolicy(gamecore.Always)
	}
	return a, ok
}

// byPolicy returns the answer that the present question would get if a habit had a policy.
func (s *session) byPolicy(habit gamecore.HabitID, p gamecore.Policy) (gamecore.Answer, bool) {
	policies := s.policies()
	policies[habit] = p
	return standing(s.game, policies)
}

// suggestion returns the models that a pick starts with. For a routine one, such as
// who gets the tokens, they are the script's, which weighs what each could do.
func suggestion(g *gamecore.Game) []gamecore.ModelID {
	q := g.Question()
	if q.Habit != "" {
		if a := g.Script(gamecore.Scripted); a.Verb == gamecore.Choose {
			return slices.Clone(a.Models)
		}
	}
	return slices.Clone(q.Pick.Suggested)
}

// habit returns the habit of the question that a person is being asked, or else
// that of its first option that they have no standing answer to.
func (s *session) habit() (gamecore.Habit, bool) {
	if !s.humanToPlay() {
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

// canUndo says why the last decision cannot be taken back.
func (s *session) canUndo() gamecore.Refusal {
	switch {
	case s.thinking != nil:
		return "Nothing to undo: the computer is already replying."
	case len(s.decisions) == 0:
		return "Nothing to undo: what came before the last roll or reply stands."
	}
	return ""
}

// undo takes back the last decision, and the standing answers that followed it.
func (s *session) undo() error {
	if refusal := s.canUndo(); refusal != "" {
		return refusal
	}
	last := len(s.decisions) - 1
	defer s.changed()
	for s.game.Answered() > s.decisions[last] {
		if err := s.game.Undo(); err != nil {
			return err
		}
	}
	s.decisions, s.passes = s.decisions[:last], passes{}
	return nil
}
