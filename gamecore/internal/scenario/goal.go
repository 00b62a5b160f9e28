package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
)

// Goal says what the episode has a side do next, and where.
func (s *Scenario) Goal(side gamecore.Side) gamecore.Goal {
	goal := gamecore.Goal{Objectives: s.objectivesOf(side, s.judgeForPlayer), Marks: s.marks(side)}
	var step string
	for i := range s.game.Episode.Exits {
		if exit := &s.game.Episode.Exits[i]; exit.Side == s.game.Sides[side].ID {
			step = cmp.Or(s.nextStep(exit), step)
		}
	}
	next := slices.IndexFunc(goal.Objectives, func(o gamecore.Objective) bool { return !o.Won && !o.Forlorn && o.Points >= 0 })
	switch {
	case next >= 0:
		goal.Text = strings.TrimSpace(sentence(goal.Objectives[next].Text) + " " + step)
	case slices.ContainsFunc(goal.Objectives, func(o gamecore.Objective) bool { return o.Forlorn && o.Points >= 0 }):
		goal.Text = "No objective is left that can be met. " + cmp.Or(step, s.lastStep(side))
	case slices.ContainsFunc(goal.Objectives, func(o gamecore.Objective) bool { return o.Won && o.Points >= 0 }):
		goal.Text = "Every objective is met. " + cmp.Or(step, s.lastStep(side))
	default:
		goal.Text = cmp.Or(step, s.game.Terms(side).Goal)
	}
	return goal
}

// nextStep says what to do about an exit, once somebody has what it needs.
func (s *Scenario) nextStep(exit *maps.Exit) string {
	needed := s.Wanted(exit.Needs)
	switch {
	case needed != nil && needed.Carrier != 0 && s.game.Board.Model(needed.Carrier).InPlay() && s.mayUse(s.game.Board.Model(needed.Carrier), exit):
		return fmt.Sprintf("Get %s and the %s to the %s.", s.game.Board.Model(needed.Carrier).Name, Noun(needed.Name), Noun(exit.Name))
	case exit.Together && len(exit.Needs)+len(exit.When) > 0 && s.IsOpen(exit):
		return fmt.Sprintf("Get everyone to the %s. You can leave as any turn ends.", Noun(exit.Name))
	}
	return ""
}

// lastStep is what is left for a side with no objective to meet.
func (s *Scenario) lastStep(side gamecore.Side) string {
	switch {
	case s.game.Sides[side].Undead:
		return "Hunt down the rest."
	case slices.ContainsFunc(s.game.Episode.Exits, func(x maps.Exit) bool { return x.Side == s.game.Sides[side].ID }):
		return "Now get out."
	}
	return "Now stay alive."
}
