package innswich

import (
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
	end := tabletop.Done("End phase", "rounds")
	return map[stage]*phase{
		heroStage: {Name: "Hero phase", Prompt: "Drink a healing draught, or keep it for later.", Options: end, Orders: []order{drinkOrder}},
		movementStage: {
			Name: "Movement", Prompt: "Click the ground to move. Past the inner band he runs, and cannot shoot.", PromptFor: unit.movePrompt,
			Options: end, Orders: []order{moveOrder, runOrder, dashOrder, breakFreeOrder}, Errands: true, Action: &oneAction, Ladders: &ladders,
			Further: &runToOrder, GroupWarning: "Any who cannot walk that far runs, and cannot shoot or charge.",
		},
		shootingStage: {Name: "Shooting", Prompt: "Click a zombie to shoot at it.", Options: end, Orders: []order{shootOrder, bombOrder}},
		chargeStage: {
			Name: "Charges", Prompt: "Click a zombie to charge it, or hold your ground.", Habit: chargeHabit, Options: end, Orders: []order{chargeOrder},
		},
		rushStage: {
			Name: "Combat", Prompt: "Adrenaline rush! Click the ground to slip away, or stay.",
			Options: tabletop.Delegate("Stay", "rounds"), Orders: []order{moveOrder, dashOrder},
		},
		stumbleStage: {
			Name: "Stumbling", Prompt: "Click a pack's letter, and a soldier to send it after. The rest go for whoever is nearest.",
			Options: tabletop.Delegate("Advance the rest", "rounds"), Orders: []order{stumbleOrder, lurchOrder}, Group: &herdOrder, Pursue: &pursuitOrder,
		},
	}
})

// after has the stage that follows each phase.
var after = map[stage]stage{
	heroStage: movementStage, movementStage: shootingStage, shootingStage: chargeStage, chargeStage: combatStage,
	rushStage: combatStage, stumbleStage: onrushStage,
}

// Phase implements [skirmish.Rules].
func (g *game) Phase() *phase { return phases()[g.Stage] }

// Commands implements [skirmish.Rules].
func (g *game) Commands(u unit) bool {
	if g.Stage == rushStage {
		return u.ThisTurn.Rushing
	}
	return len(g.Waiting) > 0 && u.Side == g.Waiting[0] && u.team() == g.Moving
}

// commanded lists the models that the side which is up gives orders to.
func (g *game) commanded() []unit {
	if g.Stage == rushStage {
		return g.which(living, func(u unit) bool { return u.ThisTurn.Rushing })
	}
	return g.of(g.Waiting[0], g.Moving)
}

// takeOrder plays one order, or ends a side's part in the phase.
func (g *game) takeOrder() {
	troops := g.commanded()
	for _, u := range troops {
		u.ThisTurn.Trapped = g.Stage == movementStage && u.mayMove() == "" && !u.ThisTurn.Moved && !u.ThisTurn.Freed && u.trapped()
	}
	if a := g.AskOrder(skirmish.FirstThose(troops, func(u unit) bool { return !u.ThisTurn.Moved })); a.Verb == gamecore.Done {
		g.endOrders()
	} else {
		g.Obey(a)
	}
}

func (u unit) movePrompt() string {
	switch {
	case u.ThisTurn.Trapped:
		return u.Name + " is trapped. Try to break free, or stand and fight."
	case u.ThisTurn.Freed:
		return "Click the ground to get away, through one zombie if need be."
	case u.engaged():
		return `Click the ground to retreat, more than 3" from every zombie. Or stand and fight.`
	case u.ThisTurn.Moved || u.ThisTurn.Ran:
		return "Click the ground to move, as far as " + u.ThisTurn.Left.String() + "."
	}
	return ""
}

func (g *game) endOrders() {
	switch g.Stage {
	case rushStage:
		for i := range g.Records {
			g.Records[i].ThisTurn.Rushing = false
		}
		g.Stage = after[rushStage]
		return
	case stumbleStage:
		g.advanceTheRest()
	}
	g.nextSide(after[g.Stage])
	g.Picking = g.Moving
}
