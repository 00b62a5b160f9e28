package zombietv

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// deals puts a card in a side's hand before the start.
func (s *story) deals(side gamecore.Side, id gamecore.RuleID) gamecore.CardID {
	s.T.Helper()
	for _, deck := range []string{catalogue.EventDeck, catalogue.ScavengeDeck} {
		if kind := catalogue.Lookup(s.set.book().Deck(deck), id); kind != nil {
			return s.set.deal(side, deck, kind)
		}
	}
	s.T.Fatalf("no card is called %q", id)
	return 0
}

// wields gives it a weapon card before the start.
func (f figurine) wields(id gamecore.RuleID) figurine {
	f.s.T.Helper()
	g, card := f.s.set, f.s.deals(survivors, id)
	g.moveCard(card, gamecore.Equipped, f.ID, "")
	u := f.unit()
	u.Wields = g.equip(u, u.Improvise(g.kindOf(card).AsWeapon()))
	return f
}

// draws returns the faces that draw these cards from a deck, one after another.
func (s *story) draws(deck string, ids ...gamecore.RuleID) (faces []gamecore.Face) {
	s.T.Helper()
	left := s.referee().remaining(deck)
	for _, id := range ids {
		i := slices.IndexFunc(left, func(c *catalogue.Card) bool { return c.ID == id })
		if i < 0 {
			s.Fail("%q is not left in the deck", id)
		}
		faces, left = append(faces, gamecore.Face(i+1)), slices.Delete(left, i, i+1)
	}
	return faces
}

// handIs expects a side to hold exactly these cards of a deck, in any order.
func (s *story) handIs(side gamecore.Side, deck string, want ...gamecore.RuleID) {
	s.T.Helper()
	var got []gamecore.RuleID
	for _, c := range s.Board().Hand(side) {
		if c.Deck == deck {
			got = append(got, c.Rule)
		}
	}
	slices.Sort(got)
	if !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		s.Fail("the %s hold %q, want %q", sideIDs[side], got, want)
	}
}

// refuses expects one of the question's options to be refused, for a reason that holds the words.
func (s *story) refuses(because, label string) {
	s.T.Helper()
	if got := s.Game.Check(s.Option(label).Answer); got == "" || !strings.Contains(string(got), because) {
		s.Fail("%q is refused with %q, want %q", label, got, because)
	}
}

// onSpot completes one of the question's options with a spot.
func (s *story) onSpot(label string, at where) gamecore.Answer {
	s.T.Helper()
	a := s.Option(label).Answer
	a.At = physics.Point(at)
	return a
}

// refusesSpot is [story.refuses] for an option that needs a spot.
func (s *story) refusesSpot(because, label string, at where) {
	s.T.Helper()
	if got := s.Game.Check(s.onSpot(label, at)); got == "" || !strings.Contains(string(got), because) {
		s.Fail("%q at %v is refused with %q, want %q", label, at, got, because)
	}
}

// neverLogs expects none of the words in the log.
func (s *story) neverLogs(words ...string) {
	s.T.Helper()
	log := s.Log()
	for _, w := range words {
		if strings.Contains(log, w) {
			s.Fail("the log holds %q", w)
		}
	}
}

// newcomer is the model that entered last.
func (s *story) newcomer() figurine { return s.figurine(gamecore.ModelID(len(s.Board().Models))) }

// endsTurn ends both action phases, from the first.
func (s *story) endsTurn() { s.T.Helper(); s.Answers("End phase", "End phase") }

// scores expects the game to be over, with these victory points.
func (s *story) scores(living, dead int) {
	s.T.Helper()
	if r := s.Board().Result; !r.Over || r.Points(survivors) != living || r.Points(zombies) != dead {
		s.Fail("the result is %+v, want %d to %d", r, living, dead)
	}
}

// goesSolo makes the zombies follow the printed solo rules.
func (s *story) goesSolo() { s.set.solo = true }

// onStorey lifts it onto a roof before the start.
func (f figurine) onStorey(level physics.Storeys) figurine { f.unit().Base.Level = level; return f }

func (f figurine) isOnStorey(want physics.Storeys) {
	f.s.T.Helper()
	if u := f.unit(); u.Base.Level != want {
		f.s.Fail("%s is on storey %d, want %d", u.Name, u.Base.Level, want)
	}
}

// hitsOn expects the hit number of one of its attacks.
func (f figurine) hitsOn(name string, want gamecore.Face) {
	f.s.T.Helper()
	u := f.unit()
	if i, ok := u.slotOf(name); !ok || u.Attacks[i].Hit != want {
		f.s.Fail("%s has %+v, want a %s that hits on %d+", u.Name, u.Attacks, name, want)
	}
}
