package scenario

import (
	"fmt"

	"deadair/gamecore"
	"deadair/physics"
)

// Goal says what the episode has a side do next, and where.
func (s *Scenario) Goal(side gamecore.Side) gamecore.Goal {
	goal := gamecore.Goal{Text: s.game.Terms(side).Goal}
	for i := range s.game.Episode.Exits {
		exit := &s.game.Episode.Exits[i]
		needed := s.Wanted(exit.Needs)
		if needed != nil && needed.Loose() {
			goal.Marks = append(goal.Marks, gamecore.Mark{At: needed.At, Label: needed.Name})
			continue
		}
		if exit.Across == 0 || s.Gateway != (physics.Point{}) {
			goal.Marks = append(goal.Marks, gamecore.Mark{At: s.ExitSpot(exit), Label: exit.Name})
		}
		switch {
		case len(exit.Needs) == 0 || s.game.Sides[side].ID != exit.Side:
		case needed != nil:
			goal.Text = fmt.Sprintf("Get %s and the %s to the %s.", s.game.Board.Model(needed.Carrier).Name, Noun(needed.Name), Noun(exit.Name))
		case exit.Together:
			goal.Text = fmt.Sprintf("Get everyone touching the %s. You can leave as any turn ends.", Noun(exit.Name))
		}
	}
	return goal
}
