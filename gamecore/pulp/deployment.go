package pulp

import (
	"slices"

	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// layOut opens the doors and sets out the plot points.
func (g *game) layOut() {
	g.OpenDoors()
	g.Scenario.Open()
	for _, it := range g.Episode.Items {
		g.Plots = append(g.Plots, plot{Major: it.Major})
	}
	g.showPoints()
	g.Stage = deployStage
}

// Ground implements [scenario.Host]. A league with no zone starts near the middle of its own edge: south, north, west and east in turn.
func (g *game) Ground(a *scenario.Arrival) scenario.Ground {
	if a.Ground != scenario.StartingGround {
		return scenario.Ground{}
	}
	edges := [...]physics.Edge{physics.South, physics.North, physics.West, physics.East}
	home := g.Layout.Table.Strip(edges[slices.Index(g.leagues, g.Board.Model(a.Model).Side)], 0).Middle()
	ground := scenario.Around(physics.Base{At: home}, short)
	ground.Heart = home.Toward(g.Centre(), short-physics.Inch)
	return ground
}

// deploy sets one league down. After the last come the zombies, and the first cards.
func (g *game) deploy() {
	if g.Cue < len(g.leagues) {
		side := g.leagues[g.Cue]
		g.Cue++
		g.Scenario.AddCast(side)
		g.callBackup(side)
		g.Scenario.Deploy(side, nil)
		return
	}
	g.Scenario.AddPosts(zombies)
	g.Scenario.Deploy(zombies, nil)
	g.scatterFallen()
	g.scatter()
	g.rollOff()
	for _, side := range g.leagues {
		for range g.book().Hand + g.cardsForReputation(side) {
			g.deal(side)
		}
	}
	g.Stage = turnStage
}
