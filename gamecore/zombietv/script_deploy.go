package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// quarter is a corner of the table, the middle of an edge, or the centre, in
// halves of its width and depth.
type quarter struct{ east, south physics.Length }

// musters are the plans for setting up, the usual one first.
var musters = []doctrine{
	{Plan: skirmish.Plan("as-placed", "start where the models stand")},
	{Plan: skirmish.Plan("north-west", "start in the north-west"), muster: quarter{0, 0}.spot},
	{Plan: skirmish.Plan("north", "start in the north"), muster: quarter{1, 0}.spot},
	{Plan: skirmish.Plan("north-east", "start in the north-east"), muster: quarter{2, 0}.spot},
	{Plan: skirmish.Plan("west", "start in the west"), muster: quarter{0, 1}.spot},
	{Plan: skirmish.Plan("east", "start in the east"), muster: quarter{2, 1}.spot},
	{Plan: skirmish.Plan("south-west", "start in the south-west"), muster: quarter{0, 2}.spot},
	{Plan: skirmish.Plan("south", "start in the south"), muster: quarter{1, 2}.spot},
	{Plan: skirmish.Plan("south-east", "start in the south-east"), muster: quarter{2, 2}.spot},
	{Plan: skirmish.Plan("way-out", "start by the living's way out"), muster: (*game).wayOut},
}

// spot is where a quarter is. It reports whether the side that is setting up has ground enough to choose from, and some of it there.
func (c quarter) spot(g *game) (physics.Point, bool) {
	size := g.Layout.Table.Size()
	at := physics.Point{X: size.X * c.east / 2, Y: size.Y * c.south / 2}
	return at, slices.ContainsFunc(g.Scenario.Arrivals, func(a scenario.Arrival) bool {
		ground := g.Scenario.Extent(a)
		return ground.Lo.Dist(ground.Hi) > 4*near && ground.Gap(physics.Base{At: at}) < 2*near
	})
}

// wayOut is where the living's errands end, if it is the horde that is setting up.
func (g *game) wayOut() (physics.Point, bool) {
	if g.Board.Acting != zombies {
		return physics.Point{}, false
	}
	return g.lookAhead().lastStop()
}

// canMuster reports whether a plan has anywhere to set up.
func (g *game) canMuster(d *doctrine) bool {
	_, ok := d.muster(g)
	return ok
}

// deploy moves each model in turn to the free spot that is nearest to the plan's
// part of the table. A group that must stay together follows its first model.
func (m mind) deploy(q *gamecore.Question) gamecore.Answer {
	if m.muster == nil || !m.canMuster(m.doctrine) {
		m.explain("They are as well placed as they can be.")
		return answerIf(q, true)
	}
	m.explain("This is as near to that part of the table as they may start.")
	goal, _ := m.muster(m.game)
	movers := slices.DeleteFunc(slices.Clone(m.Scenario.Arrivals), func(a scenario.Arrival) bool { return a.Follows != 0 })
	if len(movers) == 0 {
		return answerIf(q, true)
	}
	if movers[0].Together > 0 || len(movers[0].Choice) > 0 {
		movers = movers[:1]
	}
	away := func(a scenario.Arrival) physics.Length { return m.Unit(a.Model).Base.At.Dist(goal) }
	slices.SortStableFunc(movers, func(a, b scenario.Arrival) int { return int(away(b) - away(a)) })
	for len(movers) > 0 {
		a := movers[0]
		u := m.Unit(movers[0].Model)
		for _, site := range m.Scenario.SitesToward(a, goal) {
			if site.Dist(goal) > away(a)-near/2 {
				break
			}
			if place, ok := m.firstLegal(gamecore.Answer{Verb: gamecore.Place, Model: u.ID, At: site}); ok {
				return place
			}
		}
		// If the farthest cannot gain, nor can any other on the same ground.
		movers = slices.DeleteFunc(movers, func(b scenario.Arrival) bool { return b.SameGround(&a) })
	}
	return answerIf(q, true)
}

// arrive moves a new zombie that has been set down near the living, but a long walk from them.
func (h horde) arrive(q *gamecore.Question) gamecore.Answer {
	for _, arrival := range h.Scenario.Arrivals {
		if u := h.Unit(arrival.Model); u.Side == zombies && arrival.Within == 0 {
			if a, ok := h.shortCut(u, arrival); ok {
				h.explain("From here it has a shorter walk to the living.")
				return a
			}
		}
	}
	h.explain("They are as well placed as they can be.")
	return answerIf(q, true)
}

// shortCut finds the spot on an arrival's ground that saves it most walking, if any saves much.
func (h horde) shortCut(u unit, arrival scenario.Arrival) (best gamecore.Answer, found bool) {
	id, gap := h.nearest(survivors, u.Base)
	if terrain := h.terrain(); id == 0 || terrain.Straight(u.Base, h.Unit(id).Base.At, physics.Gait{}) {
		return best, false
	}
	flow := h.byTheBook().hordeFlow(u, nil)
	least, open := flow.Cost(u.Base.At)
	if !open {
		least = everywhere
	}
	least -= near
	if least < gap+near {
		return best, false
	}
	for _, site := range h.Scenario.SitesToward(arrival, h.Unit(id).Base.At) {
		place := gamecore.Answer{Verb: gamecore.Place, Model: u.ID, At: site}
		if walk, open := flow.Cost(site); open && walk < least && h.Check(place) == "" {
			best = place
			least = walk
			found = true
		}
	}
	return best, found
}
