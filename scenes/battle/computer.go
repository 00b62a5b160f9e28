package battle

import (
	"context"

	"deadair/gamecore"
	"deadair/gamecore/ai"
)

// think sets the computer to work on a copy of the game, if it is being asked.
func (s *session) think() {
	if s.thinking != nil || s.stuck != nil || s.game.Question() == nil || s.humanToPlay() {
		return
	}
	g, planner := s.game.Clone(), s.planner
	s.thinking = ponder(s.house.Frame, func(ctx context.Context) (*gamecore.Game, error) {
		return g, playPhase(ctx, g, planner)
	})
}

// playPhase answers for the computer until a person is asked or the phase ends.
// Once ctx ends, the planner answers without looking further ahead.
func playPhase(ctx context.Context, g *gamecore.Game, planner ai.Planner) error {
	const most = 200 // answers, so that a long phase starts to show before it is all thought out
	start := phaseOf(g.Board())
	for range most {
		if g.Question() == nil || phaseOf(g.Board()) != start {
			break
		}
		level := g.Setup().Seats[g.Question().Seat].Level
		if level == gamecore.Human {
			break
		}
		player := ai.New(level)
		if level == gamecore.Planner {
			player = planner.Player(ctx)
		}
		if err := g.Answer(player(g)); err != nil {
			return err
		}
	}
	g.Commit()
	return nil
}

// planning reports whether a planner is keeping the player waiting.
func (s *session) planning() bool {
	return s.thinking.noticeable(s.house.Frame) && s.seat().Level == gamecore.Planner
}

// collect takes up the computer's play, once it is ready.
func (s *session) collect() {
	played, ok := s.thinking.result()
	if !ok {
		return
	}
	if s.thinking, s.stuck = nil, played.err; played.err != nil {
		s.house.Fail("The computer cannot go on", played.err)
		return
	}
	s.game = played.value
	s.settle()
}

// abandon stops the computer and throws its work away. If play goes on after
// all it thinks afresh, so the seed still gives the same game.
func (s *session) abandon() {
	if s.thinking != nil {
		s.thinking.hurry()
		s.thinking = nil
	}
}
