package sbg

import (
	"deadair/gamecore"
	"deadair/internal/words"
)

// Goal implements [gamecore.Guide]. The dead are shown their hidden pits, but only while it is their player's turn to look.
func (g *game) Goal(side gamecore.Side) gamecore.Goal {
	goal := g.Scenario.Goal(side)
	for _, p := range g.openPits() {
		goal.Marks = append(goal.Marks, gamecore.Mark{At: p.Base.At.Add(north), Label: "Pit: " + words.Count(p.Hits, "Wound")})
	}
	for _, p := range g.Pits {
		if p.Model == 0 && side == dead && (g.stage() == pitStage || g.stage() == groupStage || g.stage() == huntStage) {
			goal.Marks = append(goal.Marks, gamecore.Mark{At: p.At, Label: "Hidden pit"})
		}
	}
	return goal
}
