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
			Name: "Movement", Prompt: "Click the ground to move. Whoever runs cannot shoot.", PromptFor: unit.movePrompt,
			Options: done, Orders: []order{moveOrder, chargeOrder}, Errands: true, Action: &oneAction, Ladders: &ladders,
			GroupWarning: "Any who goes further than a walk runs, and cannot shoot. Nobody can charge after this.",
		},
		shootingStage: {
			Name: "Shooting", Prompt: "Click a zombie to shoot at it.", PromptFor: unit.spellPrompt,
			Options: done, Orders: append([]order{shootOrder}, spellOrders()...),
		},
		labourStage: {
			Name: "Close combat", Prompt: "Before the blows fall, click a door or a window to barricade it, or to break in.",
			Options: done, Orders: []order{blockOrder, breachOrder},
		},
	}
})

// Phase implements [skirmish.Rules].
func (g *game) Phase() *phase { return phases()[g.Stage] }

func (u unit) movePrompt() string {
	switch {
	case u.g.chargesAreOpen():
		return "Charges come first: click a zombie to charge it. Once anyone moves, nobody can."
	case u.ThisTurn.Wary:
		return `Click the ground to walk. With a zombie within 8", nobody runs.`
	}
	return ""
}

// chargesAreOpen reports whether anyone is near enough to a zombie to lose a charge by another's move.
func (g *game) chargesAreOpen() bool {
	for m := range g.InPlay(living) {
		if u := g.Unit(m.ID); !g.Marched && g.GapTo(undead, u.Base) <= 2*u.pace() && chargeOrder.May(u) == "" {
			return true
		}
	}
	return false
}

func (u unit) spellPrompt() string {
	if u.is(caster) {
		return "Click a zombie to attack it. Spells that need no target are under Special."
	}
	return ""
}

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
