package skirmish

import "deadair/gamecore"

// Tasks implements [gamecore.Guide] for rules that keep the default [Game.Verdict].
func (g *Game[R, U]) Tasks(side gamecore.Side) []gamecore.Task {
	if g.Sides[side].Undead {
		return g.Scenario.Tasks(side, g.Slaughter(side, "Bring down the living", "The dead win if none is left."))
	}
	return g.Scenario.Tasks(side, g.Scenario.Endurance(side, "The living win if anyone is left at the end."))
}

// Slaughter is the task of eliminating all of a side's enemies.
func (g *Game[R, U]) Slaughter(side gamecore.Side, text, worth string) gamecore.Task {
	lost := g.Scenario.Casualties(side)
	return gamecore.NewTask(g.style.Victory, text, worth, lost.Have, lost.Need)
}
