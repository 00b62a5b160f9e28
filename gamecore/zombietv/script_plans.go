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
	muster func(*game) (physics.Point, bool)

	// eager plays Event cards at the first chance.
	eager bool

	// headlong goes for where the survivors are, and not where they will be.
	headlong bool
	// guards gives each zombie a place to wait at.
	guards func(horde, unit) (physics.Point, bool)
	// singlesOut sends everyone after the survivor who is worth most, and not the nearest.
	singlesOut bool
	// favours changes what a survivor's fall is worth.
	favours func(prey unit, worth appeal) appeal
	// trips knocks down any survivor who is not easy to wound.
	trips bool
	// bides keeps the first to arrive out of reach until there are enough of them.
	bides bool
	// surrounds goes for the nearest way in that has no queue, however well it is barricaded.
	surrounds bool
	// shoves pushes a survivor out of a doorway, to let the rest through.
	shoves bool
	// hounds recruits those who are Fast, and gives them the tokens.
	hounds bool
	// leadsOn has even the Leaders that are worth points follow the crowd.
	leadsOn bool
}

const forage gamecore.PlanID = "forage"

// doctrines lists each side's plans for a turn, the usual one first. The survivors also have the shared player's.
var doctrines = [2][]doctrine{
	survivors: {
		{},
		{Plan: skirmish.Plan(forage, "search the buildings for help first"), suits: (*game).unsearched},
		{Plan: skirmish.Plan("play-cards", "play the Event cards without waiting"), suits: (*game).eventsInHand, eager: true},
	},
	zombies: {
		{Plan: skirmish.Plan("", "get ahead of the living, and trip the tough ones")},
		{Plan: skirmish.Plan("swarm", "go straight for the nearest survivor"), suits: (*game).fleeing, headlong: true},
		{Plan: skirmish.Plan("ambush", "gather at the way out"), suits: (*game).fleeing, guards: horde.exitPost},
		{Plan: skirmish.Plan("anvil", "keep the way out with those who are near it, and hunt with the rest"), suits: (*game).fleeing, guards: horde.keptExit},
		{Plan: skirmish.Plan("guard", "gather round what the living need"), suits: (*game).fetching, guards: horde.nearestStop},
		{Plan: skirmish.Plan("bide", "hold back, and then strike together"), bides: true},
		{Plan: skirmish.Plan("siege", "surround the building, and batter every way in"), suits: (*game).sheltering, surrounds: true},
		{Plan: skirmish.Plan("shove", "force the doors and windows that the living hold"), suits: (*game).sheltering, shoves: true},
		{Plan: skirmish.Plan("trip", "drag the living to the ground before biting"), trips: true},
		{Plan: skirmish.Plan("single-out", "all go for the survivor who is worth most"), singlesOut: true, favours: theStrong},
		{Plan: skirmish.Plan("cull", "pick off the weakest"), singlesOut: true, favours: theWeak},
		{Plan: skirmish.Plan("hounds", "let the fast ones run the living down"), suits: (*game).fleetFooted, hounds: true},
		{Plan: skirmish.Plan("bodyguard", "close ranks round the Leaders"), suits: (*game).hunted, guards: horde.ward},
		{Plan: skirmish.Plan("lead-on", "bring the Leaders up behind the crowd"), suits: (*game).hunted, leadsOn: true},
	},
}

func theStrong(prey unit, worth appeal) appeal { return worth * appeal(prey.Hits*prey.Hits) }

func theWeak(prey unit, _ appeal) appeal { return 3 * scenario.Point / appeal(max(prey.Hits, 1)) }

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
			plans = g.lookAhead().living.Plans()
			list = list[1:]
		}
	}
	for _, d := range list {
		if (d.suits == nil || d.suits(g)) && (d.muster == nil || g.canMuster(&d)) {
			plans = append(plans, d.Plan)
		}
	}
	return plans
}

func (g *game) fleeing() bool {
	return slices.ContainsFunc(g.lookAhead().courses, func(c course) bool { return len(c.stops) > 0 })
}

func (g *game) fetching() bool {
	return slices.ContainsFunc(g.lookAhead().courses, func(c course) bool { return len(c.stops) > 1 })
}

func (g *game) sheltering() bool { return g.count(survivors, g.indoors) > 0 }

func (g *game) hunted() bool { return g.count(zombies, g.isQuarry) > 0 }

func (g *game) travelling() bool { return g.fleeing() || g.hunted() }

func (g *game) fleetFooted() bool {
	return len(g.Episode.Spawns) > 0 || g.count(zombies, func(z unit) bool { return z.Has(fast) }) > 0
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
