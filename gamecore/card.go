package gamecore

import "slices"

// CardID numbers the cards that have been drawn, from 1. Zero is no card.
type CardID int16

// Card is a card that has been drawn. Those still in a deck are not on the
// board: a draw is a roll of the dice, so no order of cards exists to be seen.
type Card struct {
	ID CardID `json:"id"`
	// Term is its title, and Detail its text.
	Term
	Detail string `json:"detail"`
	// Deck names its kind, as in "Event".
	Deck  string    `json:"deck"`
	Side  Side      `json:"side"`
	Place CardPlace `json:"place"`
	// Holder is the model that it is Equipped to.
	Holder ModelID `json:"holder,omitempty"`
}

// CardPlace is where a drawn card is.
type CardPlace string

// The places. Only its own side may be shown a card that is InHand or Returned.
const (
	InHand    CardPlace = "hand"
	Equipped  CardPlace = "equipped"
	Discarded CardPlace = "discarded"
	Returned  CardPlace = "returned" // back in its deck, unseen by the other side
)

// Card returns the card with the given id, which must exist.
func (b *Board) Card(id CardID) *Card { return &b.Cards[id-1] }

// Hand lists the cards in a side's hand.
func (b *Board) Hand(side Side) (hand []Card) {
	for _, c := range b.Cards {
		if c.Side == side && c.Place == InHand {
			hand = append(hand, c)
		}
	}
	return hand
}

// CardOptions lists every option, refused or not, that plays a card in answer
// to the present question: its own, and those among each model's orders.
func (g *Game) CardOptions() (plays []Option) {
	if g.question == nil {
		return nil
	}
	collect := func(options []Option) {
		for _, o := range options {
			if o.Card != 0 {
				plays = append(plays, o)
			}
		}
	}
	collect(g.question.Options)
	if g.question.TakesOrders {
		for id := range ModelID(len(g.Board().Models) + 1) {
			collect(g.now.Orders(id))
		}
	}
	return plays
}

// HasOrders reports whether any order is allowed in answer to the present question.
func (g *Game) HasOrders() bool {
	for id := range ModelID(len(g.Board().Models) + 1) {
		if slices.ContainsFunc(g.now.Orders(id), func(o Option) bool { return o.Refusal == "" }) {
			return true
		}
	}
	return false
}
