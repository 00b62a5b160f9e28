package design

import (
	"fmt"
	"slices"

	"deadair/maps"
)

// Decks are a ruleset's cards. One with none has the zero value.
type Decks struct {
	Cards []Card
	// Least is the fewest of them that a game can be played with.
	Least int
	// Hand is how many a side is dealt at the start, from the deck called Dealt, and MostHand how many it could be.
	Hand, MostHand int
	Dealt          string
}

// Card is one kind of card.
type Card struct {
	ID               maps.ID
	Name, Text, Deck string
	// Out is set if the episode is played without it.
	Out bool
}

// Out reports whether the episode is played without a card.
func (d *Decks) Out(id maps.ID) bool {
	return slices.ContainsFunc(d.Cards, func(c Card) bool { return c.ID == id && c.Out })
}

func (w *writer) changeDecks(own *maps.Cards) {
	d := &w.Decks
	if len(d.Cards) == 0 {
		if own.Hand != nil || len(own.Without) > 0 {
			w.problems = append(w.problems, maps.Problem{Key: w.key, Cause: "these rules have no cards, so there is no use for [cards]"})
		}
		return
	}
	d.Cards = slices.Clone(d.Cards)
	left := len(d.Cards)
	for i, id := range own.Without {
		key := fmt.Sprintf("without[%d]", i)
		switch c := find(d.Cards, func(c Card) bool { return c.ID == id }); {
		case c == nil:
			w.fail(key, "no card is called %q%s", id, advise(id, d.Cards, func(c Card) maps.ID { return c.ID }))
		case c.Out:
		case left == d.Least:
			w.fail(key, "the %s deck cannot do without all of its cards", c.Deck)
		default:
			c.Out = true
			left--
		}
	}
	switch {
	case own.Hand == nil:
	case *own.Hand > d.MostHand:
		w.fail("hand", "a hand must be from 0 to %d %s cards, not %d", d.MostHand, d.Dealt, *own.Hand)
	default:
		d.Hand = *own.Hand
	}
}
