package selection

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/orders"
)

// Group is what several selected models can do together.
type Group struct {
	// CannotMove is empty if they can.
	CannotMove gamecore.Refusal
	// Attacks has an attack on each enemy that any of them can attack.
	Attacks []gamecore.Option
	// Intents caches the intent of a click on each enemy. It is nil for one that none can attack.
	Intents map[gamecore.ModelID]*orders.Intent
}

// groupOf returns what some models can do together, or why they can do nothing.
func groupOf(g *gamecore.Game, ids []gamecore.ModelID) (Group, gamecore.Refusal) {
	if refusal := g.Guide().Singly(ids); refusal != "" {
		return Group{}, refusal
	}
	together := Group{CannotMove: g.Guide().Together(ids), Attacks: orders.GroupOptions(g, ids), Intents: map[gamecore.ModelID]*orders.Intent{}}
	if together.CannotMove != "" && len(together.Attacks) == 0 {
		return Group{}, "None of them can move or attack now."
	}
	return together, ""
}

// CanAttack reports whether any of the group can attack an enemy.
func (g *Group) CanAttack(id gamecore.ModelID) bool {
	return slices.ContainsFunc(g.Attacks, func(o gamecore.Option) bool { return o.Target == id })
}

// Describe says on an action's button what it does for the group.
func (g *Group) Describe(b *orders.Button) {
	switch {
	case b.Kind == gamecore.MoveOrder:
		b.Refusal = g.CannotMove
		b.Help = "Click where they should head for."
	case len(orders.OfKind(g.Attacks, b.Kind)) > 0:
		b.Caption = "click an enemy"
		b.Help = "Click a marked enemy, and each of them that can will attack it."
	case orders.Attacks(b.Kind) && g.Intents == nil:
		b.Refusal = "A pack attacks whoever it is sent at."
	case orders.Attacks(b.Kind):
		b.Refusal = "None of them can do that now."
	default:
		b.Refusal = "A group can only move, attack or wait. Select one model."
	}
}

// Recommended returns the action to suggest: a move, unless they can only attack.
func (g *Group) Recommended() gamecore.OrderKind {
	if g.CannotMove != "" {
		return g.Attacks[0].Kind
	}
	return gamecore.MoveOrder
}

// Instruction says what a click does for a group of some size.
func (g *Group) Instruction(size int) string {
	switch {
	case g.CannotMove != "":
		return fmt.Sprintf("Click an enemy for these %d to attack.", size)
	case len(g.Attacks) > 0:
		return fmt.Sprintf("Click where these %d should head for, or an enemy to attack.", size)
	}
	return fmt.Sprintf("Click where these %d should head for.", size)
}
