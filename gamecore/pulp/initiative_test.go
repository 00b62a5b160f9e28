package pulp

import (
	"testing"

	"deadair/gamecore/internal/skirmish"
)

// Covers: initiative, turn
func TestTheHolderOfTheInitiativeNamesWhoActsUntilOneLeagueIsLeft(t *testing.T) {
	s := storyFor(t, 2)
	ann, bob := s.add("drifter", 10, 10), s.add("drifter", 30, 10).on(rivals)
	other := s.add("hunter", 12, 10)
	s.begins()
	s.Offers("We do", "The Rivals")
	s.Answers("We do")
	ann.Moves(10, 12)
	other.Cannot("another league may be next", "Move")
	s.Answers("End activation", "The Rivals")
	bob.Does("Hold")
	if q := s.Game.Question(); q.ID != skirmish.AskOrders || q.Model != other.ID {
		s.Fail("the question is %+v", q)
	}
}

// Covers: initiative
func TestTheHighestRollStartsWithTheInitiativeAndTiesRollAgain(t *testing.T) {
	s := storyFor(t, 3)
	s.set.Board.Turn = 0
	s.set.Stage = openingStage
	s.stopsAt(turnStage)
	s.Rolls(drawn(1, duck), drawn(1, haymaker), 40, 24, 1, 5, 2, 5, 1, 6, 13, 14, 15, 16, 17, 18, 19, 20, 21)
	s.Answers("Ready", "Ready", "Ready")
	if s.game().Initiative != rivals+1 {
		s.Fail("side %d has the initiative", s.game().Initiative)
	}
}

// Covers: initiative
func TestPassingSpendsOneActivationWhileAnotherLeagueWaits(t *testing.T) {
	s := storyFor(t, 2)
	ann, bob := s.add("drifter", 10, 10), s.add("hunter", 12, 10)
	s.add("drifter", 30, 10).on(rivals)
	s.begins()
	s.Answers("We do", "Pass")
	s.Offers("We do", "The Rivals")
	if ann.unit().ready() || !bob.unit().ready() {
		s.Fail("the wrong characters have acted")
	}
}
