package battle

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/render/task"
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

	players  []gamecore.Player
	thinking *task.Task[thought]
	// stuck is why the computer cannot go on.
	stuck error
}

// thought is a copy of the game that the computer has played on.
type thought struct {
	game *gamecore.Game
	err  error
}

// phase tells one stretch of a game from the next.
type phase struct {
	turn   int
	name   string
	acting gamecore.Side
}

func phaseOf(b *gamecore.Board) phase { return phase{b.Turn, b.Phase, b.Acting} }

func newSession(st *stage.Stage, g *gamecore.Game) *session {
	s := &session{house: st, game: g, players: make([]gamecore.Player, len(g.Setup().Seats))}
	for i, seat := range g.Setup().Seats {
		if seat.Level != gamecore.Human {
			s.players[i] = ai.New(seat.Level)
		}
	}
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
	s.house.Autosaver.Keep(s.game)
}

func (s *session) standingAnswer() (gamecore.Answer, bool) {
	habit, ok := s.habit()
	if !ok {
		return gamecore.Answer{}, false
	}
	return s.game.Question().ByPolicy(s.house.Settings.Policy(s.game.Rules().ID(), habit))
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

// think sets the computer to work, if it is being asked.
func (s *session) think() {
	if s.thinking != nil || s.stuck != nil || s.game.Question() == nil || s.humanToPlay() {
		return
	}
	g, players := s.game.Clone(), s.players
	s.thinking = task.Go(s.house.Frame.Wake, func() thought { return playPhase(g, players) })
}

// playPhase answers for the computer until a person is asked or the phase ends.
func playPhase(g *gamecore.Game, players []gamecore.Player) (t thought) {
	defer func() {
		// A fault in the rules must leave the window open, so the game can be saved.
		if r := recover(); r != nil {
			t.err = fmt.Errorf("%v", r)
		}
	}()
	const most = 200 // answers, so that a long phase starts to show before it is all thought out
	start := phaseOf(g.Board())
	for range most {
		q := g.Question()
		if q == nil || players[q.Seat] == nil || phaseOf(g.Board()) != start {
			break
		}
		if err := g.Answer(players[q.Seat](g)); err != nil {
			return thought{err: err}
		}
	}
	g.Commit()
	return thought{game: g}
}

// collect takes up the computer's play, once it is ready.
func (s *session) collect() {
	t, ok := s.thinking.Result()
	if !ok {
		return
	}
	if s.thinking, s.stuck = nil, t.err; t.err != nil {
		s.house.Fail("The computer cannot go on", t.err)
		return
	}
	s.game = t.game
	s.settle()
}
