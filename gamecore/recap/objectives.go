package recap

import (
	"cmp"

	"deadair/gamecore"
	"deadair/maps"
)

// Outcome is what has come of an objective.
type Outcome struct {
	*maps.Objective
	// Secret is set if it has never been shown. Turn is that in which it was won, or zero.
	Secret bool
	Turn   int
}

// Title is what players call the objective.
func (o Outcome) Title() string { return cmp.Or(o.Text, string(o.ID)) }

// Objectives tells what a history, which may be empty, has made of an episode's objectives.
func Objectives(e *maps.Episode, events []gamecore.Event) []Outcome {
	outcomes := make([]Outcome, len(e.Objectives))
	for i := range outcomes {
		outcomes[i] = Outcome{Objective: &e.Objectives[i], Secret: len(e.Objectives[i].Shown) > 0}
	}
	turn := 0
	for i := range events {
		switch event := &events[i]; {
		case event.Kind == gamecore.PhaseBegan:
			turn = event.Value
		case event.Value < 0 || event.Value >= len(outcomes):
		case event.Kind == gamecore.Shown:
			outcomes[event.Value].Secret = false
		case event.Kind == gamecore.Won:
			outcomes[event.Value].Secret = false
			outcomes[event.Value].Turn = turn
		}
	}
	return outcomes
}
