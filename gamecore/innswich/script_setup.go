package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// setUp moves one of a side's starting models, if it could be much nearer to the road that it has business at.
func (g *game) setUp(side gamecore.Side, level gamecore.Level) (gamecore.Advice, bool) {
	const pitch = physics.Inch / 2
	for _, a := range g.Scenario.Arrivals {
		u := g.Unit(a.Model)
		if u.Side != side || g.Board.Turn > 0 || !u.Risen && level == gamecore.Beeline {
			continue
		}
		goal, why, ok := u.startingGoal(a)
		if !ok {
			continue
		}
		toBeat := u.Base.At.Dist(goal) - physics.Inch
		spots := slices.DeleteFunc(slices.Collect(g.Scenario.Extent(a).Lattice(pitch)), func(at physics.Point) bool { return at.Dist(goal) > toBeat })
		if i := slices.IndexFunc(move.Ranked(spots, goal.Dist), g.Scenario.Allows(a)); i >= 0 {
			return skirmish.Advise(gamecore.Answer{Verb: gamecore.Place, Model: u.ID, At: spots[i]}, why), true
		}
	}
	return gamecore.Advice{}, false
}

// startingGoal is the road that a model should start near. The soldiers all take that of the first.
// The zombies of a corner share out the nearest of those that the soldiers are facing.
func (u unit) startingGoal(a scenario.Arrival) (at physics.Point, why string, ok bool) {
	var roads []physics.Point
	for _, v := range u.g.which(living, nil) {
		roads = append(roads, v.roadsAhead(false)[0])
	}
	if !u.Risen {
		return roads[0], "Those who keep together share the zombies between them.", a.Ground == scenario.StartingGround
	}
	if !slices.Contains(atCorner, a.Ground) || len(roads) == 0 {
		return at, "", false
	}
	corner := u.g.Scenario.Extent(a).Middle()
	_, least := move.Nearest(roads, corner)
	roads = slices.DeleteFunc(roads, func(at physics.Point) bool { return corner.Dist(at) > least+2*zone })
	return roads[int(u.ID)%len(roads)], "This is nearest to the road that the soldiers will try.", true
}
