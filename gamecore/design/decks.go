package design

import (
	"fmt"
	"slices"

	"deadair/internal/lookup"
	"deadair/maps"
)

// Decks are a ruleset's cards. One with none has the zero value.
type Decks struct {
	Cards []Card
	Sets  []Set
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
	// Set is the one that it belongs to, if any.
	Set maps.ID
	// Out is set if the episode is played without it.
	Out bool
}

// Set is some cards that are out unless an episode asks for them.
type Set struct {
	ID   maps.ID `toml:"id"`
	Name string  `toml:"name"`
	Text string  `toml:"text"`
}

// Has reports whether the episode is played with any card of a set.
func (d *Decks) Has(set maps.ID) bool {
	return slices.ContainsFunc(d.Cards, func(c Card) bool { return c.Set == set && !c.Out })
}

// SwitchSet changes an episode, whose decks these are, so that it has all of a set if it had none, and otherwise none.
func (d *Decks) SwitchSet(own *maps.Cards, set maps.ID) {
	inSet := func(id maps.ID) bool {
		return id == set || slices.ContainsFunc(d.Cards, func(c Card) bool { return c.ID == id && c.Set == set })
	}
	own.With = slices.DeleteFunc(own.With, inSet)
	own.Without = slices.DeleteFunc(own.Without, inSet)
	if !d.Has(set) {
		own.With = append(own.With, set)
	}
}

// Switch changes an episode so that it has a card if it was out, and otherwise has not.
func (c *Card) Switch(own *maps.Cards) {
	isIt := func(id maps.ID) bool { return id == c.ID }
	own.With = slices.DeleteFunc(own.With, isIt)
	own.Without = slices.DeleteFunc(own.Without, isIt)
	switch dealt := c.Set == "" || slices.Contains(own.With, c.Set); {
	case c.Out && !dealt:
		own.With = append(own.With, c.ID)
	case !c.Out && dealt:
		own.Without = append(own.Without, c.ID)
	}
}

// Out reports whether the episode is played without a card.
func (d *Decks) Out(id maps.ID) bool {
	return slices.ContainsFunc(d.Cards, func(c Card) bool { return c.ID == id && c.Out })
}

func (w *writer) changeDecks(own *maps.Cards) {
	d := &w.Decks
	if len(d.Cards) == 0 {
		if !own.IsEmpty() {
			w.problems = append(w.problems, maps.Problem{Key: w.key, Cause: "these rules have no cards, so there is no use for [cards]"})
		}
		return
	}
	d.Cards = slices.Clone(d.Cards)
	w.addCards(own.With)
	left := len(slices.DeleteFunc(slices.Clone(d.Cards), func(c Card) bool { return c.Out }))
	for i, id := range own.Without {
		key := fmt.Sprintf("without[%d]", i)
		switch c := lookup.First(d.Cards, func(c Card) bool { return c.ID == id }); {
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

// addCards puts in the cards and the sets that an episode asks for.
func (w *writer) addCards(with []maps.ID) {
	d := &w.Decks
	var known []maps.ID
	for _, set := range d.Sets {
		known = append(known, set.ID)
	}
	for i := range d.Cards {
		c := &d.Cards[i]
		known = append(known, c.ID)
		if slices.Contains(with, c.ID) || slices.Contains(with, c.Set) {
			c.Out = false
		}
	}
	for i, id := range with {
		if !slices.Contains(known, id) {
			w.fail(fmt.Sprintf("with[%d]", i), "no card or set of cards is called %q%s", id, advise(id, known, func(id maps.ID) maps.ID { return id }))
		}
	}
}
