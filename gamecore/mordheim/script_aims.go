package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

const edgeLabel, houseLabel = "north edge", "house"

// Leads implements [tactics.Rules]. A party that the story asks nothing of makes for the north edge or for
// a house, whichever will be the sooner safe, and one who can fly for the edge. With both too far off, it gives ground.
func (g *game) Leads(mind *tactics.Mind, story []scenario.Lead) []scenario.Lead {
	switch plan := mind.Brief.Plan; {
	case plan == giveGround:
		return nil
	case plan == holdTheHouse:
		return g.shelter(g.nearestHouse())
	case plan == runNorth:
		return g.wayNorth(mind)
	case len(story) > 0:
		return story
	case mind.Blunt:
		return g.wayNorth(mind)
	}
	leads := g.refuge(mind)
	for _, u := range g.Which(living, func(u unit) bool { return u.knows(flight) }) {
		leads = append(leads, scenario.Lead{Deed: scenario.GoThere, Heads: 1, By: u.ID, Mark: u.stretchOfEdge(mind)})
	}
	return leads
}

// refuge leads those who cannot fly to a house that they can be in before the dead, or else to the north edge if that could be reached before dawn.
func (g *game) refuge(mind *tactics.Mind) []scenario.Lead {
	const walksBeforeDawn = 7
	walkers := g.Which(living, func(u unit) bool { return !u.knows(flight) })
	if len(walkers) == 0 {
		return nil
	}
	first, house := northmost(walkers), g.nearestHouse()
	switch {
	case first.nearsTheEdge() && !g.sheltered(first.Base.At):
		return g.wayNorth(mind)
	case house != 0 && g.gapToPiece(living, house) <= g.gapToPiece(undead, house):
		return g.shelter(house)
	case first.Base.At.Y <= walksBeforeDawn*first.pace():
		return g.wayNorth(mind)
	}
	return nil
}

// foremost is the traveller who is nearest to the north edge.
func (g *game) foremost() unit { return northmost(g.Which(living, nil)) }

func northmost(units []unit) unit {
	return slices.MinFunc(units, func(a, b unit) int { return int(a.Base.At.Y - b.Base.At.Y) })
}

// nearsTheEdge reports whether a run and a walk would take a traveller over the north edge.
func (u unit) nearsTheEdge() bool { return u.Base.At.Y <= 3*u.pace() }

func (g *game) wayNorth(mind *tactics.Mind) []scenario.Lead {
	return []scenario.Lead{{Deed: scenario.Leave, Mark: g.foremost().stretchOfEdge(mind)}}
}

// stretchOfEdge is the nearest of the north edge, with the zombies on the way to each counted as distance.
func (u unit) stretchOfEdge(mind *tactics.Mind) gamecore.Mark {
	const stretches, perZombie = 5, physics.Inch
	g := u.g
	from := u.Base.At
	var spots []physics.Point
	for i := range physics.Length(stretches) {
		spots = append(spots, physics.Point{X: g.Layout.Table.Size().X * (2*i + 1) / (2 * stretches), Y: physics.StandardRadius})
	}
	move.Ranked(spots, func(at physics.Point) physics.Length {
		way := physics.Beeline(from, at)
		cost := way.Length
		for z := range g.InPlay(undead) {
			if _, met := way.Enters(z.Base.At, wariness); met && !mind.Blunt {
				cost += perZombie
			}
		}
		return cost
	})
	return gamecore.Mark{At: spots[0], Label: edgeLabel}
}

// bound reports whether an errand is to leave by the north edge.
func bound(e *tactics.Errand) bool { return e.Label == edgeLabel && e.Exit == nil }

// escape returns the move over the north edge, for one who is bound there and can make it.
func (u unit) escape(mind *tactics.Mind) (gamecore.Advice, bool) {
	edge := physics.Point{X: u.Base.At.X}
	if u.Base.At.Y > u.allowance()+u.Base.Radius || u.Base.Level > 0 || !bound(mind.Errand(u.ID)) || !overTheEdge(u.wayTo(edge, u.allowance())) {
		return gamecore.Advice{}, false
	}
	return u.g.FirstAllowed(skirmish.Advise(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, At: edge}, "It can get away."))
}
