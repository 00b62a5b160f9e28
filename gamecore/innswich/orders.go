package innswich

import (
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
)

const askOrders gamecore.QuestionID = "orders"

type order = rulebook.Order[unit]

// phase is a stage that takes orders.
type phase struct {
	name, prompt string
	// done is the label of the option that ends it.
	done   string
	habit  gamecore.HabitID
	orders rulebook.Orders[unit]
	next   stage
}

var phases = sync.OnceValue(func() map[stage]*phase {
	return map[stage]*phase{
		heroStage: {"Hero phase", "Drink a healing draught, or keep it for later.", "End phase", "", []order{drinkOrder}, movementStage},
		movementStage: {
			"Movement", "Click the ground to move. To go further, and not shoot, press Run first.", "End phase", "",
			[]order{moveOrder, runOrder, dashOrder, breakFreeOrder}, shootingStage,
		},
		shootingStage: {"Shooting", "Click a zombie to shoot at it.", "End phase", "", []order{shootOrder(handgun), shootOrder(pistol), bombOrder}, chargeStage},
		chargeStage:   {"Charges", "Click a zombie to charge it, or hold your ground.", "End phase", chargeHabit, []order{chargeOrder}, combatStage},
		rushStage:     {"Combat", "Adrenaline rush! Click the ground to slip away, or stay.", "Stay", "", []order{moveOrder, dashOrder}, combatStage},
		stumbleStage: {
			"Movement", "Click a soldier to send a zombie after him. The rest go for whoever is nearest.", "Advance the rest", "",
			[]order{stumbleOrder, lurchOrder}, onrushStage,
		},
	}
})

// commanded lists the models that the side which is up gives orders to.
func (g *game) commanded() []unit {
	if g.Stage == rushStage {
		return g.which(living, func(u unit) bool { return u.ThisTurn.Rushing })
	}
	return g.of(g.Waiting[0], g.Moving)
}

func (u unit) canAct() bool {
	_, can := phases()[u.g.Stage].orders.First(u)
	return can
}

// takeOrder plays one order, or ends a side's part in the phase.
func (g *game) takeOrder() {
	p := phases()[g.Stage]
	a := gamecore.Answer{Verb: gamecore.Done}
	troops := g.commanded()
	for _, u := range troops {
		u.ThisTurn.Trapped = g.Stage == movementStage && u.mayMove() == "" && !u.ThisTurn.Moved && !u.ThisTurn.Freed && u.trapped()
	}
	if able := slices.DeleteFunc(troops, func(u unit) bool { return !u.canAct() }); len(able) > 0 {
		up := able[max(slices.IndexFunc(able, func(u unit) bool { return !u.ThisTurn.Moved }), 0)]
		g.announce(up.Side, p.name)
		a = g.step.Ask(&gamecore.Question{
			ID: askOrders, Seat: g.seats[up.Side], Model: up.ID, TakesOrders: true, Prompt: up.prompt(p), Habit: p.habit,
			Options: []gamecore.Option{rulebook.Option(gamecore.Done, "", p.done, "rounds")},
		})
	}
	switch {
	case a.Verb == gamecore.Done:
		g.endOrders(p)
	case len(a.Models) > 0:
		g.herd(a)
	default:
		p.orders.Find(a).Do(g.unit(a.Model), a)
	}
}

func (u unit) prompt(p *phase) string {
	switch {
	case u.g.Stage != movementStage:
	case u.ThisTurn.Trapped:
		return u.Name + " is trapped. Try to break free, or stand and fight."
	case u.ThisTurn.Freed:
		return "Click the ground to get away, through one zombie if need be."
	case u.engaged():
		return `Click the ground to retreat, more than 3" from every zombie. Or stand and fight.`
	case u.ThisTurn.Moved || u.ThisTurn.Ran:
		return "Click the ground to move, as far as " + u.ThisTurn.Left.String() + "."
	}
	return p.prompt
}

func (g *game) endOrders(p *phase) {
	switch g.Stage {
	case rushStage:
		for i := range g.Records {
			g.Records[i].ThisTurn.Rushing = false
		}
		g.Stage = p.next
		return
	case stumbleStage:
		g.advanceTheRest()
	}
	g.Waiting = g.Waiting[1:]
	if len(g.Waiting) == 0 {
		g.enter(p.next)
		g.Picking = g.Moving
	}
}
