package innswich

import "deadair/gamecore"

// Tasks implements [gamecore.Guide].
func (g *game) Tasks(side gamecore.Side) []gamecore.Task {
	if g.Sides[side].Undead {
		return g.Scenario.Tasks(side, g.Slaughter(side, "Slay the soldiers", "The zombies win if nobody escapes."))
	}
	away, party := g.Scenario.Headcount(side, func(m *gamecore.Model) bool { return m.Posture == gamecore.Escaped })
	if party == 0 && g.Board.Turn > 0 {
		return g.Scenario.Tasks(side)
	}
	worth := "The first soldier out wins."
	if g.Plays(actionFilm) || g.Plays(survivor) {
		worth = "Only those who escape are ranked."
	}
	return g.Scenario.Tasks(side, gamecore.NewTask("escape", "Escape by a road", worth+" Each has one try at each road.", away, party))
}
