package clicks

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/orders"
)

// groupIntent is the intent of a click that sends the selected group at an enemy, or nil if it would not.
func (rd *Reader) groupIntent(enemy gamecore.ModelID) *orders.Intent {
	if rd.Selection.Group.Intents == nil || rd.Selection.Armed != nil || !rd.Shown.IsEnemy(enemy) && !rd.Selection.Group.CanAttack(enemy) {
		return nil
	}
	in, known := rd.Selection.Group.Intents[enemy]
	if !known {
		board := rd.Shown.Game().Board()
		choices := orders.NewGroupAttack(board, rd.Selection.Models, enemy).Choices(rd.Shown.Game())
		if len(choices) > 0 {
			in = &orders.Intent{Answer: choices[0].Option.Answer, Rule: choices[0].Option.Rule, Preview: previewOfAttacks(board, choices, enemy), GroupTarget: enemy}
			in.Preview.Title = fmt.Sprintf("Attack %s with %d of %d", board.Model(enemy).Name, len(choices), len(rd.Selection.Models))
		}
		rd.Selection.Group.Intents[enemy] = in
	}
	if in == nil && rd.Selection.Group.CannotMove != "" {
		return &orders.Intent{Answer: gamecore.Answer{Target: enemy}, Preview: gamecore.Preview{Refusal: "None of them can attack it."}}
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
