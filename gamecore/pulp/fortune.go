package pulp

import (
	"fmt"
	"slices"

	"deadair/gamecore"
)

const (
	fortuneDeck = "Fortune"
	deckSize    = 36
	// keptBack is the number of cards that no hand may take, so that challenges can be drawn.
	keptBack = 4
)

// card is one of the Fortune deck: six for each line in turn.
type card uint8

// pile is where a card is. Saves hold the numbers.
type pile int8

const (
	inDeck pile = iota
	discarded
	inHand
	leftOut // the episode is played without it
)

// The effects of the cards.
const (
	secondWind  gamecore.RuleID = "second-wind"
	haymaker    gamecore.RuleID = "haymaker"
	steadyHand  gamecore.RuleID = "steady-hand"
	luckyBreak  gamecore.RuleID = "lucky-break"
	duck        gamecore.RuleID = "duck"
	distraction gamecore.RuleID = "distraction"
)

// line is the skills that a card's challenge allows, and its effect from the hand.
type line struct {
	skills [2]skill
	effect gamecore.RuleID
}

var lines = [...]line{
	{[2]skill{might, finesse}, secondWind}, {[2]skill{might, cunning}, haymaker}, {[2]skill{finesse, cunning}, steadyHand},
	{[2]skill{might, brawl}, luckyBreak}, {[2]skill{finesse, dodge}, duck}, {[2]skill{cunning, shoot}, distraction},
}

var values = [...]int{1, 1, 2, 2, 2, 3}

func (c card) line() line { return lines[int(c)/len(values)] }

func (c card) value() int { return values[int(c)%len(values)] }

func (c card) String() string {
	return fmt.Sprintf("%d, %v or %v", c.value(), c.line().skills[0], c.line().skills[1])
}

// leavesOut reports whether an episode is played without a card.
func (b *book) leavesOut(c card) bool { return slices.Contains(b.Without, c.line().effect) }

// take draws from the deck, shuffling the discards in if it is empty. The deck has
// no order: a die picks among all the cards until it finds one that is there.
func (g *game) take(dice gamecore.Dice, to pile) card {
	if !slices.Contains(g.Deck[:], inDeck) {
		for i := range g.Deck {
			if g.Deck[i] == discarded {
				g.Deck[i] = inDeck
			}
		}
	}
	for {
		if c := card(dice.Roll(deckSize) - 1); g.Deck[c] == inDeck {
			g.Deck[c] = to
			return c
		}
	}
}

// draw turns up a card for a challenge or a count.
func (g *game) draw() card { return g.take(g.Step, discarded) }

// deal adds a card to a league's hand.
func (g *game) deal(side gamecore.Side) {
	if spare := slices.DeleteFunc(slices.Clone(g.Deck[:]), func(p pile) bool { return p == inHand || p == leftOut }); len(spare) > keptBack {
		c := g.take(g.Step, inHand)
		g.Dealt = append(g.Dealt, c)
		g.Emit(gamecore.Event{Kind: gamecore.CardChanged, Side: side, Card: new(c.face(gamecore.CardID(len(g.Dealt)), side))})
	}
}

func (c card) face(id gamecore.CardID, side gamecore.Side) gamecore.Card {
	n := noteOn(c.line().effect)
	return gamecore.Card{ID: id, Term: n.Term, Detail: n.Detail, Deck: fortuneDeck, Side: side, Place: gamecore.InHand}
}

// holding lists a side's cards that have an effect.
func (g *game) holding(side gamecore.Side, effect gamecore.RuleID) (ids []gamecore.CardID) {
	for i := range g.Board.Cards {
		if c := &g.Board.Cards[i]; c.Side == side && c.Place == gamecore.InHand && c.Rule == effect {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// play discards a card from the hand, for a model.
func (u unit) play(id gamecore.CardID) {
	c := *u.g.Board.Card(id)
	c.Place = gamecore.Discarded
	u.g.Deck[u.g.Dealt[id-1]] = discarded
	u.g.Emit(gamecore.Event{Kind: gamecore.CardChanged, Model: u.id, Side: c.Side, Card: &c, Name: c.Text, Rule: c.Rule, Text: "{model} plays {name}."})
}

// Disguise implements [gamecore.Strategist]: the other leagues' hands are dealt again.
func (g *game) Disguise(side gamecore.Side, dice gamecore.Dice) {
	g.Game.Disguise(side, dice)
	var hidden []*gamecore.Card
	for i := range g.Board.Cards {
		if c := &g.Board.Cards[i]; c.Side != side && c.Place == gamecore.InHand {
			hidden = append(hidden, c)
			g.Deck[g.Dealt[i]] = inDeck
		}
	}
	for _, c := range hidden {
		g.Dealt[c.ID-1] = g.take(dice, inHand)
		*c = g.Dealt[c.ID-1].face(c.ID, c.Side)
	}
}
