package mordheim

import "deadair/gamecore"

// Tasks implements [gamecore.Guide].
func (g *game) Tasks(side gamecore.Side) []gamecore.Task {
	if side == undead {
		return g.Scenario.Tasks(side, g.Slaughter(side, "Put them all out of action", "The dead win if none is left before dawn."))
	}
	longestNight := min(lastNight-1, g.Episode.End.Turns)
	away, party := g.Scenario.Headcount(living, escaped)
	return g.Scenario.Tasks(side,
		gamecore.NewTask("daybreak", "Last until daybreak", "The living then win. It counts the turns of the longest night, but the sun may rise sooner.", max(g.Board.Turn-1, 0), longestNight),
		gamecore.NewTask("victory", "Or leave by the north edge", "The living win if anyone gets away.", away, party),
	)
}
