package mordheim

import (
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
)

type (
	order = skirmish.Order[unit]
	phase = skirmish.Phase[unit]
)

var phases = sync.OnceValue(func() map[stage]*phase {
	done := tabletop.Done("End phase", "turn")
	return map[stage]*phase{
		movementStage: {
			Name: "Movement", Prompt: "Charge first, by clicking a zombie. Then click the ground to move.",
			Options: done, Orders: []order{moveOrder, chargeOrder}, Errands: true, Action: &oneAction, Ladders: &ladders,
			GroupWarning: "Any who goes further than a walk runs, and cannot shoot. Nobody can charge after this.",
		},
		shootingStage: {
			Name: "Shooting", Prompt: "Click a zombie to shoot at it, or choose a spell.",
			Options: done, Orders: append([]order{shootOrder}, spellOrders()...),
		},
		labourStage: {
			Name: "Close combat", Prompt: "Before the blows fall, click a door or window to block it or break it.",
			Options: done, Orders: []order{blockOrder, breachOrder},
		},
	}
})

// Phase implements [skirmish.Rules].
func (g *game) Phase() *phase { return phases()[g.Stage] }

// atEnemiesInRange leaves out those too far off for any order.
func atEnemiesInRange(u unit) []gamecore.Answer {
	reach := move.Inches(30)
	for _, w := range u.g.book().carried(&u.Hero, design.Missile) {
		reach = max(reach, move.Inches(w.Stats.Range))
	}
	return skirmish.Targeting(u.enemies(min(u.vision(), reach) + earshot))
}

// enter begins one of the living's phases, and gives a token to everyone who can do something in it.
func (g *game) enter(at stage) {
	g.Stage = at
	g.Announce(living, g.Phase().Name)
	for _, u := range g.Which(living, g.CanAct) {
		u.Mark(gamecore.Ready, 0)
	}
}

// takeOrder plays one order, or ends the phase if nobody can do anything.
func (g *game) takeOrder() {
	party := skirmish.FirstThose(g.Which(living, nil), func(u unit) bool { return u.Tokens.Has(gamecore.Ready) })
	if a := g.AskOrder(party); a.Verb != gamecore.Done {
		if len(a.Models) > 0 {
			g.endCharges()
		}
		for _, u := range party {
			if u.ID == a.Model || slices.Contains(a.Models, u.ID) {
				u.Mark(0, gamecore.Ready)
			}
		}
		g.Obey(a)
		return
	}
	for _, u := range party {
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
