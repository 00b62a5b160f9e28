package replay

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/scenes/internal/gameui"
)

// retraced is what comes of playing the game again.
type retraced struct {
	gamecore.Past
	// standings are in order, and at has the position of each.
	standings []recap.Standing
	at        positions
}

func retrace(g *gamecore.Game) (r retraced) {
	record := func(then *gamecore.Game) {
		r.standings = append(r.standings, recap.StandingOf(then))
		r.at = append(r.at, len(then.Events()))
	}
	r.Past = g.Retrace(record)
	record(g)
	return r
}

// standing returns how the game stood at the last decision before a position, if that is known.
func (r *retraced) standing(position int) (standing recap.Standing, known bool) {
	if len(r.at) == 0 {
		return standing, false
	}
	i := r.at.index(position)
	if r.Gap != "" && position > r.Reach && position != r.at[i] {
		return standing, false
	}
	return r.standings[i], true
}

// scoreboard returns the objectives and the score, as far as the replay has got.
func (s *Scene) scoreboard() *gameui.Scoreboard {
	e := s.game.Setup().Episode
	shown := s.animator.Progress()
	standing, known := s.past.standing(shown)
	b := &gameui.Scoreboard{Episode: e, Sides: s.sides, Objectives: standing.Objectives(e, s.events[:shown])}
	if known {
		b.Score = &standing.Score
		b.Tasks = standing.Tasks
	}
	return b
}

// marks returns those of every side that keeps no secrets.
func (s *Scene) marks() (marks []gamecore.Mark) {
	standing, _ := s.past.standing(s.animator.Progress())
	for i, side := range s.sides {
		for _, mark := range standing.Goal(gamecore.Side(i)).Marks {
			if !side.Secretive && !slices.Contains(marks, mark) {
				marks = append(marks, mark)
			}
		}
	}
	return append(marks, s.shown.QuarryMarks(standing.TasksOf(0))...)
}
