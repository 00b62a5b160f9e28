package sbg

import (
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
)

type (
	order = skirmish.Order[unit]
	phase = skirmish.Phase[unit]
)

var phases = sync.OnceValue(func() map[stage]*phase {
	return map[stage]*phase{
		marchStage: {
			Name: "Move", Prompt: "Click the ground to move, an enemy to charge, or a letter to send its squad.",
			Orders: []order{chargeOrder, moveOrder, supportOrder, climbOrder, standOrder, holdOrder}, Group: &formationOrder, Errands: true, Action: &oneAction,
			Pursue: &squadOrder, Options: tabletop.Done("End phase", "turns"), Able: func(u unit) bool { return u.free() == "" },
		},
		huntStage: {
			Name: "Move", Prompt: "Choose whom any zombie charges. The rest follow their instincts.", Habit: huntHabit,
			Orders: []order{chargeOrder}, Pursue: &pursuitOrder, Options: tabletop.Delegate("Advance the rest", "dead-sight"),
		},
		shootStage: {
			Name: "Shoot", Prompt: "Click an enemy to shoot at it, or let them all fire at the nearest.", Orders: []order{shootOrder},
			Options: append([]gamecore.Option{tabletop.Option(fireAtWill, "", "Fire at will", "shooting")}, tabletop.Done("Hold fire", "shooting")...),
		},
		pairingStage: {
			Name: "Fight", Prompt: "Some fights could be paired another way. Click an enemy to take it on.", Habit: pairingHabit,
			Orders: []order{takeOnOrder}, Options: tabletop.Delegate("Keep these", "pairing"),
		},
		stanceStage: {
			Name: "Fight", Prompt: "Choose who shields, who swings with two hands, and any Heroic Combat.", Habit: stanceHabit,
			Orders: stanceOrders, Options: tabletop.Delegate("Fight", "duels"),
		},
		fightStage: {
			Name: "Fight", Prompt: "Choose the next fight.", Habit: orderHabit,
			Orders: []order{fightOrder}, Options: tabletop.Delegate("Fight the rest", "pairing"),
		},
	}
})

// Phase implements [skirmish.Rules].
func (g *game) Phase() *phase { return phases()[g.stage()] }

// Commands implements [skirmish.Rules].
func (g *game) Commands(u unit) bool { return u.Side == g.commander() }

// commander is the side that gives the orders of the present stage.
func (g *game) commander() gamecore.Side {
	switch g.stage() {
	case huntStage:
		return dead
	case pairingStage, fightStage:
		return g.Priority
	}
	return living
}

// takeOrder plays one order, or ends the stage. One that has not moved comes up before one with an inch to spare.
func (g *game) takeOrder() {
	troops := skirmish.FirstThose(g.Which(g.commander(), nil), func(u unit) bool { return u.ThisTurn.Used == 0 })
	switch a := g.AskOrder(troops); a.Verb {
	case fireAtWill:
		g.fireAtWill()
		g.next()
	case gamecore.Done:
		g.endOrders()
	default:
		g.Obey(a)
	}
}

func (g *game) endOrders() {
	switch g.stage() {
	case fightStage:
		g.Hurried = true
		return
	case huntStage:
		g.advanceTheRest()
	case marchStage:
		g.wakeStirred()
	}
	for i := range g.Records {
		g.Records[i].ThisTurn.Left = 0
	}
	// The move that follows a Heroic Combat can start new fights.
	if pressed := g.stage() == marchStage && slices.Contains(g.Agenda, fightStage); pressed {
		g.pair()
	}
	g.next()
}
