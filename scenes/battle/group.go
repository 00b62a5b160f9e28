package battle

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/orders"
)

// group is what several selected models can do together.
type group struct {
	// cannotMove is empty if they can.
	cannotMove gamecore.Refusal
	// attacks has an attack on each enemy that any of them can attack.
	attacks []gamecore.Option
	// intents caches the intent of a click on each enemy. It is nil for one that none can attack.
	intents map[gamecore.ModelID]*intent
}

// groupOf returns what some models can do together, or why they can do nothing.
func groupOf(g *gamecore.Game, ids []gamecore.ModelID) (group, gamecore.Refusal) {
	if refusal := g.Guide().Singly(ids); refusal != "" {
		return group{}, refusal
	}
	together := group{cannotMove: g.Guide().Together(ids), attacks: orders.GroupOptions(g, ids), intents: map[gamecore.ModelID]*intent{}}
	if together.cannotMove != "" && len(together.attacks) == 0 {
		return group{}, "None of them can move or attack now."
	}
	return together, ""
}

func (g *group) canAttack(id gamecore.ModelID) bool {
	return slices.ContainsFunc(g.attacks, func(o gamecore.Option) bool { return o.Target == id })
}

// describe says on an action's button what it does for the group.
func (g *group) describe(b *orders.Button) {
	switch {
	case b.Kind == gamecore.MoveOrder:
		b.Refusal = g.cannotMove
		b.Help = "Click where they should head for."
	case len(orders.OfKind(g.attacks, b.Kind)) > 0:
		b.Caption = "click an enemy"
		b.Help = "Click a marked enemy, and each of them that can will attack it."
	case orders.Attacks(b.Kind) && g.intents == nil:
		b.Refusal = "A pack attacks whoever it is sent at."
	case orders.Attacks(b.Kind):
		b.Refusal = "None of them can do that now."
	default:
		b.Refusal = "A group can only move, attack or wait. Select one model."
	}
}

// recommended returns the action to suggest: a move, unless they can only attack.
func (g *group) recommended() gamecore.OrderKind {
	if g.cannotMove != "" {
		return g.attacks[0].Kind
	}
	return gamecore.MoveOrder
}

// instruction says what a click does for a group of some size.
func (g *group) instruction(size int) string {
	switch {
	case g.cannotMove != "":
		return fmt.Sprintf("Click an enemy for these %d to attack.", size)
	case len(g.attacks) > 0:
		return fmt.Sprintf("Click where these %d should head for, or an enemy to attack.", size)
	}
	return fmt.Sprintf("Click where these %d should head for.", size)
}

// groupIntent is the intent of a click that sends the selected group at an enemy, or nil if it would not.
func (s *Scene) groupIntent(enemy gamecore.ModelID) *intent {
	if s.group.intents == nil || s.armed != nil || !s.isEnemy(enemy) && !s.group.canAttack(enemy) {
		return nil
	}
	in, known := s.group.intents[enemy]
	if !known {
		board := s.game().Board()
		choices := orders.NewGroupAttack(board, s.selected, enemy).Choices(s.game())
		if len(choices) > 0 {
			in = &intent{answer: choices[0].Option.Answer, rule: choices[0].Option.Rule, preview: previewOfAttacks(board, choices, enemy), groupTarget: enemy}
			in.preview.Title = fmt.Sprintf("Attack %s with %d of %d", board.Model(enemy).Name, len(choices), len(s.selected))
		}
		s.group.intents[enemy] = in
	}
	if in == nil && s.group.cannotMove != "" {
		return &intent{answer: gamecore.Answer{Target: enemy}, preview: gamecore.Preview{Refusal: "None of them can attack it."}}
	}
	return in
}

// previewOfAttacks has the paths of some attacks, and the odds and warnings of the first few.
func previewOfAttacks(b *gamecore.Board, choices []orders.Choice, enemy gamecore.ModelID) gamecore.Preview {
	const mostListed, mostWarnings = 6, 3
	p := gamecore.Preview{Assumes: "They go one by one. Each has these odds alone, and holds back if it no longer can."}
	for i, c := range choices {
		p.Moves = append(p.Moves, c.Preview.Moves...)
		if chance, found := c.Preview.Headline(); found && i < mostListed {
			if c.Option.Target != enemy {
				chance.Label = "one beside it"
			}
			chance.Label = b.Model(c.Option.Model).Name + ": " + chance.Label
			p.Odds = append(p.Odds, chance)
		}
		for _, warning := range c.Preview.Warnings {
			if len(p.Warnings) < mostWarnings && !slices.Contains(p.Warnings, warning) {
				p.Warnings = append(p.Warnings, warning)
			}
		}
	}
	return p
}

// attackTogether sends the selected group at an enemy.
func (s *Scene) attackTogether(enemy gamecore.ModelID) {
	if err := s.session.AnswerSeries(orders.NewGroupAttack(s.game().Board(), s.selected, enemy)); err != nil {
		s.app.Notify(err.Error())
		return
	}
	s.clearControls()
	s.animator.StopSkipping()
	s.placed = false
}
