package session

import "deadair/gamecore"

// Series is several answers that a person gives as one decision. Each is chosen when its question comes.
type Series interface {
	// Next returns the answer to a game's question, if the series has one. If it has no order to give, it is over.
	Next(*gamecore.Game) (gamecore.Answer, bool)
}

// runningSeries is a series that has begun. It lasts no longer than its phase.
type runningSeries struct {
	Series
	seat  gamecore.SeatID
	phase Phase
}

// AnswerSeries gives a person's orders. A question that comes between them is asked, and then they go on.
func (s *Session) AnswerSeries(series Series) error {
	g := s.Game()
	first, ok := series.Next(g)
	if !ok {
		return gamecore.Refusal("None of them can do that now.")
	}
	s.series = &runningSeries{series, g.Question().Seat, PhaseOf(g.Board())}
	err := s.Answer(first)
	if err != nil {
		s.series = nil
	}
	return err
}

// continueSeries gives the series' answer to the question, and reports whether it did.
func (s *Session) continueSeries() bool {
	series := s.series
	q := s.game.Question()
	switch {
	case series == nil, s.held != nil:
		return false
	case q == nil, s.dropped, series.phase != PhaseOf(s.game.Board()):
		s.series = nil
		return false
	case q.Aside:
		return false
	}
	if q.Seat == series.seat {
		a, ok := series.Next(s.game)
		if ok && s.passed.answer(s.game, a) == nil {
			return true
		}
	}
	if q.TakesOrders {
		s.series = nil
	}
	return false
}
