package sbg

import "deadair/gamecore"

// Tasks implements [gamecore.Guide].
func (g *game) Tasks(side gamecore.Side) []gamecore.Task {
	if side == dead {
		mustered := g.mustered()
		rout := gamecore.NewTask("broken", "Cut the company to a quarter", "The dead then win at once.", g.losses(), mustered-mustered/4)
		return g.Scenario.Tasks(side, rout)
	}
	closed := 0
	if g.Board.Turn > 0 {
		closed = g.pitsClosed()
	}
	return g.Scenario.Tasks(side,
		gamecore.NewTask("pits", "Find the pits", `A pit wakes when one of the living comes within 6", or a noise reaches it.`, closed+len(g.openPits()), pitCount),
		gamecore.NewTask("victory", "Close the pits", "One is a draw, and two are a win. The third ends the game.", closed, pitCount),
	)
}
