package zombietv

import (
	"reflect"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// on completes a card's option with its focus.
func (s *story) on(card string, focus figurine) gamecore.Answer {
	s.T.Helper()
	a := s.Option(card).Answer
	a.Target = focus.ID
	return a
}

func (s *story) playsOn(card string, focus figurine) { s.T.Helper(); s.Give(s.on(card, focus)) }

// Covers: late-show
func TestTheDeckHasOnlyTheCardsThatAnEpisodeAsksFor(t *testing.T) {
	for cards, want := range map[string]int{
		`hand = 4`:             9,
		`with = ["late-show"]`: 21,
		`with = ["dry-ice"]`:   10,
		`with = ["late-show"], without = ["dry-ice", "dead-faint"]`: 19,
	} {
		e := ruletest.WithBook(t, Rules(), "cards = { "+cards+" }")
		dealt, printed := len(storyOn(t, e).set.remaining(catalogue.EventDeck)), len(Rules().Components(e).Decks[0].Cards)
		if dealt != want || printed != want {
			t.Errorf("%s: %d cards are dealt from and %d printed, want %d", cards, dealt, printed, want)
		}
	}
}

func TestASaveKeepsItsDeck(t *testing.T) {
	e := ruletest.Builtin(t, "break-down")
	e.Book.Cards.With = []maps.ID{"late-show"}
	saved, err := storyFromTheTop(t, e).Game.Save()
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := gamecore.Load(gamecore.Rulesets{Rules()}, saved)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := loaded.Guide().(*game).book().Events, library.Book(e).Events; !reflect.DeepEqual(got, want) {
		t.Errorf("the deck has become %+v", got)
	}
}

func TestEveryComposedCardUsesKnownWords(t *testing.T) {
	for _, card := range standardBook().Events {
		for i, step := range card.Steps {
			_, tested := step.Test()
			needsFocus := step.Within > 0 || slices.ContainsFunc(step.Do, func(do catalogue.RankedEffect) bool { return do.ID == "push" || do.ID == "appear" })
			switch {
			case step.Side != "" && !slices.Contains(sideIDs[:], step.Side), step.Unless != "" && !tested:
				t.Errorf("%s: step %d has an unknown side or stat", card.ID, i+1)
			case slices.ContainsFunc(step.Who, func(word catalogue.Filter) bool { return filterOf(word) == nil }):
				t.Errorf("%s: one of %q is unknown", card.ID, step.Who)
			case slices.ContainsFunc(step.Do, func(do catalogue.RankedEffect) bool { return effectOf(do.ID).do == nil }):
				t.Errorf("%s: one of %v is unknown", card.ID, step.Do)
			case needsFocus && (i == 0 || !card.HasFocus()):
				t.Errorf("%s: step %d needs an earlier one that picks the focus", card.ID, i+1)
			case stepSet(1)<<i == 0:
				t.Errorf("%s has too many steps", card.ID)
			}
		}
	}
}

func TestAThirteenthCardIsOnlyData(t *testing.T) {
	s := newStory(t)
	b := *s.set.book()
	b.Book = new(*b.Book)
	b.Events = append(slices.Clip(b.Events), catalogue.Card{ID: "boom-mic", Name: "Boom Mic", Side: "survivors", Steps: []catalogue.Step{
		{Side: "zombies", Who: []catalogue.Filter{"near-enemy"}, Unless: "agility", Do: []catalogue.RankedEffect{{ID: "knock-down"}, {ID: "stop"}}},
	}})
	s.set.Book = skirmish.Freeze(&b)
	ann := s.add("survivor", xy(10, 10))
	slow, quick := s.add("zombie", ann.East(1)), s.add("zombie", ann.West(1))
	s.deals(survivors, "boom-mic")
	s.survivorsAct()
	s.Rolls(1, 6)
	s.Answers("Boom Mic")
	slow.Is(gamecore.Prone)
	quick.Is(gamecore.Standing)
}
