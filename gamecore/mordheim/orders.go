package mordheim

import (
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
)

const askOrders gamecore.QuestionID = "orders"

type order = rulebook.Order[unit]

var phaseOrders = sync.OnceValue(func() map[stage]rulebook.Orders[unit] {
	return map[stage]rulebook.Orders[unit]{
		movementStage: {moveOrder, chargeOrder},
		shootingStage: append([]order{shootOrder(crossbow), shootOrder(pistol), shootOrder("bow")}, spellOrders()...),
		labourStage:   {blockOrder, breachOrder},
	}
})

func (g *game) orders() rulebook.Orders[unit] { return phaseOrders()[g.Stage] }

// atEnemiesInRange leaves out those too far off for any order.
func atEnemiesInRange(u unit) []gamecore.Answer {
	return rulebook.Targeting(u.enemies(min(u.vision(), rulebook.Inches(30)) + earshot))
}

func (u unit) canAct() bool {
	_, can := u.g.orders().First(u)
	return can
}

var phases = map[stage]struct{ name, prompt string }{
	movementStage: {"Movement", "Charge first, by clicking a zombie. Then click the ground to move."},
	shootingStage: {"Shooting", "Click a zombie to shoot at it, or choose a spell."},
	labourStage:   {"Close combat", "Before the blows fall, click a door or window to block it or break it."},
}

// enter begins one of the living's phases, and gives a token to everyone who can do something in it.
func (g *game) enter(at stage) {
	g.Stage = at
	g.beginPhase(phases[at].name)
	for _, u := range g.which(living, unit.present) {
		if u.canAct() {
			u.Mark(gamecore.Ready, 0)
		}
	}
}

// takeOrder plays one order, or ends the phase if nobody can do anything.
func (g *game) takeOrder() {
	a := gamecore.Answer{Verb: gamecore.Done}
	able := g.which(living, unit.canAct)
	if len(able) > 0 {
		up := able[max(slices.IndexFunc(able, func(u unit) bool { return u.Tokens.Has(gamecore.Ready) }), 0)]
		a = g.step.Ask(&gamecore.Question{
			ID: askOrders, Seat: g.seats[living], Model: up.ID, TakesOrders: true, Prompt: phases[g.Stage].prompt,
			Options: []gamecore.Option{rulebook.Option(gamecore.Done, "", "End phase", "turn")},
		})
	}
	if a.Verb != gamecore.Done {
		u := g.unit(a.Model)
		u.Mark(0, gamecore.Ready)
		g.orders().Find(a).Do(u, a)
		return
	}
	for _, u := range g.which(living, unit.present) {
		u.Mark(0, gamecore.Ready)
	}
	switch g.Stage {
	case movementStage:
		g.endCharges()
		g.enter(shootingStage)
	case shootingStage:
		g.enter(labourStage)
	default:
		g.lineUp()
	}
}
