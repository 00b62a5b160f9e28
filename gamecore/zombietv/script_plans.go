package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// doctrine is a plan, as the scripts read it. The zero value of each field is
// the usual way to play.
type doctrine struct {
	gamecore.Plan
	// suits reports whether the plan could differ from the usual one just now.
	suits func(*game) bool
	// muster is the part of the table to set up nearest to.
	muster *quarter

	// eager plays Event cards at the first chance.
	eager bool

	// headlong goes for where the survivors are, and not where they will be.
	headlong bool
	// waylay gathers at a place that the survivors must come to.
	waylay func(stops []physics.Point) physics.Point
	// trips knocks down any survivor who is not easy to wound.
	trips bool
	// appeal draws zombies to one survivor, and not to the nearest.
	appeal func(*game, unit) int
	// hounds gives the tokens to those who are Fast.
	hounds bool
	// lieLow has Leaders that are worth points run and hide.
	lieLow bool
	// pounces cuts across closer in front of a running survivor.
	pounces bool
	// besieges gives the tokens to those at a barricade, and spreads the rest round the building.
	besieges bool
}

func plan(id gamecore.PlanID, summary string) gamecore.Plan {
	return gamecore.Plan{ID: id, Summary: summary}
}

const forage gamecore.PlanID = "forage"

// doctrines lists each side's plans for a turn, the usual one first. The survivors also have the shared player's.
var doctrines = [2][]doctrine{
	survivors: {
		{},
		{Plan: plan(forage, "search the buildings for help first"), suits: (*game).unsearched},
		{Plan: plan("play-cards", "play the Event cards without waiting"), suits: (*game).eventsInHand, eager: true},
	},
	zombies: {
		{Plan: plan("", "get ahead of the living, and trip the tough ones")},
		{Plan: plan("swarm", "go straight for the nearest survivor"), suits: (*game).fleeing, headlong: true},
		{Plan: plan("pounce", "cut across just in front of the living"), suits: (*game).fleeing, pounces: true},
		{Plan: plan("siege", "surround the building, and batter every way in"), suits: (*game).besieged, besieges: true, trips: true},
		{Plan: plan("ambush", "gather at the way out"), suits: (*game).fleeing, waylay: lastStop},
		{Plan: plan("guard", "gather round what the living need"), suits: (*game).fetching, waylay: nextStop},
		{Plan: plan("trip", "drag the living to the ground before biting"), trips: true},
		{Plan: plan("single-out", "all go for the survivor who is worth most"), appeal: func(g *game, u unit) int { return g.stakeOn(u)/scenario.Point + 3*g.burden(u) }},
		{Plan: plan("cull", "pick off the weakest"), appeal: func(_ *game, u unit) int { return -u.Hits }},
		{Plan: plan("hounds", "let the fast ones run the living down"), suits: (*game).fleetFooted, hounds: true},
		{Plan: plan("lie-low", "keep the Leaders out of sight"), suits: (*game).hunted, lieLow: true},
	},
}

func doctrineOf(side gamecore.Side, id gamecore.PlanID) *doctrine {
	for _, list := range [...][]doctrine{doctrines[side], musters} {
		for i := range list {
			if list[i].ID == id {
				return &list[i]
			}
		}
	}
	return &doctrines[side][0]
}

// Plans implements [gamecore.Strategist].
func (g *game) Plans(q *gamecore.Question) (plans []gamecore.Plan) {
	var list []doctrine
	switch {
	case q.ID == scenario.AskPlacement && g.Stage == deploymentStage:
		list = musters
	case (q.ID == askTokens || q.ID == skirmish.AskOrders) && !g.interrupted():
		list = doctrines[g.Board.Acting]
		if g.Board.Acting == survivors {
			plans = g.Mind(survivors, gamecore.Brief{}).Plans()
			list = list[1:]
		}
	}
	for _, d := range list {
		if (d.suits == nil || d.suits(g)) && (d.muster == nil || g.canMuster(*d.muster)) {
			plans = append(plans, d.Plan)
		}
	}
	return plans
}

func (g *game) fleeing() bool {
	return g.count(survivors, func(u unit) bool { return len(g.itinerary(u)) > 0 }) > 0
}

func (g *game) fetching() bool {
	return g.count(survivors, func(u unit) bool { return len(g.itinerary(u)) > 1 }) > 0
}

func (g *game) hunted() bool { return g.count(zombies, g.isQuarry) > 0 }

func (g *game) travelling() bool { return g.fleeing() || g.hunted() }

func (g *game) besieged() bool { return !g.travelling() }

func (g *game) fleetFooted() bool {
	return g.count(zombies, func(z unit) bool { return z.Has(fast) }) > 0
}

func (g *game) unsearched() bool {
	return g.travelling() && slices.ContainsFunc(g.Episode.Searches, func(s maps.Search) bool { return g.unspent(&s) })
}

func (g *game) unspent(s *maps.Search) bool {
	return s.Once && !slices.Contains(g.Scenario.Searched, s.ID)
}

func (g *game) eventsInHand() bool {
	return slices.ContainsFunc(g.Board.Cards, func(c gamecore.Card) bool {
		return c.Place == gamecore.InHand && c.Side == survivors && c.Deck != catalogue.ScavengeDeck
	})
}

// stakeOn is all the points that turn on a model.
func (g *game) stakeOn(u unit) int {
	stake := g.Scenario.StakeOf(u.Model)
	return stake.Hope + stake.Bounty
}
