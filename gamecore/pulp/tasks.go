package pulp

import (
	"fmt"

	"deadair/gamecore"
)

// Tasks implements [gamecore.Guide].
func (g *game) Tasks(side gamecore.Side) []gamecore.Task {
	const kept = " Only those that are held at the end count."
	all := g.allPoints()
	switch {
	case side == zombies || all == 0:
		return g.Scenario.Tasks(side)
	case len(g.leagues) > 1:
		return g.Scenario.Tasks(side, gamecore.NewTask("victory", "Hold the most plot points", "The richest league wins."+kept, g.points(side), all))
	}
	need := all/2 + 1
	worth := fmt.Sprintf("It takes %d of the %d to win.", need, all)
	return g.Scenario.Tasks(side, gamecore.NewTask("victory", fmt.Sprintf("Hold plot points worth %d", need), worth+kept, g.points(side), need))
}
