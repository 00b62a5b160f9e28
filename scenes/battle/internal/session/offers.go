package session

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/offer"
)

// heldOrder is an order that was given while an offer was open. It waits for the game to catch up.
type heldOrder struct {
	gamecore.Answer
	seat gamecore.SeatID
	// seen counts the events that the player had been shown.
	seen int
}

// Offer returns the prompt that a person may answer or go on from, or nil.
func (s *Session) Offer() *offer.Offer { return s.offer }

// Ahead reports whether [Session.Game] is the game as it would be after going on from the offer.
// An answer to that game goes on first.
func (s *Session) Ahead() bool { return s.ahead != nil }

// Actual returns the game itself, which is never ahead.
func (s *Session) Actual() *gamecore.Game { return s.game }

// openOffer makes an offer of the question, if it is one.
func (s *Session) openOffer() {
	s.offer = nil
	s.ahead = nil
	if !s.HumanToPlay() {
		return
	}
	policies := s.policies()
	s.offer = offer.Of(s.game, policies)
	if s.offer == nil {
		return
	}
	if s.grantWish(func(w Wish) bool { return slices.ContainsFunc(s.offer.Ways, w.metByWay) }) {
		s.offer.Insistent = true
	}
	if s.series == nil { // otherwise the next order has been chosen already
		s.ahead = s.offer.Ahead(s.game, policies)
	}
}

// Withdraw leaves the offer's question to be answered like any other.
func (s *Session) Withdraw() {
	if s.Ahead() {
		s.revision++
	}
	s.offer = nil
	s.ahead = nil
}

// Take answers the offer in one of its ways.
func (s *Session) Take(way int) error {
	o := s.offer
	before := s.game.Answered()
	for _, a := range o.Ways[way].Answers {
		if err := s.game.Answer(a); err != nil {
			return err
		}
	}
	if o.Repeats && way == o.Usual {
		s.repeated[questionTo{o.ID, o.Seat}] = o.Ways[way].Answers[0]
	}
	s.decided(before)
	return nil
}

// questionTo is a kind of question, put to one seat.
type questionTo struct {
	id   gamecore.QuestionID
	seat gamecore.SeatID
}

// goOnWith goes on from the offer, and gives an order as soon as the game asks for one.
func (s *Session) goOnWith(a gamecore.Answer) error {
	if refusal := s.ahead.Check(a); refusal != "" {
		return refusal
	}
	s.held = &heldOrder{a, s.offer.Seat, len(s.ahead.Events())}
	return s.Take(s.offer.Usual)
}

// DroppedOrder reports whether the last order was held behind an offer, and then could not be given.
func (s *Session) DroppedOrder() bool { return s.dropped }

// releaseOrder gives the held order, if a person is being asked, and reports whether it did. The
// order is dropped if anything has happened that its player did not foresee.
func (s *Session) releaseOrder() bool {
	held := s.held
	if held == nil || !s.HumanToPlay() {
		return false
	}
	s.held = nil
	s.dropped = true
	q := s.game.Question()
	foreseen := q.TakesOrders && !q.Aside && offer.Uneventful(s.game.Events()[held.seen:])
	if q.Seat != held.seat || !foreseen && held.Verb != gamecore.Concede {
		return false
	}
	before := s.game.Answered()
	if s.game.Answer(held.Answer) != nil {
		return false
	}
	s.dropped = false
	s.decisions = append(s.decisions, before)
	s.passed = passedAsides{}
	return true
}
