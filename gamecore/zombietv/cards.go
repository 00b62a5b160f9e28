package zombietv

import (
	"iter"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/internal/words"
)

const askRedraw gamecore.QuestionID = "redraw"

// handSize words the number of Events that a side is dealt.
func (b *book) handSize() string { return words.Count(b.Hand, "Event card") }

// kindOf returns what a drawn card is. One that the deck no longer lists does nothing.
func (g *game) kindOf(id gamecore.CardID) *catalogue.Card {
	c := g.Board.Card(id)
	if kind := catalogue.Lookup(g.book().Deck(c.Deck), c.Rule); kind != nil {
		return kind
	}
	return &catalogue.Card{}
}

// remaining lists the cards still in a deck, each copy separately.
func (g *game) remaining(deck string) (left []*catalogue.Card) {
	kinds := g.book().Deck(deck)
	left = make([]*catalogue.Card, 0, 2*len(kinds))
	for i := range kinds {
		n := kinds[i].Copies()
		for j := range g.Board.Cards {
			if c := &g.Board.Cards[j]; c.Rule == kinds[i].ID && c.Place != gamecore.Returned {
				n--
			}
		}
		for range n {
			left = append(left, &kinds[i])
		}
	}
	return left
}

// draw takes a card at random. It returns zero if the deck is empty.
func (g *game) draw(side gamecore.Side, deck string) gamecore.CardID {
	left := g.remaining(deck)
	if len(left) == 0 {
		return 0
	}
	return g.deal(side, deck, left[g.Step.Roll(gamecore.Die(len(left)))-1])
}

func (g *game) deal(side gamecore.Side, deck string, kind *catalogue.Card) gamecore.CardID {
	id := gamecore.CardID(len(g.Board.Cards) + 1)
	g.Emit(gamecore.Event{Kind: gamecore.CardChanged, Side: side, Card: &gamecore.Card{
		ID: id, Term: gamecore.Term{Rule: kind.ID, Text: kind.Name}, Detail: kind.Text, Deck: deck, Side: side, Place: gamecore.InHand,
	}})
	return id
}

// moveCard changes where a card is. Any text makes the card public, as {name}.
func (g *game) moveCard(id gamecore.CardID, place gamecore.CardPlace, model gamecore.ModelID, text string) {
	c := *g.Board.Card(id)
	c.Place, c.Holder = place, 0
	if place == gamecore.Equipped {
		c.Holder = model
	}
	e := gamecore.Event{Kind: gamecore.CardChanged, Side: c.Side, Model: model, Card: &c}
	if text != "" {
		e.Text, e.Name, e.Rule = text, c.Text, c.Rule
	}
	g.Emit(e)
}

// held lists the cards of a deck that are in a side's hand.
func (g *game) held(side gamecore.Side, deck string) iter.Seq[gamecore.CardID] {
	return func(yield func(gamecore.CardID) bool) {
		for i := range g.Board.Cards {
			if c := &g.Board.Cards[i]; c.Side == side && c.Place == gamecore.InHand && c.Deck == deck && !yield(c.ID) {
				return
			}
		}
	}
}

// dealCards is the prologue: Events for both sides, then the survivors' finds.
func (g *game) dealCards() {
	g.Cue++
	if g.Cue > 1 {
		g.scavenge()
		g.enter(deploymentStage)
		return
	}
	for range g.book().Hand {
		g.draw(survivors, catalogue.EventDeck)
		g.draw(zombies, catalogue.EventDeck)
	}
	g.note(0, "event-cards", "Each side is dealt "+g.book().handSize()+".")
	// A card that one side returns may serve the other, so they take turns.
	kept := map[gamecore.CardID]bool{}
	for again := true; again; {
		g.offerRedraws(survivors, kept)
		again = g.offerRedraws(zombies, kept)
	}
}

// offerRedraws lets a side swap each Event that is the other side's, for as long
// as the deck holds one that could serve. It reports whether any was swapped.
func (g *game) offerRedraws(side gamecore.Side, kept map[gamecore.CardID]bool) (swapped bool) {
	serves := func(c *catalogue.Card) bool { return c.Side == sideIDs[side] }
	for id := range g.held(side, catalogue.EventDeck) {
		for !kept[id] && !serves(g.kindOf(id)) && slices.ContainsFunc(g.remaining(catalogue.EventDeck), serves) {
			which := "an"
			if slices.ContainsFunc(g.Board.Hand(side), func(c gamecore.Card) bool { return kept[c.ID] }) {
				which = "another"
			}
			kept[id] = !g.Confirm(side, gamecore.Question{
				ID: askRedraw, Card: id, Habit: redrawHabit, Repeats: true,
				Prompt: "You hold " + which + " Event that is the other side's. Keep it as one re-roll, or redraw it and any more like it?",
			}, "Redraw", "Keep it as Luck")
			if old := id; !kept[old] {
				id = g.draw(side, catalogue.EventDeck)
				swapped = true
				g.moveCard(old, gamecore.Returned, 0, "")
			}
		}
	}
	return swapped
}

// cardAsLuck returns the re-roll that one of the other side's Events is worth.
func (g *game) cardAsLuck(side gamecore.Side) (secondChance, bool) {
	for id := range g.held(side, catalogue.EventDeck) {
		if g.kindOf(id).Side != sideIDs[side] {
			return secondChance{
				Term: gamecore.Term{Rule: "event-cards", Text: "A spare Event card"}, label: "Spend " + g.Board.Card(id).Text + " as Luck",
				card: id, spend: func() { g.moveCard(id, gamecore.Discarded, 0, "") },
			}, true
		}
	}
	return secondChance{}, false
}
