package zombietv

import (
	"fmt"

	"deadair/gamecore"
	"deadair/physics"
)

// Goal implements [gamecore.Guide].
func (g *game) Goal(side gamecore.Side) gamecore.Goal {
	goal := gamecore.Goal{Text: g.episode.Side(sideIDs[side]).Goal}
	for i := range g.episode.Exits {
		exit := &g.episode.Exits[i]
		name := noun(exit.Name)
		needed := g.prop(exit.Needs)
		if needed != nil && loose(needed) {
			goal.Marks = append(goal.Marks, gamecore.Mark{At: needed.At, Label: needed.Name})
			continue
		}
		if exit.Across == 0 || g.Gate != (physics.Point{}) {
			goal.Marks = append(goal.Marks, gamecore.Mark{At: g.exitSpot(exit), Label: exit.Name})
		}
		switch {
		case needed == nil || side == zombies:
		case !needed.Gone:
			goal.Text = fmt.Sprintf("Get %s and the %s to the %s.", g.unit(needed.Carrier).Name, noun(needed.Name), name)
		case exit.Together:
			goal.Text = fmt.Sprintf("Get everyone touching the %s. You can leave in any end phase.", name)
		}
	}
	return goal
}
