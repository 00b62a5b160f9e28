package sbg

import (
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

const askOrders gamecore.QuestionID = "orders"

type order = rulebook.Order[unit]

// phase is a stage that takes orders.
type phase struct {
	name, prompt string
	habit        gamecore.HabitID
	orders       rulebook.Orders[unit]
	// able, if set, is a quicker test of whether a model has an order than to try them all.
	able func(unit) bool
	// endings are the question's own options.
	endings []gamecore.Option
}

func done(label string, rule gamecore.RuleID) []gamecore.Option {
	return []gamecore.Option{rulebook.Option(gamecore.Done, "", label, rule)}
}

var phases = sync.OnceValue(func() map[stage]*phase {
	return map[stage]*phase{
		deployStage: {
			name: "Deployment", prompt: "Move any of your models within the shaded ground, then press Ready.",
			orders: []order{placeOrder}, endings: done("Ready", "set-up"),
		},
		marchStage: {
			name: "Move", prompt: "Click the ground to move, or an enemy to charge. Drag a box to move many at once.",
			orders: []order{chargeOrder, moveOrder, supportOrder, climbOrder, standOrder, holdOrder}, endings: done("End phase", "turns"),
			able: func(u unit) bool { return u.free() == "" },
		},
		huntStage: {
			name: "Move", prompt: "Choose whom any zombie charges. The rest follow their instincts.", habit: huntHabit,
			orders: []order{chargeOrder}, endings: done("Advance the rest", "dead-sight"),
		},
		shootStage: {
			name: "Shoot", prompt: "Click an enemy to shoot at it, or let them all fire at the nearest.", orders: []order{shootOrder},
			endings: append([]gamecore.Option{rulebook.Option(fireAtWill, "", "Fire at will", "shooting")}, done("Hold fire", "shooting")...),
		},
		pairingStage: {
			name: "Fight", prompt: "Some fights could be paired another way. Click an enemy to take it on.", habit: pairingHabit,
			orders: []order{takeOnOrder}, endings: done("Keep these", "pairing"),
		},
		stanceStage: {
			name: "Fight", prompt: "Choose who shields, who swings with two hands, and any Heroic Combat.", habit: stanceHabit,
			orders: stanceOrders, endings: done("Fight", "duels"),
		},
		fightStage: {
			name: "Fight", prompt: "Choose the next fight.", habit: orderHabit,
			orders: []order{fightOrder}, endings: done("Fight the rest", "pairing"),
		},
	}
})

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

func (u unit) canAct() bool {
	p := phases()[u.g.stage()]
	if p.able != nil {
		return p.able(u)
	}
	_, can := p.orders.First(u)
	return can
}

// takeOrder plays one order, or ends the stage.
func (g *game) takeOrder() {
	p := phases()[g.stage()]
	side := g.commander()
	a := gamecore.Answer{Verb: gamecore.Done}
	// One that has not moved has a better claim to the next order than one with an inch to spare.
	troops := rulebook.Ranked(g.which(side, nil), func(u unit) physics.Length { return min(u.ThisTurn.Used, 1) })
	if i := slices.IndexFunc(troops, unit.canAct); i >= 0 {
		g.announce(side, p.name)
		a = g.step.Ask(&gamecore.Question{ID: askOrders, Seat: g.seats[side], Model: troops[i].ID, TakesOrders: true, Prompt: p.prompt, Habit: p.habit, Options: p.endings})
	}
	switch {
	case a.Verb == fireAtWill:
		g.fireAtWill()
		g.next()
	case a.Verb == gamecore.Done:
		g.endOrders()
	case len(a.Models) > 0:
		g.marchTogether(a)
	default:
		p.orders.Find(a).Do(g.unit(a.Model), a)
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
