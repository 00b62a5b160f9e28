package pulp

import (
	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/maps"
)

// mostHand leaves enough in the deck for four leagues.
const mostHand = 8

// Designs implements [skirmish.Adaptable]. Challenges need some of the Fortune deck.
func (b *book) Designs() *design.Book {
	designs := b.Book.Designs()
	designs.Explain(func(id maps.EffectID) (name, help string) {
		n := noteOn(gamecore.RuleID(id))
		return n.Text, n.Detail
	})
	designs.Decks = design.Decks{Least: 1, Hand: b.Hand, MostHand: mostHand, Dealt: fortuneDeck}
	for _, l := range lines {
		n := noteOn(l.effect)
		designs.Decks.Cards = append(designs.Decks.Cards, design.Card{ID: maps.ID(l.effect), Name: n.Text, Text: n.Detail, Deck: fortuneDeck})
	}
	return designs
}

// Adopt implements [skirmish.Adaptable].
func (b *book) Adopt(designs *design.Book) {
	b.Book.Adopt(designs)
	b.Hand = designs.Decks.Hand
	for _, c := range designs.Decks.Cards {
		if c.Out {
			b.Without = append(b.Without, gamecore.RuleID(c.ID))
		}
	}
}
