package ruletest

import (
	"math"
	"slices"
	"strings"

	"deadair/gamecore"
)

// Offers expects the question to have exactly these options, in this order.
func (s *Story) Offers(labels ...string) {
	s.T.Helper()
	if got := Labels(s.Question().Options); !slices.Equal(got, labels) {
		s.Fail("the options are %q, want %q", got, labels)
	}
}

// OffersInAnyOrder expects the question to have exactly these options.
func (s *Story) OffersInAnyOrder(labels ...string) {
	s.T.Helper()
	if got := Labels(s.Question().Options); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(labels))) {
		s.Fail("the options are %q, want %q", got, labels)
	}
}

// Asks expects a question for a side.
func (s *Story) Asks(side gamecore.Side, id gamecore.QuestionID) {
	s.T.Helper()
	if q := s.Question(); q.ID != id || q.Seat != gamecore.SeatID(side) {
		s.Fail("the question is %q, want %q for side %d", q.ID, id, side)
	}
}

// Prompts expects a question for a side whose prompt holds some words.
func (s *Story) Prompts(side gamecore.Side, words string) {
	s.T.Helper()
	if q := s.Question(); q.Seat != gamecore.SeatID(side) || !strings.Contains(q.Prompt, words) {
		s.Fail("want side %d to be asked %q", side, words)
	}
}

// AwaitsOrders expects that no prompt stands between a side and its next order.
func (s *Story) AwaitsOrders(side gamecore.Side) {
	s.T.Helper()
	if q := s.Question(); q.Seat != gamecore.SeatID(side) || !q.TakesOrders {
		s.Fail("want side %d to be giving orders", side)
	}
}

// Refuses expects an answer to be refused, for a reason that holds some words.
func (s *Story) Refuses(a gamecore.Answer, because string) {
	s.T.Helper()
	if got := s.Game.Check(a); got == "" || !strings.Contains(string(got), because) {
		s.Fail("%+v is refused with %q, want %q", a, got, because)
	}
}

// Foretells expects one line of an answer's odds.
func (s *Story) Foretells(a gamecore.Answer, label string, want float64) {
	s.T.Helper()
	odds := s.Game.Guide().Preview(a).Odds
	if !slices.ContainsFunc(odds, func(c gamecore.Chance) bool { return c.Label == label && math.Abs(c.P-want) < 1e-9 }) {
		s.Fail("the odds are %+v, want %q at %v", odds, label, want)
	}
}

// Logs expects the log to hold these words, in this order.
func (s *Story) Logs(words ...string) {
	s.T.Helper()
	rest := s.Log()
	for _, w := range words {
		var found bool
		_, rest, found = strings.Cut(rest, w)
		if !found {
			s.Fail("the log lacks %q", w)
		}
	}
}

// GateIs expects the state of a door, a window or a section of fence.
func (s *Story) GateIs(want gamecore.Gate) {
	s.T.Helper()
	if got := *s.Board().Gate(want.Piece); got != want {
		s.Fail("the gate is %+v, want %+v", got, want)
	}
}
