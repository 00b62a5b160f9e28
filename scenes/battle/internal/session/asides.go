package session

import (
	"iter"
	"slices"

	"deadair/gamecore"
)

// Aside is a chance to act out of turn that was passed for a person. They come too often to
// stop for, but a person can go back to one that the screen has not yet played past.
type Aside struct {
	Side gamecore.Side
	// It came after so many of the recorded answers, and so many of the game's events.
	answers, events int
}

// passedAsides records the asides that have been passed for people, and how to get back to each.
type passedAsides struct {
	// from is the game at the first of them, and answers are all those given since.
	from    *gamecore.Game
	answers []gamecore.Answer
	asides  []Aside
}

// answer gives an answer that no person chose, and records it.
func (p *passedAsides) answer(g *gamecore.Game, a gamecore.Answer) error {
	q := g.Question()
	if seat := g.Setup().Seats[q.Seat]; q.Aside && seat.Level == gamecore.Human {
		if p.from == nil {
			p.from = g.Clone()
		}
		p.asides = append(p.asides, Aside{seat.Side, len(p.answers), len(g.Events())})
	}
	if p.from != nil {
		p.answers = append(p.answers, a)
	}
	return g.Answer(a)
}

// stillOpen returns a copy of the record, or an empty one if the screen has played past every aside.
func (p *passedAsides) stillOpen(shown int) passedAsides {
	if !slices.ContainsFunc(p.asides, func(a Aside) bool { return a.events >= shown }) {
		return passedAsides{}
	}
	return passedAsides{p.from, slices.Clone(p.answers), slices.Clone(p.asides)}
}

// OpenAsides lists the asides that a person can still go back to, once the screen has shown
// so many events. It leaves out one for a person who is being asked for orders anyway.
func (s *Session) OpenAsides(shown int) (open []Aside) {
	for _, a := range s.passed.asides {
		ownTurn := s.HumanToPlay() && s.Seat().Side == a.Side && s.game.Question().TakesOrders && a.events == len(s.game.Events())
		if a.events >= shown && !ownTurn {
			open = append(open, a)
		}
	}
	return open
}

// replay yields the game as it stood at each of some recorded asides, which must be in order.
// It is one game that moves on, so stop to keep it.
func (p *passedAsides) replay(asides []Aside) iter.Seq2[Aside, *gamecore.Game] {
	return func(yield func(Aside, *gamecore.Game) bool) {
		if len(asides) == 0 {
			return
		}
		g := p.from.Clone()
		given := 0
		for _, aside := range asides {
			for ; given < aside.answers; given++ {
				if g.Answer(p.answers[given]) != nil {
					return
				}
			}
			if !yield(aside, g) {
				return
			}
		}
	}
}

// CutIn goes back to one of the [Session.OpenAsides], and asks it.
func (s *Session) CutIn(aside Aside) error {
	for _, g := range s.passed.replay([]Aside{aside}) {
		s.stopAt(g)
		return nil
	}
	return gamecore.Refusal("That moment has passed.")
}

func (s *Session) stopAt(g *gamecore.Game) {
	g.Commit()
	s.SetGame(g)
}
