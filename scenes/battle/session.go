package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/scenes/internal/stage"
)

// session is a game and all who answer in it: people, their standing answers
// and the computer.
type session struct {
	house *stage.Stage
	game  *gamecore.Game
	// revision rises whenever the game changes.
	revision int
	// decisions holds the game's count of answers before each decision that can
	// still be taken back. Standing answers are not decisions.
	decisions []int

	// planner plays the seats of its level, and adviser gives the hints.
	planner, adviser ai.Planner
	thinking         *thought[*gamecore.Game]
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

func newSession(st *stage.Stage, g *gamecore.Game) *session {
	s := &session{house: st, game: g, adviser: ai.Planner{Think: hintBudget}}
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
	s.settle()
	return nil
}

// settle gives any standing answers that are due, and notes the change.
func (s *session) settle() {
	for {
		if s.game.CanUndo() != "" {
			s.decisions = nil
		}
		if a, ok := s.standingAnswer(); !ok || s.game.Answer(a) != nil {
			break
		}
	}
	s.changed()
}

func (s *session) changed() {
	s.revision++
	if !s.house.Rehearsing() {
		s.house.Autosaver.Keep(s.game)
	}
}

func (s *session) standingAnswer() (gamecore.Answer, bool) {
	habit, ok := s.habit()
	if !ok {
		return gamecore.Answer{}, false
	}
	return s.byPolicy(s.house.Settings.Policy(s.game.Rules().ID(), habit))
}

func (s *session) byPolicy(p gamecore.Policy) (gamecore.Answer, bool) {
	a, ok := s.game.Question().ByPolicy(p)
	if ok && s.game.Question().Pick != nil {
		a.Models = s.suggestion()
	}
	return a, ok
}

// suggestion returns the models that a pick starts with. For a routine one, such as
// who gets the tokens, they are the script's, which weighs what each could do.
func (s *session) suggestion() []gamecore.ModelID {
	q := s.game.Question()
	if q.Habit != "" {
		if a := s.game.Script(gamecore.Scripted); a.Verb == gamecore.Choose {
			return slices.Clone(a.Models)
		}
	}
	return slices.Clone(q.Pick.Suggested)
}

// habit returns the habit of the question that a person is being asked.
func (s *session) habit() (gamecore.Habit, bool) {
	if s.humanToPlay() {
		habits := s.game.Rules().Habits()
		if i := slices.IndexFunc(habits, func(h gamecore.Habit) bool { return h.ID == s.game.Question().Habit }); i >= 0 {
			return habits[i], true
		}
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
	s.decisions = s.decisions[:last]
	return nil
}
