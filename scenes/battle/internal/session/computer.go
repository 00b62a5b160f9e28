package session

import (
	"context"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/offer"
)

// computerPlay is a copy of the game that the computer plays on.
type computerPlay struct {
	game   *gamecore.Game
	passed passedAsides
}

// StartComputer sets the computer playing on a copy of the game, if it is being asked and is not
// playing already. It reports whether it did. shown is how many events the screen has shown.
func (s *Session) StartComputer(shown int) bool {
	if s.Thinking() || s.err != nil || s.game.Question() == nil || s.HumanToPlay() {
		return false
	}
	p := &computerPlay{s.game.Clone(), s.passed.stillOpen(shown)}
	planner := s.Planner
	policies := s.policies()
	s.thinking = startJob(s.host.Wake, func(ctx context.Context) (*computerPlay, error) {
		return p, p.playPhase(ctx, planner, policies)
	})
	return true
}

// playPhase answers for the computer until a person is asked or the phase ends.
// Once ctx ends, the planner answers without looking further ahead.
func (p *computerPlay) playPhase(ctx context.Context, planner ai.Planner, policies offer.Policies) error {
	const most = 200 // answers, so that a long phase starts to show before it is all played
	g := p.game
	start := PhaseOf(g.Board())
	for range most {
		if g.Question() == nil || PhaseOf(g.Board()) != start {
			break
		}
		level := g.Setup().Seats[g.Question().Seat].Level
		var a gamecore.Answer
		ok := true
		switch level {
		case gamecore.Human:
			a, ok = answerByPolicies(g, policies)
		case gamecore.Planner:
			a = planner.Answer(ctx, g)
		default:
			a = ai.New(level)(g)
		}
		if !ok {
			break
		}
		if err := p.passed.answer(g, a); err != nil {
			return err
		}
	}
	g.Commit()
	return nil
}

// Thinking reports whether the computer has been started and its play not yet collected.
func (s *Session) Thinking() bool { return s.thinking != nil }

// CollectComputer applies the computer's play, if it is ready. It returns the computer's error once.
func (s *Session) CollectComputer() error {
	played, ok := s.thinking.Result()
	if !ok {
		return nil
	}
	s.thinking = nil
	s.err = played.Err
	if played.Err != nil {
		return played.Err
	}
	s.game = played.Value.game
	s.passed = played.Value.passed
	s.giveStandingAnswers()
	return nil
}

// Err returns why the computer cannot go on, or nil if it can.
func (s *Session) Err() error { return s.err }

// HurryComputer makes a planner play the best that it has found so far.
func (s *Session) HurryComputer() { s.thinking.Hurry() }

// StopComputer stops the computer and discards its work. If play goes on after all it
// starts again, so the seed still gives the same game.
func (s *Session) StopComputer() {
	s.thinking.Hurry()
	s.thinking = nil
}
