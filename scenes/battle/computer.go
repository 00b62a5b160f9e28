package battle

import (
	"context"

	"deadair/gamecore"
	"deadair/gamecore/ai"
)

// reply is a copy of the game that the computer plays on.
type reply struct {
	game   *gamecore.Game
	passes passes
}

// think sets the computer to work on a copy of the game, if it is being asked.
// shown is how many events the screen has shown.
func (s *session) think(shown int) {
	if s.thinking != nil || s.stuck != nil || s.game.Question() == nil || s.humanToPlay() {
		return
	}
	r := &reply{s.game.Clone(), s.passes.after(shown)}
	planner := s.planner
	policies := s.policies()
	s.thinking = ponder(s.house.Frame, func(ctx context.Context) (*reply, error) {
		return r, r.playPhase(ctx, planner, policies)
	})
}

// playPhase answers for the computer until a person is asked or the phase ends.
// Once ctx ends, the planner answers without looking further ahead.
func (r *reply) playPhase(ctx context.Context, planner ai.Planner, policies map[gamecore.HabitID]gamecore.Policy) error {
	const most = 200 // answers, so that a long phase starts to show before it is all thought out
	g := r.game
	start := phaseOf(g.Board())
	for range most {
		if g.Question() == nil || phaseOf(g.Board()) != start {
			break
		}
		level := g.Setup().Seats[g.Question().Seat].Level
		var a gamecore.Answer
		ok := true
		switch level {
		case gamecore.Human:
			a, ok = standing(g, policies)
		case gamecore.Planner:
			a = planner.Answer(ctx, g)
		default:
			a = ai.New(level)(g)
		}
		if !ok {
			break
		}
		if err := r.passes.answer(g, a); err != nil {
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
	s.thinking, s.stuck = nil, played.err
	if played.err != nil {
		s.house.NotifyError("The computer cannot go on", played.err)
		return
	}
	s.game, s.passes = played.value.game, played.value.passes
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
