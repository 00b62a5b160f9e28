package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/skirmish"
)

// Covers: rounds
func TestTheSoldiersGoFirstAndThenTheHigherRollChooses(t *testing.T) {
	s := newStory(t)
	s.soldier(10, 10)
	s.set.Board.Turn = 0
	s.plays(dead, roundStage, turnStage)
	if s.game().Moving != living {
		s.Fail("the zombies go first")
	}
	for answer, want := range map[string]team{"Go first": dead, "Go second": living} {
		s = newStory(t)
		s.soldier(10, 10)
		s.Rolls(3, 3, 2, 5)
		s.plays(living, roundStage, turnStage)
		s.Asks(firstZombies, askInitiative)
		s.Answers(answer)
		if s.game().Moving != want {
			s.Fail("team %d goes first", s.game().Moving)
		}
	}
}

// Covers: rounds
func TestTheFirstSeatMovesOnEachRound(t *testing.T) {
	for round, want := range map[int][]gamecore.Side{1: {0, 2, 3}, 2: {2, 3, 0}, 3: {3, 0, 2}, 4: {0, 2, 3}} {
		s := newStory(t).joinedBy("runaways", "stragglers")
		for _, side := range want {
			s.add(side, deserter, ruletest.XY(10, 10+2*float64(side)))
		}
		s.set.Board.Turn = round
		s.soldiersMove()
		for _, side := range want {
			s.Asks(side, skirmish.AskOrders)
			s.Answers("End phase")
		}
	}
}
