package pulp

import (
	"testing"

	"deadair/gamecore"
)

// Covers: turn
func TestANewTurnDealsACardAndReadiesEveryoneWhoStands(t *testing.T) {
	s := newStory(t)
	ann := s.add("drifter", 10, 10)
	ann.unit().model().Tokens, ann.unit().record().ThisTurn.Fights = gamecore.Spent, 2
	s.Rolls(drawn(1, duck))
	s.beginsAt(turnStage)
	if hand := s.game().Board.Hand(firstLeague); len(hand) != 1 || hand[0].Rule != duck || !ann.unit().ready() || ann.unit().record().ThisTurn.Fights != 0 {
		s.Fail("the hand is %+v, and the record %+v", hand, ann.unit().record())
	}
}
