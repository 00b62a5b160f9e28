// Package session runs the game behind the battle screen. It gives people's answers and their
// standing answers, plays the computer's seats in the background, and undoes. It draws nothing.
package session

import (
	"cmp"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/offer"
	"deadair/maps"
)

// Host is what a session needs from the program.
type Host struct {
	// Policy returns the player's standing answer for a habit.
	Policy func(maps.RulesID, gamecore.Habit) gamecore.Policy
	// Save is called after every change to the game.
	Save func(*gamecore.Game)
	// Wake is called, on any goroutine, when work in the background has finished.
	Wake func()
}

// Session is a game and everyone who answers in it. It is not safe for concurrent use.
type Session struct {
	// Planner plays the seats of its level, and Adviser gives the hints.
	Planner, Adviser ai.Planner

	host     Host
	game     *gamecore.Game
	revision int
	// decisions holds the game's count of answers before each decision that can still be
	// undone. Standing answers are not decisions.
	decisions []int
	passed    passedAsides
	// offer is the question, if a person may go on from it. ahead, unless it is nil, is where that leads.
	offer   *offer.Offer
	ahead   *gamecore.Game
	held    *heldOrder
	dropped bool
	series  *runningSeries
	// repeated holds the answers that a person has given once for all.
	repeated map[questionTo]gamecore.Answer
	// wishesChecked is set once the open asides have been searched for the wishes.
	wishes        []armedWish
	wishesChecked bool
	// thinking is the computer's play that is being worked out, and err why it cannot go on.
	thinking *Job[*computerPlay]
	err      error
}

// New starts a session, and gives any standing answers that are due.
func New(g *gamecore.Game, host Host) *Session {
	s := &Session{host: host, game: g, repeated: map[questionTo]gamecore.Answer{}, Adviser: ai.Planner{Think: hintBudget}}
	s.giveStandingAnswers()
	return s
}

// Game returns the game to show, which may be [Session.Ahead]. The session replaces it as play goes on, so do not keep it.
func (s *Session) Game() *gamecore.Game { return cmp.Or(s.ahead, s.game) }

// SetGame carries on from another state of the game, with nothing to undo.
func (s *Session) SetGame(g *gamecore.Game) {
	s.StopComputer()
	s.game = g
	s.passed = passedAsides{}
	s.decisions = nil
	s.held = nil
	s.series = nil
	s.changed()
}

// Revision rises whenever the game changes.
func (s *Session) Revision() int { return s.revision }

func (s *Session) changed() {
	s.openOffer()
	s.wishesChecked = false
	s.revision++
	s.host.Save(s.game)
}

// Seat returns who is being asked. The game must not be over.
func (s *Session) Seat() gamecore.Seat { return s.game.Setup().Seats[s.game.Question().Seat] }

// HumanToPlay reports whether a person is being asked.
func (s *Session) HumanToPlay() bool {
	return s.game.Question() != nil && s.Seat().Level == gamecore.Human
}

// Answer gives a person's answer.
func (s *Session) Answer(a gamecore.Answer) error {
	s.dropped = false
	if s.Ahead() {
		return s.goOnWith(a)
	}
	before := s.game.Answered()
	if err := s.game.Answer(a); err != nil {
		return err
	}
	s.decided(before)
	return nil
}

// decided notes a person's decision, made when the game had had so many answers, and plays on.
func (s *Session) decided(before int) {
	s.decisions = append(s.decisions, before)
	s.passed = passedAsides{}
	s.giveStandingAnswers()
}

// CanUndo says why the last decision cannot be undone, or is empty if it can.
func (s *Session) CanUndo() gamecore.Refusal {
	switch {
	case s.Thinking():
		return "Nothing to undo: the computer is already replying."
	case len(s.decisions) == 0:
		return "Nothing to undo: what came before the last roll or reply stands."
	}
	return ""
}

// Undo takes back the last decision, and the standing answers that followed it.
func (s *Session) Undo() error {
	if refusal := s.CanUndo(); refusal != "" {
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
	s.held = nil
	s.series = nil
	s.passed = passedAsides{}
	return nil
}

// Phase identifies one phase of one turn. Phases can be compared.
type Phase struct {
	turn   int
	name   string
	acting gamecore.Side
}

// PhaseOf returns the phase that a board is in.
func PhaseOf(b *gamecore.Board) Phase { return Phase{b.Turn, b.Phase, b.Acting} }
