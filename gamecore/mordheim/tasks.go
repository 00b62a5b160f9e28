package mordheim

import "deadair/gamecore"

// Tasks implements [gamecore.Guide].
func (g *game) Tasks(side gamecore.Side) []gamecore.Task {
	if side == undead {
		return g.Scenario.Tasks(side, g.Slaughter(side, "Put them all out of action", "The dead win if none is left before dawn."))
	}
	night := gamecore.NewTask("daybreak", "Last until daybreak", "The living then win. The sun may rise before the last turn.", g.Board.Turn, min(lastNight, g.Episode.End.Turns))
	night.Timed = true
	if g.Episode.EndsByObjective() {
		return g.Scenario.Tasks(side, night)
	}
	away, party := g.Scenario.Headcount(living, escaped)
	return g.Scenario.Tasks(side, night, gamecore.NewTask("victory", "Or leave by the north edge", "The living win if anyone gets away.", away, party))
}
