package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// Disguise implements [gamecore.Strategist]. It deals the other side a new hand,
// from the cards that this side has not seen.
func (g *game) Disguise(side gamecore.Side, dice gamecore.Dice) {
	g.Game.Disguise(side, dice)
	var secret []*gamecore.Card
	for i := range g.Board.Cards {
		if c := &g.Board.Cards[i]; c.Side != side && (c.Place == gamecore.InHand || c.Place == gamecore.Returned) {
			if c.Place == gamecore.InHand {
				secret = append(secret, c)
			}
			*c = gamecore.Card{ID: c.ID, Deck: c.Deck, Side: c.Side, Place: gamecore.Returned}
		}
	}
	for _, c := range secret {
		// A weapon card would have been given to someone, in plain view.
		left := slices.DeleteFunc(g.remaining(c.Deck), func(kind *catalogue.Card) bool { return kind.Weapon != nil })
		if len(left) > 0 {
			kind := left[dice.Roll(gamecore.Die(len(left)))-1]
			c.Term = gamecore.Term{Rule: kind.ID, Text: kind.Name}
			c.Detail = kind.Text
			c.Place = gamecore.InHand
		}
	}
}
