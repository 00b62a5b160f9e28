package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
)

// Goal implements [gamecore.Guide].
func (g *game) Goal(side gamecore.Side) gamecore.Goal {
	goal := g.Scenario.Goal(side)
	own := g.of(side, living)
	switch {
	case g.Sides[side].Undead:
	case g.Board.Turn > 0 && len(own) == 0:
		goal.Text = "You play zombies now. Let nobody else out of the village."
	case len(goal.Objectives) > 0:
	case g.Plays(actionFilm):
		goal.Text = "Slay the most zombies, and escape by one of the roads."
	case g.Plays(survivor):
		goal.Text = "Uncover the most tokens, and escape by one of the roads."
	case len(g.Escaped) > 0 && !g.Episode.ByPoints():
		goal.Text = "Find a road out of the village. The next to do so takes " + placeAt(len(g.Escaped)).name + " place."
	}
	if g.Episode.ByPoints() && g.Episode.EndsByObjective() {
		return goal // the roads win nothing
	}
	for _, r := range g.roads {
		label := words.Capitalised(r.edge.String()) + " road"
		if len(own) == 0 || slices.ContainsFunc(own, func(u unit) bool { return !u.Tried[r.edge] }) {
			goal.Marks = append(goal.Marks, gamecore.Mark{At: g.onEdge(r.edge, (r.from+r.to)/2), Label: label})
		}
	}
	return goal
}
