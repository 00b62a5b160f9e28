package pulp

import (
	"testing"

	"deadair/gamecore"
)

// Covers: fortune
func TestTheDeckIsSixLinesOfSixAndItsDiscardsAreShuffledWhenItRunsOut(t *testing.T) {
	total := 0
	for c := range card(deckSize) {
		total += c.value()
	}
	s := newStory(t)
	for c := range s.set.Deck {
		s.set.Deck[c] = discarded
	}
	s.set.Deck[0], s.set.Deck[1] = inHand, inDeck
	s.Rolls(5, 2, 1, 7)
	if first, second := s.set.take(s, discarded), s.set.take(s, discarded); total != 6*11 || first != 1 || second != 6 {
		s.Fail("the values total %d, and cards %d and %d are drawn", total, first, second)
	}
}

func TestAnImaginedGameDoesNotDependOnTheOtherLeaguesCards(t *testing.T) {
	imagine := func(effect gamecore.RuleID) gamecore.Digest {
		s := storyFor(t, 2)
		s.add("drifter", 10, 10)
		s.deals(duck)
		s.deals(effect)
		s.set.Board.Card(2).Side = rivals
		s.begins()
		return s.Game.Imagine(7).Digest()
	}
	if imagine(haymaker) != imagine(distraction) {
		t.Error("the rivals' card shows through")
	}
}
