package mordheim

import (
	"fmt"

	"deadair/gamecore"
	"deadair/physics"
)

// Goal implements [gamecore.Guide].
func (g *game) Goal(side gamecore.Side) gamecore.Goal {
	goal := g.Scenario.Goal(side)
	switch next := g.Board.Turn + 1; {
	case next > g.Episode.End.Turns || next >= lastNight:
		goal.Text += " Dawn comes next turn."
	case next < firstDawn:
		goal.Text += fmt.Sprintf(" Dawn can come from turn %d.", min(firstDawn, g.Episode.End.Turns+1))
	default:
		goal.Text += fmt.Sprintf(" Dawn comes next turn on %d+.", dawnNeeds(next))
	}
	if side == living && !g.Episode.EndsByObjective() {
		goal.Marks = append(goal.Marks, gamecore.Mark{At: physics.Point{X: g.Centre().X, Y: physics.Inch}, Label: "The north edge"})
	}
	return goal
}
