package recap

import (
	"cmp"

	"deadair/gamecore"
	"deadair/maps"
)

// Standing is what a game's guide said at one moment. The zero value is a game that has not begun.
type Standing struct {
	// Score is as it would be if time ran out then, and Goals and Tasks have an entry for each side.
	Score gamecore.Result
	Goals []gamecore.Goal
	Tasks [][]gamecore.Task
}

// StandingOf asks a game how it stands.
func StandingOf(g *gamecore.Game) Standing { return standingBy(g.Guide(), g.Rules()) }

func standingBy(guide gamecore.Guide, rules gamecore.Ruleset) Standing {
	s := Standing{Score: guide.Score()}
	for side := range gamecore.Side(len(rules.Sides())) {
		s.Goals = append(s.Goals, guide.Goal(side))
		if !s.Score.Over {
			s.Tasks = append(s.Tasks, guide.Tasks(side))
		}
	}
	return s
}

// Goal returns a side's goal, which is empty before the game and after it.
func (s *Standing) Goal(side gamecore.Side) gamecore.Goal {
	if s.Score.Over || int(side) >= len(s.Goals) {
		return gamecore.Goal{}
	}
	return s.Goals[side]
}

// TasksOf returns a side's tasks, of which there are none before the game or after it.
func (s *Standing) TasksOf(side gamecore.Side) []gamecore.Task {
	if int(side) >= len(s.Tasks) {
		return nil
	}
	return s.Tasks[side]
}

// Objective is one of an episode's, and what has come of it.
type Objective struct {
	*maps.Objective
	// Turn is that in which it was won, or zero.
	Turn int
	// Progress is zero once the game is over.
	Progress gamecore.Progress
	// Forlorn is set if it can no longer be won.
	Forlorn bool
}

// Won reports whether its conditions have been met.
func (o Objective) Won() bool { return o.Turn > 0 }

// Title is what players call it.
func (o Objective) Title() string { return cmp.Or(o.Text, o.ID.InWords()) }

// Objectives lists those of an episode that are no secret after some events. Only their progress
// comes from the standing, so one that is ahead of the events gives nothing away.
func (s *Standing) Objectives(e *maps.Episode, events []gamecore.Event) (known []Objective) {
	if len(e.Objectives) == 0 {
		return nil
	}
	shown, won := objectiveEvents(events)
	state := map[maps.ID]gamecore.Objective{}
	for _, goal := range s.Goals {
		for _, o := range goal.Objectives {
			if s.Score.Over {
				o.Progress = gamecore.Progress{}
			}
			state[o.ID] = o
		}
	}
	for i := range e.Objectives {
		if o := &e.Objectives[i]; len(o.Shown) == 0 || shown[i] {
			known = append(known, Objective{o, won[i], state[o.ID].Progress, state[o.ID].Forlorn})
		}
	}
	return known
}

// objectiveEvents finds, by their indexes, the objectives that have been shown, and the turns in which any were won.
func objectiveEvents(events []gamecore.Event) (shown map[int]bool, won map[int]int) {
	shown = map[int]bool{}
	won = map[int]int{}
	turn := 0
	for i := range events {
		switch e := &events[i]; e.Kind {
		case gamecore.PhaseBegan:
			turn = e.Value
		case gamecore.Shown:
			shown[e.Value] = true
		case gamecore.Won:
			won[e.Value] = turn
		default:
		}
	}
	return shown, won
}
