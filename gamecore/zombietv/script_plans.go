package zombietv

import (
	"slices"

	"deadair/gamecore"
)

// doctrine is a plan, as the scripts read it.
type doctrine struct {
	gamecore.Plan
	// caution is how much danger counts against progress, in percent.
	caution int
	// standFast leaves errands aside, to fight whatever is near.
	standFast bool
	// flank bends the way to the goal: to the left if negative.
	flank int
	// huddle gathers in a corner of the building, instead of manning its walls.
	huddle bool
	// headlong goes for where the survivors are, and not where they will be.
	headlong bool
	// lieInWait gathers at the way out.
	lieInWait bool
	// tripOn is the roll to wound from which a zombie knocks down instead.
	tripOn gamecore.Face
	// singleOut goes for the survivor worth most, and not the nearest.
	singleOut bool
}

func plan(id gamecore.PlanID, summary string) gamecore.Plan {
	return gamecore.Plan{ID: id, Summary: summary}
}

// doctrines lists each side's plans, the usual one first.
var doctrines = [2][]doctrine{
	survivors: {
		{Plan: plan("", "press on, stepping round the worst of the horde"), caution: 40},
		{Plan: plan("dash", "run for it, whatever is in the way"), caution: 5},
		{Plan: plan("wary", "keep well out of reach, even if it takes longer"), caution: 200},
		{Plan: plan("stand", "stop and thin out the dead first"), caution: 40, standFast: true},
		{Plan: plan("left", "swing wide to the left"), caution: 40, flank: -1},
		{Plan: plan("right", "swing wide to the right"), caution: 40, flank: 1},
		{Plan: plan("huddle", "fall back into one corner, where few can reach anyone"), caution: 40, huddle: true},
	},
	zombies: {
		{Plan: plan("", "get ahead of the living, and trip the tough ones"), tripOn: 6},
		{Plan: plan("swarm", "go straight for the nearest survivor"), tripOn: 6, headlong: true},
		{Plan: plan("ambush", "gather at the way out"), tripOn: 6, lieInWait: true},
		{Plan: plan("trip", "drag the living to the ground before biting"), tripOn: 4},
		{Plan: plan("single-out", "all go for the survivor who is worth most"), tripOn: 6, singleOut: true},
	},
}

func doctrineOf(side gamecore.Side, id gamecore.PlanID) *doctrine {
	list := doctrines[side]
	return &list[max(slices.IndexFunc(list, func(d doctrine) bool { return d.ID == id }), 0)]
}

// Plans implements [gamecore.Strategist].
func (g *game) Plans(q *gamecore.Question) (plans []gamecore.Plan) {
	if q.ID != askTokens && q.ID != askOrders || g.interrupted() {
		return nil
	}
	for _, d := range doctrines[g.Table.Acting] {
		plans = append(plans, d.Plan)
	}
	return plans
}

// Disguise implements [gamecore.Strategist]. It deals the other side a new hand,
// from the cards that this side has not seen.
func (g *game) Disguise(side gamecore.Side, dice gamecore.Dice) {
	var secret []*gamecore.Card
	for i := range g.Table.Cards {
		if c := &g.Table.Cards[i]; c.Side != side && (c.Place == gamecore.InHand || c.Place == gamecore.Returned) {
			if c.Place == gamecore.InHand {
				secret = append(secret, c)
			}
			*c = gamecore.Card{ID: c.ID, Deck: c.Deck, Side: c.Side, Place: gamecore.Returned}
		}
	}
	for _, c := range secret {
		// A weapon card would have been given to someone, in plain view.
		left := slices.DeleteFunc(g.remaining(c.Deck), func(kind *card) bool { return kind.Weapon != nil })
		if len(left) > 0 {
			kind := left[dice.Roll(gamecore.Die(len(left)))-1]
			c.Term, c.Detail, c.Place = gamecore.Term{Rule: kind.ID, Text: kind.Name}, kind.Text, gamecore.InHand
		}
	}
}
